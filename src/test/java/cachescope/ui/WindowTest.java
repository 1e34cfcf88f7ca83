package cachescope.ui;

import cachescope.diagram.drawing.Shape;
import cachescope.lesson.Backend;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.stage.StageView;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * The real window on a headless screen, with a robot at its mouse and keys. It is no {@code
 * ApplicationTest}, which sleeps for a third of a second around each test.
 */
public abstract class WindowTest extends FxRobot {
  private static final int PATIENCE_SECONDS = 60;

  /** An input goes through the toolkit's queue, and its handler may queue a task in turn. */
  private static final int QUEUED_TURNS = 4;

  /** What the next file dialogs answer. With none left, the user cancels. */
  protected final Deque<Path> answers = new ConcurrentLinkedDeque<>();

  @TempDir protected Path dataFolder;

  protected Desk desk;
  protected Stage window;

  @BeforeEach
  void openWindow() throws TimeoutException {
    window = FxToolkit.registerPrimaryStage();
    interact(this::launch);
    layOut();
  }

  @AfterEach
  void closeWindows() {
    interact(
        () -> {
          desk.close();
          Lang.use(Lang.EN);
          List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
  }

  /** Closes the app, and starts it again on the same data folder. */
  protected void relaunch() {
    interact(
        () -> {
          desk.close();
          launch();
        });
  }

  private void launch() {
    desk = new Desk(new Backend(Engine.H2, Optional.empty()), chooser(), dataFolder);
    App.show(window, desk, size().getWidth(), size().getHeight());
  }

  protected Dimension2D size() {
    return new Dimension2D(1600, 900);
  }

  /** Shows a lesson's commands, the engine, the checker, the forms and every view. */
  protected void unfold() {
    interact(() -> desk.options().commands().set(true));
    settle();
  }

  protected Chooser chooser() {
    return new Chooser() {
      @Override
      public Optional<Path> open(String title, List<String> patterns) {
        return Optional.ofNullable(answers.poll());
      }

      @Override
      public Optional<Path> folder(String title) {
        return Optional.ofNullable(answers.poll());
      }

      @Override
      public Optional<Path> save(String title, String name) {
        return Optional.ofNullable(answers.poll());
      }
    };
  }

  /** Opens a file, or a shipped lesson by its number. */
  protected void open(Object lesson) {
    interact(() -> desk.open(List.of(Path.of(lesson.toString()))));
    settle();
  }

  /** Scrolls to a node and clicks it. The query is "#id", ".style" or the node's text. */
  protected void click(String query) {
    settle();
    Node node = ask(() -> lookup(query).match(WindowTest::isPresent).query());
    interact(() -> reveal(node));
    layOut();
    Point2D centre = ask(() -> point(node).query());
    interact(() -> new Robot().mouseMove(centre));
    interact(() -> new Robot().mouseClick(MouseButton.PRIMARY));
    settle();
  }

  /** Waits for the action and for what it has queued, where TestFX would sleep. */
  @Override
  public FxRobot interact(Runnable action) {
    ask(Executors.callable(action));
    for (int turn = 0; turn < QUEUED_TURNS; turn++) {
      ask(() -> true);
    }
    return this;
  }

  /** Types into the window, and waits after each character as {@link #interact} does. */
  @Override
  public FxRobot write(String text) {
    for (char typed : text.toCharArray()) {
      KeyCode key = typed == '\n' ? KeyCode.ENTER : KeyCode.UNDEFINED;
      robotContext().getBaseRobot().typeKeyboard(window.getScene(), key, String.valueOf(typed));
      layOut();
    }
    return this;
  }

  @Override
  public FxRobot write(char typed) {
    return write(String.valueOf(typed));
  }

  /** Clicks each in turn, and goes to the last step that it makes. */
  protected void use(String... queries) {
    for (String query : queries) {
      click(query);
      toEnd();
    }
  }

  protected void fill(String query, String text) {
    TextInputControl field =
        ask(() -> lookup(query).match(WindowTest::isPresent).queryTextInputControl());
    interact(() -> field.setText(text));
    layOut();
  }

  /** Enters a line in the console, and goes to the last step that it makes. */
  protected void enter(String line) {
    fill("#console", line);
    interact(() -> lookup("#console").query().requestFocus());
    key(KeyCode.ENTER);
    toEnd();
  }

  protected void key(KeyCode... keys) {
    Stream.of(keys).forEach(key -> interact(() -> new Robot().keyType(key)));
    settle();
  }

  protected void toEnd() {
    interact(() -> desk.workbench().jump(Integer.MAX_VALUE));
  }

  /**
   * Waits until the workers have done all that they were given, and it has been laid out. A layout
   * may give them more, such as a picture to draw at its new size, so the two take turns.
   */
  protected void settle() {
    do {
      await(this::isIdle);
      layOut();
    } while (!ask(this::isIdle));
  }

  private boolean isIdle() {
    desk = (Desk) window.getUserData();
    return desk.idle();
  }

  private void layOut() {
    interact(
        () -> {
          window.getScene().getRoot().applyCss();
          window.getScene().getRoot().layout();
        });
  }

  protected void await(Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> ask(condition));
    } catch (TimeoutException e) {
      throw new AssertionError("the window never came to this", e);
    }
  }

  protected <T> T ask(Callable<T> question) {
    return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, question);
  }

  protected StageView stage() {
    return ask(() -> lookup(".stage").queryAs(StageView.class));
  }

  protected String caption() {
    return ask(stage()::getAccessibleText);
  }

  /** Every text that the stage shows. */
  protected List<String> drawn() {
    return ask(stage()::drawing).labels().stream().map(Shape.Label::text).toList();
  }

  protected String text(String query) {
    return ask(() -> lookup(query).queryLabeled().getText());
  }

  /** The texts of the labels that match and can be seen. */
  protected List<String> texts(String query) {
    return ask(
        () ->
            lookup(query).match(WindowTest::isPresent).queryAll().stream()
                .map(node -> ((Labeled) node).getText())
                .toList());
  }

  protected boolean sees(String query) {
    return ask(() -> lookup(query).match(WindowTest::isPresent).tryQuery().isPresent());
  }

  /** The notice that is showing, or nothing. */
  protected String notice() {
    return sees("#notice") ? text("#noticeText") : "";
  }

  private static boolean isPresent(Node node) {
    return node.isVisible() && (node.getParent() == null || isPresent(node.getParent()));
  }

  private static void reveal(Node node) {
    for (Parent above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane pane) {
        Node content = pane.getContent();
        double middle =
            content.sceneToLocal(node.localToScene(node.getLayoutBounds())).getCenterY();
        double seen = pane.getViewportBounds().getHeight();
        pane.setVvalue(
            Math.max(
                0,
                Math.min(
                    1,
                    (middle - seen / 2)
                        / Math.max(1, content.getLayoutBounds().getHeight() - seen))));
      }
    }
  }
}
