package cachescope.ui.export;

import static cachescope.system.model.Messages.tr;

import cachescope.export.Format;
import cachescope.export.Preview;
import cachescope.export.Size;
import cachescope.export.SlideExport;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Job;
import java.io.ByteArrayInputStream;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;

/** One step of an export, made as the export will be, and at the size at which it is shown. */
public final class ExportPreviewController {
  /** What the frame takes of the easel's width, and of its height. */
  private static final double FRAME = 2;

  private final Desk desk;
  private final Job previewing;
  private Optional<SlideExport> export = Optional.empty();
  private int step = 1;

  @FXML private StackPane easel;
  @FXML private Rectangle frame;
  @FXML private ImageView preview;
  @FXML private Label sample;
  @FXML private Label warning;
  @FXML private Button earlier;
  @FXML private Button later;

  public ExportPreviewController(Desk desk) {
    this.desk = desk;
    previewing = new Job(desk.worker("preview"));
  }

  @FXML
  private void initialize() {
    preview.fitWidthProperty().bind(easel.widthProperty().subtract(FRAME));
    preview.fitHeightProperty().bind(easel.heightProperty().subtract(FRAME));
    frame.widthProperty().bind(preview.layoutBoundsProperty().map(Bounds::getWidth));
    frame.heightProperty().bind(preview.layoutBoundsProperty().map(Bounds::getHeight));
    frame.visibleProperty().bind(preview.imageProperty().isNotNull());
    easel.layoutBoundsProperty().addListener((property, old, now) -> update());
    easel.opacityProperty().bind(Bindings.when(previewing.running()).then(0.45).otherwise(1));
  }

  /** With no export, the last picture stays. */
  void follow(Optional<SlideExport> chosen) {
    export = chosen;
    update();
  }

  /** The next export is shown at this step, or at the nearest that it has. */
  void prefer(int wanted) {
    step = wanted;
  }

  void clear() {
    follow(Optional.empty());
    preview.setImage(null);
  }

  @FXML
  private void showEarlier() {
    step--;
    update();
  }

  @FXML
  private void showLater() {
    step++;
    update();
  }

  private void update() {
    export.ifPresentOrElse(this::draw, previewing::cancel);
    earlier.setDisable(export.filter(it -> step > it.range().first()).isEmpty());
    later.setDisable(export.filter(it -> step < it.range().last()).isEmpty());
  }

  private void draw(SlideExport chosen) {
    step = Math.max(chosen.range().first(), Math.min(chosen.range().last(), step));
    if (easel.getWidth() <= FRAME) {
      // It is drawn when the easel has been laid out.
      return;
    }
    int shown = step;
    double density = Screen.getPrimary().getOutputScaleX();
    Size room =
        new Size(
            (int) ((easel.getWidth() - FRAME) * density),
            (int) ((easel.getHeight() - FRAME) * density));
    previewing.start(
        follower -> Preview.of(chosen, shown, room, follower),
        made -> show(made, chosen, shown),
        desk::refuse);
  }

  private void show(Preview made, SlideExport chosen, int shown) {
    preview.setImage(new Image(new ByteArrayInputStream(made.image().array())));
    sample.setText(
        chosen.format() == Format.PDF
            ? tr("A page, from step {0} on", shown)
            : chosen.storyboard().tour().pictureTitle(shown));
    preview.setAccessibleText(sample.getText());
    Controls.say(warning, made.warning().orElse(""));
  }
}
