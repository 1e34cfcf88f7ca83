package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Completer;
import cachescope.lesson.command.Language;
import cachescope.lesson.command.Spec;
import cachescope.system.model.Choices;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.History;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** The command line, with its history, and the hints that float above it. */
public final class ConsoleController {
  private static final int MOST_SUGGESTIONS = 8;
  private static final Pattern DEF = Pattern.compile("def\\h");

  private final Desk desk;
  private final Workbench workbench;
  private final History history;
  private final VBox lines = new VBox();
  private final ScrollPane hints = new ScrollPane(lines);

  @FXML private TextField console;

  public ConsoleController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
    history = workbench.keepsakes().get(History.class).orElseGet(History::new);
    workbench.keepsakes().set(History.class, Optional.of(history));
  }

  @FXML
  private void initialize() {
    hints.setId("hints");
    hints.setFitToWidth(true);
    hints.setFocusTraversable(false);
    hints.setMaxHeight(Region.USE_PREF_SIZE);
    hints.setVisible(false);
    // The height changes during a layout, which would lose the request for another.
    lines
        .heightProperty()
        .addListener(
            (property, old, height) ->
                Platform.runLater(() -> hints.setPrefViewportHeight(lines.getHeight())));
    StackPane.setAlignment(hints, Pos.BOTTOM_RIGHT);
    StackPane.setMargin(hints, new Insets(4, 14, 4, 4));
    console.textProperty().bindBidirectional(desk.consoleText());
    console
        .textProperty()
        .addListener(
            (property, old, text) -> {
              if (!console.isFocused() && !text.isEmpty()) {
                focus();
              }
              suggest();
            });
    console.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    workbench.watch(
        now ->
            console.setPromptText(
                now.mode() == Showing.Mode.LESSON
                    ? tr("> take over: type a command")
                    : tr("> type a command, or help")));
  }

  /** To be laid over the stage. */
  Node hints() {
    return hints;
  }

  ReadOnlyBooleanProperty focused() {
    return console.focusedProperty();
  }

  void focus() {
    console.requestFocus();
    Platform.runLater(console::end);
  }

  @FXML
  private void submit() {
    String text = console.getText().strip();
    if (text.isEmpty()) {
      hint(List.of());
      return;
    }
    history.add(text);
    console.clear();
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.equals("undo")) {
      workbench.undo();
    } else if (lower.equals("?") || lower.equals("help") || lower.startsWith("help ")) {
      help(lower.replaceFirst("\\S+", "").strip());
    } else if (DEF.matcher(text).lookingAt()) {
      desk.coding().write(Optional.of(new CodeBlock(CodeBlock.Language.PYTHON, text + "\n    ")));
    } else if (text.startsWith("```") && !text.contains("\n")) {
      write(lower);
    } else {
      run(text);
    }
  }

  /** A block has several lines, so its fence opens the sheet for code. */
  private void write(String fence) {
    hint(List.of());
    desk.coding()
        .write(
            Optional.of(
                new CodeBlock(
                    fence.contains("sql") ? CodeBlock.Language.SQL : CodeBlock.Language.PYTHON,
                    "")));
  }

  private void run(String text) {
    workbench.run(
        text,
        () -> {},
        message -> {
          if (console.getText().isEmpty() && !text.contains("\n")) {
            type(text);
          }
          hint(List.of(Controls.label(StringUtils.capitalize(message), "error")));
        });
  }

  private void press(KeyEvent event) {
    String pasted =
        event.isShortcutDown() && event.getCode() == KeyCode.V
            ? Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "").strip()
            : "";
    if (pasted.contains("\n")) {
      // The field would join the lines into one.
      run(
          DEF.matcher(pasted).lookingAt()
              ? new CodeBlock(CodeBlock.Language.PYTHON, pasted).text()
              : pasted);
    } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
      type(history.move(event.getCode() == KeyCode.UP ? -1 : 1, console.getText()));
    } else if (event.getCode() == KeyCode.TAB
        && !event.isShiftDown()
        && !console.getText().isEmpty()) {
      complete();
    } else if (event.getCode() == KeyCode.ESCAPE) {
      console.clear();
      hint(List.of());
      console.getScene().lookup(".stage").requestFocus();
    } else {
      return;
    }
    event.consume();
  }

  /** Types as much as all the suggestions share. */
  private void complete() {
    String[] whole =
        suggestions().stream().map(Completer.Suggestion::toType).toArray(String[]::new);
    String shared = StringUtils.getCommonPrefix(whole);
    if (shared.length() >= console.getText().length()) {
      type(shared);
    }
  }

  private void suggest() {
    if (console.getText().isBlank()) {
      hint(List.of());
      return;
    }
    List<Completer.Suggestion> all = suggestions();
    List<Node> rows = new ArrayList<>();
    all.stream().limit(MOST_SUGGESTIONS).forEach(it -> rows.add(choice(title(it), it.toType())));
    if (all.size() > MOST_SUGGESTIONS) {
      rows.add(Controls.label(tr("+ {0} more", all.size() - MOST_SUGGESTIONS), "muted"));
    }
    String typed = console.getText().toLowerCase(Locale.ROOT).stripLeading();
    Language.SPECS.stream()
        .filter(spec -> (typed + " ").startsWith(String.join(" ", spec.words()) + " "))
        .findFirst()
        .ifPresent(
            spec ->
                rows.addAll(
                    List.of(
                        Controls.label(spec.usage(), "usage"),
                        Controls.label(spec.help(), "muted"))));
    hint(rows);
  }

  /** A call is shown with its parameters. */
  private static String title(Completer.Suggestion suggestion) {
    String line = suggestion.line();
    return line.endsWith("(") ? line + StringUtils.substringAfter(suggestion.hint(), "(") : line;
  }

  private List<Completer.Suggestion> suggestions() {
    return workbench
        .place()
        .map(
            place ->
                new Completer(
                        place.state(), place.playback().strategies(), desk.coding().program(place))
                    .complete(console.getText()))
        .orElse(List.of());
  }

  private void help(String topic) {
    List<Node> rows = new ArrayList<>();
    rows.add(
        Controls.label(
            tr(
                "Tab completes, Up recalls, Esc closes. \"undo\" takes a command back, and \"help"
                    + " WORD\" narrows this list."),
            "muted"));
    for (Spec.Group group : Spec.Group.values()) {
      List<Spec> specs =
          Language.SPECS.stream()
              .filter(spec -> spec.group() == group && spec.usage().contains(topic))
              .toList();
      if (!specs.isEmpty()) {
        rows.add(Controls.label(group.title().toUpperCase(Locale.ROOT), "eyebrow"));
      }
      specs.forEach(
          spec ->
              rows.addAll(
                  List.of(
                      choice(
                          spec.usage(),
                          spec.words().isEmpty()
                              ? spec.usage()
                              : String.join(" ", spec.words()) + " "),
                      Controls.label(spec.help(), "muted"))));
    }
    hint(
        rows.size() > 1
            ? rows
            : List.of(
                Controls.label(
                    tr(
                        "No command has {0} in it. Type \"help\" for them all.",
                        Choices.quote(topic)),
                    "error")));
  }

  private Node choice(String title, String text) {
    Button button = Controls.button(title, () -> type(text), "choice");
    button.setFocusTraversable(false);
    return button;
  }

  private void type(String text) {
    console.setText(text);
    console.requestFocus();
    console.end();
  }

  private void hint(List<Node> rows) {
    lines.getChildren().setAll(rows);
    hints.setVisible(!rows.isEmpty());
    hints.setVvalue(0);
  }
}
