package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Reading;
import cachescope.lesson.Stop;
import java.util.BitSet;
import java.util.List;

/**
 * A page as it reads at one stop. Prose that follows a block of commands, and each expectation,
 * waits until the run has come that far, so that neither gives the result away.
 */
public record PageContent(
    String position, String title, List<Block> prose, List<Line> lines, int linesBefore) {
  private static final int MOST_LINES = 14;
  private static final int LINES_AHEAD = 4;

  /** How far the run is with a command. */
  public enum Status {
    DONE,
    CURRENT,
    AHEAD,
    HELD,
    FAILED
  }

  /**
   * A command.
   *
   * @param detail what a failed expectation found
   */
  public record Line(String text, Status status, String detail) {}

  public static PageContent of(Place place) {
    Playback playback = place.playback();
    List<Lesson.Page> pages = playback.lesson().pages();
    Stop stop = place.stop();
    Lesson.Page page = pages.get(stop.page());
    int pending = Reading.commandsDone(place.tour(), place.index());
    List<Block> prose =
        Reading.at(place.tour(), place.index()).blocks().stream().filter(Block::isProse).toList();
    int passed = place.tour().commands().start(stop.page() + 1);
    BitSet shown = place.tour().commands().shown(stop);
    int frontier = Math.min(passed, Math.max(pending, stop.isRest() ? 0 : stop.statement() + 1));
    int reached = shown.get(0, frontier).cardinality();
    int end = Math.min(shown.cardinality(), Math.max(MOST_LINES, reached + LINES_AHEAD));
    int start = Math.max(0, end - MOST_LINES);
    int top = frontier;
    for (int line = reached; line > start; line--) {
      top = shown.previousSetBit(top - 1);
    }
    shown.clear(0, top);
    return new PageContent(
        tr("PAGE {0} OF {1}", stop.page() + 1, pages.size()),
        page.title(),
        prose,
        shown.stream().limit(end - start).mapToObj(index -> line(place, index, pending)).toList(),
        start);
  }

  private static Line line(Place place, int index, int pending) {
    Stop stop = place.stop();
    String text = place.playback().statements().get(index).text();
    Status status =
        !stop.isRest() && index == stop.statement()
            ? Status.CURRENT
            : index < pending ? Status.DONE : Status.AHEAD;
    return place
        .tour()
        .commands()
        .verdict(index, stop)
        .map(it -> new Line(text, it.holds() ? Status.HELD : Status.FAILED, it.found().orElse("")))
        .orElse(new Line(text, status, ""));
  }
}
