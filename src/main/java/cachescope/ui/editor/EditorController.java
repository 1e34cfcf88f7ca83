package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Lesson;
import cachescope.system.store.Engine;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.code.Latest;
import cachescope.ui.code.LineKind;
import cachescope.ui.code.SourceArea;
import cachescope.ui.code.SourcePane;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.richtext.CodeArea;

/** The lesson editor: the text on the left, its problems under it, and a live preview beside it. */
public final class EditorController {
  private final Desk desk;
  private final Editing editing;

  private final SourcePane pane;
  private final SourceArea source;
  private final CodeArea area;
  private final Latest rehearsing;
  private final PauseTransition pause = new PauseTransition(Duration.millis(250));
  private final ObjectProperty<Rehearsal> rehearsal = new SimpleObjectProperty<>(Rehearsal.NONE);

  @FXML private Parent editor;
  @FXML private FileBarController fileBarController;
  @FXML private StackPane overSource;
  @FXML private FindController findController;
  @FXML private Label usage;
  @FXML private Label verdict;
  @FXML private ScrollPane problemPane;
  @FXML private VBox problems;
  @FXML private PreviewController previewController;

  public EditorController(Desk desk) {
    this.desk = desk;
    editing = desk.editing();
    pane = new SourcePane(desk, "source", LineKind::of);
    source = pane.source();
    area = source.area();
    rehearsing =
        new Latest(
            desk.worker("preview"),
            message ->
                rehearsal.set(
                    new Rehearsal(Optional.empty(), List.of(new Rehearsal.Problem(1, message)))));
  }

  @FXML
  private void initialize() {
    overSource.getChildren().add(pane);
    area.setAccessibleText(tr("The lesson's text"));
    findController.search(source);
    fileBarController.onFind(findController::open);
    rehearsal.addListener(
        (property, old, now) -> {
          pane.suggest(now::complete);
          report(now);
          followCaret();
        });
    pause.setOnFinished(event -> rehearse());
    source.shownLine().bind(previewController.shownLine());
    load(editing.manuscript().get());
    fileBarController.afterSaving(area::requestFocus);
    area.textProperty().addListener((property, old, text) -> editing.type(text));
    area.currentParagraphProperty().addListener((property, old, now) -> followCaret());
    editing.manuscript().addListener((property, old, now) -> show(old, now));
    editor.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    desk.workbench().backend().addListener((property, old, now) -> rehearse());
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (now == Screen.EDITOR) {
                enter();
              }
            });
    desk.onClose(pause::stop);
    enter();
  }

  private void enter() {
    Platform.runLater(
        () -> {
          // A split pane's parts can take the focus only once it has its skin.
          editor.applyCss();
          area.requestFocus();
        });

    desk.workbench().showing().get().flatMap(Showing::lesson).ifPresent(this::takeUp);
    rehearse();
  }

  private void takeUp(Place place) {
    Lesson lesson = place.playback().lesson();
    Manuscript now = editing.manuscript().get();
    lesson
        .source()
        .map(Manuscript::of)
        .ifPresent(
            other -> {
              boolean same = other.label().equals(now.label());
              Runnable change =
                  () -> {
                    if (!same) {
                      editing.takeUp(other);
                    }
                    Platform.runLater(
                        () -> source.goTo(lesson.pages().get(place.stop().page()).line()));
                  };
              if (!now.unsaved()) {
                change.run();
              } else if (!same) {
                desk.tell(
                    Notice.news(tr("{0} has unsaved changes, so it is still here.", now.name()))
                        .offering(tr("Keep a draft, and edit {0}", other.name()), change));
              }
            });
  }

  private void show(Manuscript old, Manuscript now) {
    if (!now.id().equals(old.id())) {
      load(now);
      rehearsal.set(Rehearsal.NONE);
      rehearse();
    } else {
      source.revise(now.text());
      pause.playFromStart();
    }
    usage.setText(Remarks.usage(source));
  }

  private void load(Manuscript manuscript) {
    source.load(manuscript.text());
    area.requestFocus();
  }

  private void rehearse() {
    pause.stop();
    Manuscript manuscript = editing.manuscript().get();
    Engine engine = desk.workbench().backend().get().engine();
    rehearsing.run(() -> Rehearsal.of(manuscript, engine), rehearsal::set);
  }

  private void followCaret() {
    previewController.follow(rehearsal.get(), source.caretLine(), area.getParagraphs().size());
    usage.setText(Remarks.usage(source));
  }

  private void report(Rehearsal now) {
    source.mark(now.problems().stream().map(Rehearsal.Problem::line).collect(Collectors.toSet()));
    problems.getChildren().setAll(Remarks.problems(now, source::goTo));
    Controls.present(problemPane, !now.problems().isEmpty());
    Controls.mark(verdict, "error", !now.problems().isEmpty());
    verdict.setText(Remarks.verdict(now));
  }

  private void press(KeyEvent event) {
    boolean shortcut = event.isShortcutDown() && !event.isAltDown();
    KeyCode key = event.getCode();
    if (shortcut && key == KeyCode.S && event.isShiftDown()) {
      fileBarController.saveAs();
    } else if (shortcut && key == KeyCode.S) {
      fileBarController.save();
    } else if (shortcut && key == KeyCode.N) {
      fileBarController.create();
    } else if (shortcut && key == KeyCode.O) {
      fileBarController.open();
    } else if (shortcut && key == KeyCode.ENTER) {
      fileBarController.showIt();
    } else if (shortcut && key == KeyCode.F) {
      findController.open();
    } else if (key == KeyCode.F3 && event.isShiftDown()) {
      findController.previous();
    } else if (key == KeyCode.F3) {
      findController.next();
    } else if (key == KeyCode.F7) {
      previewController.back();
    } else if (key == KeyCode.F8) {
      previewController.next();
    } else if (key == KeyCode.TAB && event.isShiftDown() && area.isFocused() && !source.inCode()) {
      editor.lookup("#showLesson").requestFocus();
    } else {
      return;
    }
    event.consume();
  }
}
