package cachescope.lesson;

import cachescope.sim.search.Outcome;
import java.util.List;
import java.util.Optional;

/** What a check found, with the race that it was of, so that its schedules can be played. */
public record Verdict(Race race, Outcome outcome) {
  /** The lines that play the shortest bad schedule, or if there is none, the first one listed. */
  public Optional<List<String>> example() {
    return outcome.shortest().or(() -> outcome.all().stream().findFirst()).map(race::lines);
  }
}
