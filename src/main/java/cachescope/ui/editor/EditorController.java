package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.lesson.Lesson;
import cachescope.system.store.Engine;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** The lesson editor: the text on the left, its problems under it, and a live preview beside it. */
public final class EditorController {
  private static final int MOST_PROBLEMS = 50;
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private final Desk desk;
  private final Editing editing;
  private final FileWatch watch;
  private final SourceArea source;
  private final CodeArea area;
  private final Latest rehearsing;
  private final PauseTransition pause = new PauseTransition(Duration.millis(250));
  private final ObjectProperty<Rehearsal> rehearsal = new SimpleObjectProperty<>(Rehearsal.NONE);

  @FXML private Parent editor;
  @FXML private Label fileName;
  @FXML private Label fileState;
  @FXML private Pane conflict;
  @FXML private Pane drafts;
  @FXML private ComboBox<Drafts.Draft> draft;
  @FXML private StackPane overSource;
  @FXML private VBox suggestions;
  @FXML private Label usage;
  @FXML private Label verdict;
  @FXML private ScrollPane problemPane;
  @FXML private VBox problems;
  @FXML private PreviewController previewController;

  public EditorController(Desk desk) {
    this.desk = desk;
    editing = new Editing(desk.worker("editor files"), desk.dataFolder(), desk::tell);
    watch = new FileWatch(editing::checkFile);
    source = new SourceArea(new Latest(desk.worker("colours"), desk::refuse));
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
    overSource.getChildren().add(0, new VirtualizedScrollPane<>(area));
    Suggestions next =
        new Suggestions(source, suggestions, new Latest(desk.worker("completion"), desk::refuse));
    rehearsal.addListener(
        (property, old, now) -> {
          next.follow(now);
          report(now);
          followCaret();
        });
    pause.setOnFinished(event -> rehearse());
    source.shownLine().bind(previewController.shownLine());
    load(editing.manuscript().get());
    name(editing.manuscript().get());
    area.textProperty().addListener((property, old, text) -> editing.type(text));
    area.currentParagraphProperty().addListener((property, old, now) -> followCaret());
    editing.manuscript().addListener((property, old, now) -> show(old, now));
    Controls.present(conflict, false);
    editing
        .conflict()
        .addListener((property, old, now) -> Controls.present(conflict, now.isPresent()));
    Controls.offer(
        draft,
        List.of(),
        it -> it.manuscript().name() + " · " + WHEN.format(it.changed()),
        it -> {});
    editing.offered().addListener((property, old, now) -> offerDrafts());
    editor.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    desk.workbench().backend().addListener((property, old, now) -> rehearse());
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (now == Screen.EDITOR) {
                enter();
              }
              watchFile();
            });
    desk.onClose(
        () -> {
          pause.stop();
          watch.follow(Optional.empty());
          editing.close();
        });
    enter();
  }

  @FXML
  private void create() {
    editing.takeUp(Manuscript.template());
  }

  @FXML
  private void open() {
    desk.chooser().open(tr("Edit a lesson"), List.of("*.md")).ifPresent(editing::open);
  }

  @FXML
  private void save() {
    editing.manuscript().get().file().ifPresentOrElse(editing::save, this::saveAs);
    area.requestFocus();
  }

  @FXML
  private void saveAs() {
    desk.chooser()
        .save(tr("Save the lesson"), editing.manuscript().get().name())
        .map(EditorController::withEnding)
        .ifPresent(editing::save);
    area.requestFocus();
  }

  @FXML
  private void showIt() {
    desk.workbench().open(editing.manuscript().get()::lesson);
  }

  @FXML
  private void loadTheirs() {
    editing.loadTheirs();
  }

  @FXML
  private void keepMine() {
    editing.keepMine();
  }

  @FXML
  private void restoreDraft() {
    Optional.ofNullable(draft.getValue()).ifPresent(editing::restore);
  }

  @FXML
  private void discardDraft() {
    Optional.ofNullable(draft.getValue())
        .ifPresent(
            it -> {
              editing.discard(it);
              desk.tell(
                  Notice.news(tr("The draft of {0} is discarded.", it.manuscript().name()))
                      .offering(tr("Undo"), () -> editing.restore(it)));
            });
  }

  @FXML
  private void hideDrafts() {
    Controls.present(drafts, false);
  }

  /** A folder lists only ".md" files. But the dialog has not asked about replacing one so named. */
  private static Path withEnding(Path file) {
    String name = String.valueOf(file.getFileName());
    Path markdown = file.resolveSibling(name + ".md");
    return name.contains(".") || Files.exists(file) || Files.exists(markdown) ? file : markdown;
  }

  private void enter() {
    Platform.runLater(
        () -> {
          // A split pane's parts can take the focus only once it has its skin.
          editor.applyCss();
          area.requestFocus();
        });
    offerDrafts();
    editing.findDrafts();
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
    name(now);
    explain();
    watchFile();
  }

  private void load(Manuscript manuscript) {
    area.replaceText(manuscript.text());
    area.getUndoManager().forgetHistory();
    source.goTo(1);
  }

  private void name(Manuscript manuscript) {
    fileName.setText(manuscript.name());
    fileState.setText(
        manuscript.unsaved()
            ? tr("● Unsaved changes")
            : manuscript
                .file()
                .map(file -> tr("Saved in {0}", String.valueOf(file.getParent())))
                .orElse(tr("Your own copy, not saved yet")));
  }

  private void watchFile() {
    watch.follow(
        editing.manuscript().get().file().filter(file -> desk.screen().get() == Screen.EDITOR));
  }

  private void offerDrafts() {
    draft.getItems().setAll(editing.offered().get());
    draft.getSelectionModel().selectFirst();
    Controls.present(drafts, !draft.getItems().isEmpty());
  }

  private void rehearse() {
    pause.stop();
    Manuscript manuscript = editing.manuscript().get();
    Engine engine = desk.workbench().backend().get().engine();
    rehearsing.run(() -> Rehearsal.of(manuscript, engine), rehearsal::set);
  }

  private void followCaret() {
    previewController.follow(rehearsal.get(), source.caretLine(), area.getParagraphs().size());
    explain();
  }

  /** Says how the command under the caret is written, and what it does. */
  private void explain() {
    int index = Math.min(area.getCurrentParagraph(), area.getParagraphs().size() - 1);
    usage.setText(
        source.inCommand()
            ? Highlighter.spec(area.getText(index))
                .map(spec -> spec.usage() + "\n" + tr(spec.help()))
                .orElse(tr("One command a line. Tab lists what can come next."))
            : tr("# is the title, ## starts a page, and a ```run block holds commands."));
  }

  private void report(Rehearsal now) {
    List<Rehearsal.Problem> found = now.problems();
    source.mark(found);
    problems.getChildren().clear();
    for (Rehearsal.Problem problem : found.subList(0, Math.min(MOST_PROBLEMS, found.size()))) {
      Button row =
          Controls.button(
              tr("Line {0}: {1}", problem.line(), problem.message()),
              () -> source.goTo(problem.line()),
              "problem");
      row.setMinHeight(Region.USE_PREF_SIZE);
      problems.getChildren().add(row);
    }
    Controls.present(problemPane, !found.isEmpty());
    verdict.pseudoClassStateChanged(PseudoClass.getPseudoClass("error"), !found.isEmpty());
    verdict.setText(
        found.isEmpty()
            ? now.start()
                .map(
                    place ->
                        trn(
                            place.playback().checks().size(),
                            "✓ It runs, and {0} expect holds",
                            "✓ It runs, and {0} expects hold"))
                .orElse("")
            : trn(found.size(), "✗ {0} problem", "✗ {0} problems"));
  }

  private void press(KeyEvent event) {
    boolean shortcut = event.isShortcutDown() && !event.isAltDown();
    KeyCode key = event.getCode();
    if (shortcut && key == KeyCode.S && event.isShiftDown()) {
      saveAs();
    } else if (shortcut && key == KeyCode.S) {
      save();
    } else if (shortcut && key == KeyCode.N) {
      create();
    } else if (shortcut && key == KeyCode.O) {
      open();
    } else if (shortcut && key == KeyCode.ENTER) {
      showIt();
    } else if (key == KeyCode.F7) {
      previewController.back();
    } else if (key == KeyCode.F8) {
      previewController.next();
    } else if (key == KeyCode.TAB && event.isShiftDown() && area.isFocused()) {
      editor.lookup("#showLesson").requestFocus();
    } else {
      return;
    }
    event.consume();
  }
}
