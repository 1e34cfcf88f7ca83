package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.export.SlideExport;
import cachescope.lesson.Block;
import cachescope.lesson.Course;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.PageContent;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The lesson's page. It stays while a what-if runs, under a banner that leads back. */
public final class PageController {
  private final Desk desk;
  private final Workbench workbench;
  private List<Block> shown = List.of();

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
  @FXML private Button nextLesson;

  public PageController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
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
    Controls.present(banner, !inLesson);
    bannerTitle.setText(
        now.mode() == Showing.Mode.SANDBOX ? tr("SANDBOX") : tr("WHAT IF: YOU HAVE TAKEN OVER"));
    Controls.present(giveBack, now.mode() == Showing.Mode.WHAT_IF);
    Controls.present(clear, now.mode() == Showing.Mode.SANDBOX);
    Controls.present(resume, inLesson && workbench.hasWhatIf());
    undo.setDisable(!now.canUndo());
    Controls.present(page, now.lesson().isPresent());
    now.lesson()
        .map(PageContent::of)
        .ifPresent(
            content -> {
              position.setText(content.position());
              title.setText(content.title());
              if (!content.prose().equals(shown)) {
                shown = content.prose();
                prose
                    .getChildren()
                    .setAll(
                        shown.stream()
                            .map(block -> Prose.of(block, desk.consoleText()::set))
                            .toList());
              }
            });
    Optional<Course.Entry> following =
        inLesson && now.place().atEnd()
            ? Course.after(now.place().playback().lesson())
            : Optional.empty();
    Controls.present(nextLesson, following.isPresent());
    following.ifPresent(
        entry -> {
          nextLesson.setText(tr("On to lesson {0} →", entry.number()));
          nextLesson.setOnAction(event -> workbench.open(entry::read));
        });
  }
}
