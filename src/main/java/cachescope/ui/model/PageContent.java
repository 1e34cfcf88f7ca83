package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Finding;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.command.Check;
import cachescope.lesson.command.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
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
    int first =
        pages.subList(0, stop.page()).stream().mapToInt(page -> page.statements().size()).sum();
    Lesson.Page page = pages.get(stop.page());
    // The first command that still has a step to make.
    int pending =
        place.atEnd()
                || place.at(place.index() + 1).stop().page() != stop.page()
                || !place.at(place.index() + 1).stop().isStep()
            ? Integer.MAX_VALUE
            : place.at(place.index() + 1).stop().statement();
    List<Block> prose = new ArrayList<>();
    int passed = first;
    for (Block block : page.blocks()) {
      if (block instanceof Block.Commands commands) {
        passed += commands.statements().size();
      } else if (passed <= pending) {
        prose.add(block);
      }
    }
    List<Line> lines = lines(place, first, passed, pending);
    int end =
        Math.min(
            lines.size(),
            Math.max(
                MOST_LINES,
                (int) lines.stream().filter(line -> line.status() != Status.AHEAD).count()
                    + LINES_AHEAD));
    int start = Math.max(0, end - MOST_LINES);
    return new PageContent(
        tr("PAGE {0} OF {1}", stop.page() + 1, pages.size()),
        page.title(),
        prose,
        List.copyOf(lines.subList(start, end)),
        start);
  }

  private static List<Line> lines(Place place, int from, int to, int pending) {
    Stop stop = place.stop();
    IdentityHashMap<Statement, Check> checks = new IdentityHashMap<>();
    for (Finding finding : place.playback().findings()) {
      if (finding.stop() <= stop.ordinal() && finding.note() instanceof Check check) {
        checks.put(finding.statement(), check);
      }
    }
    List<Line> lines = new ArrayList<>();
    for (int index = from; index < to; index++) {
      Statement statement = place.playback().statements().get(index);
      Check check = checks.get(statement);
      if (check != null) {
        lines.add(
            new Line(
                statement.text(),
                check.holds() ? Status.HELD : Status.FAILED,
                check.found().orElse("")));
      } else if (statement.isListed()) {
        Status status =
            stop.isStep() && index == stop.statement()
                ? Status.CURRENT
                : index < pending ? Status.DONE : Status.AHEAD;
        lines.add(new Line(statement.text(), status, ""));
      }
    }
    return lines;
  }
}
