package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.export.SlideExport;
import cachescope.lesson.Block;
import cachescope.lesson.Reading;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.PageContent;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The lesson's page. It stays while a what-if runs, under a banner that leads back. */
public final class PageController {
  private final Desk desk;
  private final Workbench workbench;
  private final ProseColumn column;
  private Optional<Place> shown = Optional.empty();

  @FXML private VBox banner;
  @FXML private Label bannerTitle;
  @FXML private Button giveBack;
  @FXML private Button undo;
  @FXML private Button clear;
  @FXML private Button resume;
  @FXML private VBox page;
  @FXML private Label position;
  @FXML private Label title;
  @FXML private VBox prose;

  public PageController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
    this.column = new ProseColumn(desk);
  }

  @FXML
  private void initialize() {
    prose.getChildren().add(column);
    Controls.holdBack(banner);
    workbench.watch(this::show);
  }

  @FXML
  private void returnToLesson() {
    workbench.returnToLesson();
  }

  @FXML
  private void resume() {
    workbench.resumeWhatIf();
  }

  @FXML
  private void undo() {
    workbench.undo();
  }

  @FXML
  private void clear() {
    workbench.clearSandbox();
  }

  @FXML
  private void save() {
    workbench
        .place()
        .flatMap(
            place ->
                desk.chooser()
                    .save(
                        tr("Save as a lesson"),
                        SlideExport.stem(place.playback().lesson().title()) + ".md"))
        .ifPresent(workbench::save);
  }

  private void show(Showing now) {
    boolean inLesson = now.mode() == Showing.Mode.LESSON;
    Controls.present(banner, !now.mode().isAuthors());
    bannerTitle.setText(
        now.mode() == Showing.Mode.SANDBOX ? tr("SANDBOX") : tr("WHAT IF: YOU HAVE TAKEN OVER"));
    Controls.present(giveBack, now.mode() == Showing.Mode.WHAT_IF);
    Controls.present(clear, now.mode() == Showing.Mode.SANDBOX);
    Controls.present(resume, inLesson && workbench.hasWhatIf());
    undo.setDisable(!now.canUndo());
    Controls.present(page, now.lesson().isPresent());
    now.lesson().filter(place -> !shown.equals(Optional.of(place))).ifPresent(this::show);
  }

  private void show(Place place) {
    shown = Optional.of(place);
    PageContent content = PageContent.of(place);
    position.setText(content.position());
    title.setText(content.title());
    Reading reading = Reading.withCode(place.tour(), place.index());
    column.show(
        place.playback().lesson(),
        reading.blocks().stream().filter(PageController::isRead).toList());
    column.pointOut((int) reading.news().stream().filter(PageController::isRead).count());
  }

  /** The only commands in a reading are code. */
  private static boolean isRead(Block block) {
    return block.isProse() || block instanceof Block.Commands;
  }
}
