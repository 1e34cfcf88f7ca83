package cachescope.lesson;

import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Statement;
import cachescope.sim.search.Question;
import cachescope.sim.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A race of a run once more, with the same moves, beside a twin.
 *
 * @param setup the lines up to the start of its first request
 * @param moves the comparison, and then the race
 */
public record Rematch(List<String> setup, List<String> moves) {
  /** The moves that belong to a race though its requests have ended. */
  private static final Set<String> AFTERMATH =
      Set.of("flush", "deliver", "move", "revive", "failover");

  /**
   * Of the race at a stop or the latest before it, if there is one and the command is a compare.
   */
  public static Optional<Rematch> of(Playback playback, Stop stop, Statement command) {
    List<String> words = command.spec().words();
    if (words.isEmpty() || !words.get(0).equals("compare")) {
      return Optional.empty();
    }
    return Overlap.all(playback).stream()
        .filter(it -> it.from() < stop.main().position())
        .reduce((earlier, later) -> later)
        .map(
            race ->
                of(
                    race,
                    words.get(1),
                    command.text(),
                    Criteria.of(playback, stop, race.race()).first()));
  }

  private static Rematch of(Overlap race, String changed, String command, Question usual) {
    Playback playback = race.playback();
    int first = race.statementAt(race.from());
    List<String> setup = Prefix.forRace(playback, first);
    List<String> whole = Prefix.forRace(playback, end(race));
    List<String> moves = new ArrayList<>(whole.subList(setup.size(), whole.size()));
    setup.removeIf(RaceLines::compares);
    // The strategy to compare may have been defined after the race.
    String[] words = command.split(" ", 4);
    String value = words[2];
    playback.statements().subList(first, playback.statements().size()).stream()
        .map(Statement::text)
        .filter(
            text ->
                text.lines().findFirst().orElse("").equalsIgnoreCase("define strategy " + value))
        .forEach(setup::add);
    // A setting that was changed in vain during the race is what the twin now has.
    int lastStart =
        Prefix.forRace(playback, race.statementAt(race.to() - 1)).size()
            - (whole.size() - moves.size());
    moves
        .subList(lastStart, moves.size())
        .removeIf(("use " + changed + " " + value)::equalsIgnoreCase);
    moves.removeIf(line -> line.startsWith("show "));
    moves.add(0, words.length > 3 ? command : RaceLines.compare(changed + " " + value, usual));
    boolean over = playback.trace().stateAt(playback.positionBefore(end(race))).running().isEmpty();
    if (changed.equals("ttl")
        && over
        && !List.of("none", "0").contains(value.toLowerCase(Locale.ROOT))) {
      // A time to live changes nothing until it has passed.
      moves.add("wait " + value);
    }
    return new Rematch(setup, moves);
  }

  /** The index of the first statement that is no longer part of the race. */
  private static int end(Overlap race) {
    Playback playback = race.playback();
    int end = race.statementAt(race.to() - 1) + 1;
    Trace.Cursor cursor = playback.trace().cursor();
    for (; end < playback.statements().size(); end++) {
      List<String> lines = playback.passages().get(end).lines();
      boolean aftermath =
          lines.stream().allMatch(line -> AFTERMATH.contains(line.split(" ", 2)[0]));
      if (!aftermath && cursor.at(playback.positionBefore(end)).running().isEmpty()) {
        break;
      }
    }
    return end;
  }
}
