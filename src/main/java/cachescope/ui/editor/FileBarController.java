package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** The editor's file: its name and state, the buttons that open and save it, and any conflict. */
public final class FileBarController {
  private final Desk desk;
  private final Editing editing;
  private final FileWatch watch;
  private Runnable saved = () -> {};
  private Runnable find = () -> {};

  @FXML private Label fileName;
  @FXML private Label fileState;
  @FXML private Pane conflict;

  public FileBarController(Desk desk) {
    this.desk = desk;
    editing = desk.editing();
    watch = new FileWatch(editing::checkFile);
  }

  @FXML
  private void initialize() {
    editing.manuscript().addListener((property, old, now) -> show());
    editing.conflict().addListener((property, old, now) -> show());
    desk.screen().addListener((property, old, now) -> show());
    desk.onClose(() -> watch.follow(Optional.empty()));
    show();
  }

  /** For giving the focus back to the text. */
  void afterSaving(Runnable action) {
    saved = action;
  }

  void onFind(Runnable action) {
    find = action;
  }

  @FXML
  private void find() {
    find.run();
  }

  @FXML
  private void createRace() {
    editing.takeUp(Manuscript.raceTemplate());
  }

  @FXML
  void create() {
    editing.takeUp(Manuscript.template());
  }

  @FXML
  void open() {
    desk.chooser().open(tr("Edit a lesson"), List.of("*.md")).ifPresent(editing::open);
  }

  @FXML
  void save() {
    editing.manuscript().get().file().ifPresentOrElse(editing::save, this::saveAs);
    saved.run();
  }

  @FXML
  void saveAs() {
    Manuscript now = editing.manuscript().get();
    desk.openFiles()
        .saveEdited(tr("Save the lesson"), now.name(), now.file())
        .ifPresent(editing::save);
    saved.run();
  }

  @FXML
  void showIt() {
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

  private void show() {
    Manuscript manuscript = editing.manuscript().get();
    fileName.setText(manuscript.name());
    fileState.setText(
        manuscript.unsaved()
            ? tr("● Unsaved changes")
            : manuscript
                .file()
                .map(file -> tr("Saved in {0}", String.valueOf(file.getParent())))
                .orElse(tr("Your own copy, not saved yet")));
    Controls.present(conflict, editing.conflict().get().isPresent());
    watch.follow(manuscript.file().filter(file -> desk.screen().get() == Screen.EDITOR));
  }
}
