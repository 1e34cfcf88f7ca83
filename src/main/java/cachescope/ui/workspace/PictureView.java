package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Worker;
import java.io.ByteArrayInputStream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A lesson's picture, as wide as the page allows and never wider than it is. */
final class PictureView extends Region {
  /** No page is wider, so a photograph need not be kept at its full size. */
  private static final int WIDEST = 1200;

  private static final Worker DECODER = Worker.named("pictures", Platform::runLater);

  private final Block.Picture picture;
  private final ImageView view = new ImageView();

  PictureView(Block.Picture picture) {
    this.picture = picture;
    getStyleClass().add("prose-picture");
    setMaxWidth(picture.width());
    setMinWidth(0);
    setPrefWidth(0);
    view.setAccessibleText(picture.alt());
    getChildren().add(view);
    DECODER.submit(
        () ->
            new Image(
                new ByteArrayInputStream(picture.bytes()),
                Math.min(WIDEST, picture.width()),
                0,
                true,
                true),
        this::show,
        this::refuse);
  }

  private void show(Image image) {
    view.setImage(image);
    if (image.isError()) {
      refuse(tr("This picture is damaged: {0}", picture.alt()));
    }
  }

  private void refuse(String message) {
    getStyleClass().clear();
    getChildren().setAll(Controls.label(message, "error"));
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.min(Math.max(0, width), picture.width()) * picture.height() / picture.width();
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    view.setFitWidth(getWidth());
    view.setFitHeight(getHeight());
    getChildren().forEach(child -> child.resize(getWidth(), getHeight()));
  }
}
