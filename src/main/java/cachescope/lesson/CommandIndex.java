package cachescope.lesson;

import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Check;
import cachescope.lesson.command.Statement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An index of a playback's commands as a reader sees them listed, so that showing one stop need not
 * read them all. Commands are counted through the whole lesson.
 */
public final class CommandIndex {
  private final int[] pageStarts;
  private final BitSet listed = new BitSet();
  private final BitSet exercisePages = new BitSet();
  private final BitSet checks = new BitSet();
  private final Map<Integer, Finding> verdicts = new HashMap<>();

  /** For each stop at which checks are made, the command after the last of them. */
  private final NavigableMap<Integer, Integer> horizons = new TreeMap<>(Map.of(-1, 0));

  CommandIndex(Playback playback) {
    List<Lesson.Page> pages = playback.lesson().pages();
    pageStarts = new int[pages.size() + 1];
    for (int page = 0; page < pages.size(); page++) {
      pageStarts[page + 1] = pageStarts[page] + pages.get(page).statements().size();
      exercisePages.set(page, pages.get(page).setsExercises());
    }
    IdentityHashMap<Statement, Finding> found = new IdentityHashMap<>();
    playback.findings().stream()
        .filter(finding -> finding.note() instanceof Check)
        .forEach(finding -> found.put(finding.statement(), finding));
    for (int index = 0; index < playback.statements().size(); index++) {
      Statement statement = playback.statements().get(index);
      listed.set(index, statement.isListed());
      Finding verdict = found.get(statement);
      if (verdict != null) {
        checks.set(index);
        verdicts.put(index, verdict);
        horizons.put(verdict.stop(), index + 1);
      }
    }
  }

  /** The index of a page's first command. */
  public int start(int page) {
    return pageStarts[page];
  }

  public boolean setsExercises(int page) {
    return exercisePages.get(page);
  }

  /** The commands of a stop's page that can be shown there: the listed, and the checks made. */
  public BitSet shown(Stop stop) {
    BitSet shown = checks.get(0, requireNonNull(horizons.floorEntry(stop.ordinal())).getValue());
    shown.or(listed);
    shown.clear(0, pageStarts[stop.page()]);
    shown.clear(pageStarts[stop.page() + 1], Integer.MAX_VALUE);
    return shown;
  }

  /** What a command found, if it is a check that has been made by this stop. */
  public Optional<Check> verdict(int statement, Stop stop) {
    return Optional.ofNullable(verdicts.get(statement))
        .filter(finding -> finding.stop() <= stop.ordinal())
        .map(finding -> (Check) finding.note());
  }
}
