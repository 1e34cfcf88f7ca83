package cachescope.lesson;

import cachescope.lesson.command.View;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Schedule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a check found, with the race that it was of, so that its schedules can be played. */
public record Verdict(Race race, Outcome outcome) {
  /** The lines that play the shortest bad schedule, or if there is none, the first one listed. */
  public Optional<List<String>> example() {
    return outcome
        .shortest()
        .or(() -> outcome.all().stream().findFirst())
        .map(it -> race.lines(it, outcome.question().criterion()));
  }

  /** The lines that play one of its schedules after the race's setup, in a view that has steps. */
  public List<String> moves(Schedule schedule) {
    List<String> lines = race.lines(schedule, outcome.question().criterion());
    boolean ofChecks =
        race.setup().stream()
            .filter(line -> line.startsWith("show "))
            .reduce((earlier, later) -> later)
            .equals(Optional.of("show " + View.SCHEDULES.word()));
    return Stream.concat(
            Stream.of("show " + View.PATH.word()).filter(line -> ofChecks),
            lines.stream().skip(race.setup().size()))
        .toList();
  }
}
