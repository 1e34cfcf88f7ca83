package cachescope.ui.workspace;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.lesson.Tour;
import cachescope.lesson.command.WorkLine;
import cachescope.lesson.exercise.Paper;
import cachescope.ui.Desk;
import cachescope.ui.model.Place;
import cachescope.ui.model.Worker;
import cachescope.ui.stage.StageView;
import java.util.Optional;

/**
 * The picture for an exercise's page of a student's copy. It has a run of its own, as the lesson's
 * run is still at some earlier race.
 */
final class PageFigure {
  private final Desk desk;
  private final Worker worker;
  private final Runnable redraw;
  private Optional<WorkLine.Figure> wanted = Optional.empty();
  private Optional<Storyboard> board = Optional.empty();

  /** {@code redraw} is called when a figure has run. */
  PageFigure(Desk desk, Runnable redraw) {
    this.desk = desk;
    this.redraw = redraw;
    worker = desk.worker("figure");
  }

  /** Nothing if the page has no figure. The picture is blank until the figure has run. */
  Optional<StageView.Source> at(Place place) {
    Optional<WorkLine.Figure> figure =
        place.playback().lesson().pages().get(place.stop().page()).figure();
    if (!figure.equals(wanted)) {
      wanted = figure;
      board = Optional.empty();
      figure.ifPresent(this::run);
    }
    return figure.map(
        it -> board.map(PageFigure::end).orElse((width, height, measure) -> Drawing.BLANK));
  }

  private void run(WorkLine.Figure figure) {
    worker.submit(
        () -> new Storyboard(new Tour(Paper.play(figure), Optional.empty())),
        drawn -> {
          if (wanted.equals(Optional.of(figure))) {
            board = Optional.of(drawn);
            redraw.run();
          }
        },
        desk::refuse);
  }

  private static StageView.Source end(Storyboard board) {
    int last = board.tour().stops().size() - 1;
    return (width, height, measure) -> board.watched(last, width, height, measure);
  }
}
