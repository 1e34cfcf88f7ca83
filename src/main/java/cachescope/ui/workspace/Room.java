package cachescope.ui.workspace;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.talk.Beat;
import cachescope.diagram.talk.Staging;
import cachescope.ui.Desk;
import cachescope.ui.stage.StageView;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** Puts a presentation on the stage, and the stage on the room's screen if that is another. */
final class Room {
  private final Desk desk;
  private final StageView stage;
  private final Pane staged;
  private final Pane home;
  private final Presentation presentation;
  private final Predicate<Rect> picker;
  private final ImageView picture = new ImageView();
  private Optional<Lectern> lectern = Optional.empty();
  private List<Staging.Choice> choices = List.of();

  /** {@code picker} is offered the clicks that are no vote. */
  Room(Desk desk, StageView stage, Presentation presentation, Predicate<Rect> picker) {
    this.desk = desk;
    this.stage = stage;
    this.presentation = presentation;
    this.picker = part -> vote(part) || picker.test(part);
    staged = (Pane) stage.getParent();
    home = (Pane) staged.getParent();
    stage.onPick(this.picker);
    picture.setPreserveRatio(true);
    picture.setMouseTransparent(true);
    picture
        .fitWidthProperty()
        .bind(stage.widthProperty().multiply(Staging.PICTURE.width() / Staging.WIDTH));
    picture
        .fitHeightProperty()
        .bind(stage.heightProperty().multiply(Staging.PICTURE.height() / Staging.HEIGHT));
    staged.getChildren().add(picture);
  }

  /** Shows the presentation's beat. */
  void show(Duration over) {
    Beat beat = presentation.beat();
    Staging staging = presentation.staging();
    stage.setLeast(beat.leastWidth(), Staging.HEIGHT);
    stage.show(
        (width, height, measure) -> {
          Staging.Frame frame = staging.draw(beat, width, height, measure);
          choices = frame.choices();
          attended().ifPresent(it -> it.mirror(frame.drawing()));
          return frame.drawing();
        },
        over);
    picture.setImage(
        beat.picture().map(it -> new Image(new ByteArrayInputStream(it.bytes()))).orElse(null));
    attended().ifPresent(it -> it.show(presentation));
  }

  /** Gives the stage back. */
  void clear() {
    choices = List.of();
    picture.setImage(null);
    stage.setLeast(Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT);
  }

  /** Moves the stage to the room's own window, with a lectern in its place, or back. */
  void setApart(boolean apart) {
    if (apart) {
      Lectern stand = lectern.orElseGet(() -> new Lectern(desk, picker));
      lectern = Optional.of(stand);
      home.getChildren().set(home.getChildren().indexOf(staged), stand);
      desk.projector().root().getChildren().setAll(staged);
      stand.start();
      stand.requestFocus();
    } else {
      lectern.ifPresent(
          stand -> {
            stand.stop();
            desk.projector().root().getChildren().clear();
            home.getChildren().set(home.getChildren().indexOf(stand), staged);
          });
    }
    stage.requestFocus();
  }

  private Optional<Lectern> attended() {
    return lectern.filter(it -> it.getParent() != null);
  }

  private boolean vote(Rect part) {
    Optional<Staging.Choice> choice =
        choices.stream().filter(it -> it.area().equals(part)).findFirst();
    choice.ifPresent(presentation::vote);
    return choice.isPresent();
  }
}
