package cachescope.ui.control;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that are built from data, and so cannot stand in FXML. */
public final class Controls {
  private static final double MARGIN = 8;

  private Controls() {}

  /** Wraps, and is never cut short. */
  public static Label label(String text, String... styles) {
    Label label = new Label(text);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    label.getStyleClass().addAll(styles);
    return label;
  }

  /** An underscore in the text is only an underscore. */
  public static Button button(String text, Runnable action, String... styles) {
    Button button = new Button(text);
    button.setMnemonicParsing(false);
    button.getStyleClass().addAll(styles);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** A tooltip is a whole window, so it is made only when the mouse comes. */
  public static void explain(Control control, String text) {
    control.setOnMouseEntered(event -> control.setTooltip(new Tooltip(text)));
  }

  /** A node that is not present takes no room. */
  public static void present(Node node, boolean present) {
    node.setVisible(present);
    node.setManaged(present);
  }

  /** A label with nothing to say takes no room. */
  public static void say(Label label, String text) {
    label.setText(text);
    present(label, !text.isEmpty());
  }

  /**
   * Once they have been laid out, scrolls as little as shows the nodes from one to another. If they
   * do not fit, the first one's top is shown.
   */
  public static void scrollTo(Node first, Node last) {
    Platform.runLater(
        () -> {
          Parent above = first.getParent();
          while (above != null && !(above instanceof ScrollPane)) {
            above = above.getParent();
          }
          if (above instanceof ScrollPane pane
              && pane.getScene() != null
              && last.getScene() != null) {
            scroll(pane, first, last);
          }
        });
  }

  /** As {@link #scrollTo}, but at once. */
  public static void scroll(ScrollPane pane, Node first, Node last) {
    pane.applyCss();
    pane.layout();
    Node content = pane.getContent();
    double top = content.sceneToLocal(first.localToScene(first.getLayoutBounds())).getMinY();
    double bottom = content.sceneToLocal(last.localToScene(last.getLayoutBounds())).getMaxY();
    double seen = pane.getViewportBounds().getHeight();
    double hidden = content.getLayoutBounds().getHeight() - seen;
    if (hidden > 0) {
      double wanted =
          Math.min(top - MARGIN, Math.max(pane.getVvalue() * hidden, bottom + MARGIN - seen));
      pane.setVvalue(Math.max(0, Math.min(1, wanted / hidden)));
    }
  }

  /** Turns a pseudo-class of the style sheets on or off. */
  public static void mark(Node node, String state, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
  }

  /** The field then refuses any change that would leave more characters in it. */
  public static void limit(TextInputControl field, int most) {
    field.setTextFormatter(
        new TextFormatter<>(it -> it.getControlNewText().length() > most ? null : it));
  }

  /**
   * Fills a box with choices. {@code chosen} hears of the user's choices, but not of {@link
   * #select}.
   */
  public static <T> void offer(
      ComboBox<T> box, List<T> choices, Function<T, String> title, Consumer<T> chosen) {
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T choice) {
            return choice == null ? "" : title.apply(choice);
          }

          @Override
          public T fromString(String text) {
            throw new UnsupportedOperationException("the box cannot be typed in");
          }
        });
    box.getItems().setAll(choices);
    box.setVisibleRowCount(12);
    box.setOnAction(event -> Optional.ofNullable(box.getValue()).ifPresent(chosen));
  }

  /** Shows a value without its being taken for the user's choice. */
  public static <T> void select(ComboBox<T> box, List<T> choices, T value) {
    EventHandler<ActionEvent> handler = box.getOnAction();
    box.setOnAction(null);
    if (!box.getItems().equals(choices)) {
      box.getItems().setAll(choices);
    }
    box.setValue(value);
    box.setOnAction(handler);
  }

  /**
   * Keeps a node that is hidden out of its pane until it first shows, as even hidden controls slow
   * a launch.
   */
  public static void holdBack(Node hidden) {
    if (hidden.isVisible()) {
      return;
    }
    List<Node> siblings = ((Pane) hidden.getParent()).getChildren();
    Region standIn = new Region();
    present(standIn, false);
    siblings.set(siblings.indexOf(hidden), standIn);
    hidden
        .visibleProperty()
        .addListener(
            (property, old, now) -> {
              if (siblings.contains(standIn)) {
                siblings.set(siblings.indexOf(standIn), hidden);
              }
            });
  }

  /** Hears every key in the window, ahead of any control, for as long as a node is in it. */
  public static void filterKeys(Node node, EventHandler<KeyEvent> filter) {
    node.sceneProperty()
        .addListener(
            (property, old, scene) -> {
              Optional.ofNullable(old).ifPresent(it -> it.removeEventFilter(KeyEvent.ANY, filter));
              Optional.ofNullable(scene).ifPresent(it -> it.addEventFilter(KeyEvent.ANY, filter));
            });
  }
}
