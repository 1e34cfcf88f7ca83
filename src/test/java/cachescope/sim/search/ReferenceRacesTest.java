package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.Reference;
import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The search against counts made by brute force, whose verdicts SPIN confirms. */
class ReferenceRacesTest {
  @Test
  void allSixtyRowsMatchAndEachCounterexampleEndsStaleOnBothEngines() throws IOException {
    List<List<String>> rows = Reference.rows("reference/races.tsv");

    assertThat(rows).hasSize(60);
    for (List<String> row : rows) {
      Race race = race(row);
      Outcome outcome = race.check(Question.ENDS_STALE, Progress.IGNORED);

      assertThat(outcome.complete()).isTrue();
      assertThat(
              List.of(
                  outcome.schedules().toString(),
                  outcome.bad().toString(),
                  outcome.shortest().map(it -> String.valueOf(it.moves().size())).orElse("-")))
          .as("%s", row)
          .isEqualTo(row.subList(4, 7));
      outcome
          .shortest()
          .ifPresent(
              schedule ->
                  Played.assertHolds(
                      String.join("\n", race.lines(schedule))
                          + "\nexpect stale user:1\nexpect broken ends-stale"));
    }
  }

  private static Race race(List<String> row) {
    return Race.of(
        Choices.pick("strategy", row.get(0), Strategies.BUILT_IN, Strategy::name),
        new Lineup(
            Integer.parseInt(row.get(2)), Integer.parseInt(row.get(3)), row.get(1).equals("warm")),
        Property.ENDS_STALE,
        Engine.H2);
  }
}
