package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Script;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Action;
import cachescope.system.strategy.Step;
import cachescope.system.strategy.StepChecker;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Strategies that nobody designed, so that no reduction can lean on the built-in ones. */
@Tag("long")
class RandomStrategiesTest {
  /** How many safe races, and how many unsafe ones, each property gets. */
  private static final int QUOTA = 4;

  /** Without its reductions the search walks every schedule, so the races must be small. */
  private static final BigInteger MOST_SCHEDULES = BigInteger.valueOf(600);

  private static final List<Lineup> LINEUPS =
      Stream.of(false, true)
          .flatMap(
              warm ->
                  Stream.of(
                      new Lineup(1, 1, warm),
                      new Lineup(2, 1, warm),
                      new Lineup(3, 0, warm),
                      new Lineup(0, 2, warm),
                      new Lineup(1, 2, warm)))
          .toList();

  private static final List<Set<Reduction>> FEWER =
      List.of(
          Set.of(),
          Set.of(Reduction.MERGE_STATES, Reduction.REMEMBER_RESULTS),
          Set.of(Reduction.SYMMETRY, Reduction.REMEMBER_RESULTS));

  private record Case(Race race, Question question, Outcome outcome) {}

  private static final List<Case> ALL = cases(new Random(3));

  @Test
  void theCountsAreTheSameWithTheReductionsOnAndOff() {
    for (Case each : ALL) {
      try (Context context = new Context(Engine.H2)) {
        Script.parse("race", 1, String.join("\n", each.race().setup()))
            .forEach(statement -> statement.command().run(context));
        for (Set<Reduction> reductions : FEWER) {
          Outcome plain =
              Search.run(
                  context.simulation(),
                  each.question(),
                  Limits.usual(),
                  reductions,
                  Progress.IGNORED);

          assertThat(counts(plain))
              .as("%s, %s, with %s", each.race(), each.question(), reductions)
              .isEqualTo(counts(each.outcome()));
        }
      }
    }
  }

  @Test
  void aScheduleThatIsPlayedByHandIsJudgedAsTheSearchJudgedIt() {
    for (Case each : ALL) {
      Stream<Schedule> good = each.outcome().all().stream().filter(it -> !it.bad());
      for (Schedule schedule :
          Stream.concat(each.outcome().shortest().stream(), good.reduce((a, b) -> b).stream())
              .toList()) {
        String script =
            String.join("\n", each.race().lines(schedule))
                + (schedule.bad() ? "\nexpect broken " : "\nexpect kept ")
                + each.question().criterion().word();

        assertThat(Played.script(script, Engine.HSQLDB).failures())
            .as(script)
            .hasSize(each.outcome().checkedNothing() ? 1 : 0)
            .allMatch(it -> it.contains("nothing was checked"));
      }
    }
  }

  private static List<Object> counts(Outcome outcome) {
    return List.of(
        outcome.ending(),
        outcome.schedules(),
        outcome.bad(),
        outcome.stuck(),
        outcome.shortest().map(it -> it.moves().size()),
        outcome.all());
  }

  private static List<Case> cases(Random random) {
    List<Case> cases = new ArrayList<>();
    for (Property property : Property.values()) {
      for (boolean safe : List.of(true, false)) {
        List<Case> found =
            Stream.generate(() -> draw(random, property))
                .limit(500)
                .filter(it -> it.outcome().safe() == safe)
                .filter(it -> it.outcome().schedules().compareTo(MOST_SCHEDULES) <= 0)
                .limit(QUOTA)
                .toList();
        assertThat(found).as("%s, safe: %s", property, safe).hasSize(QUOTA);
        cases.addAll(found);
      }
    }
    return cases;
  }

  private static Case draw(Random random, Property property) {
    Strategy base = any(random, Strategies.BUILT_IN);
    // A login runs the write steps too, and must get through them to leave a session to race over.
    List<Step> write =
        property == Property.LOGGED_OUT ? base.write() : mutated(random, base.write(), true);
    Strategy strategy =
        new Strategy("mine", Strategy.Shape.ASIDE, mutated(random, base.read(), false), write);
    Question question =
        new Question(
            property, new Faults(random.nextInt(2), Set.of(any(random, Move.Kind.FAULTS))));
    Race race = Race.of(strategy, any(random, LINEUPS), property, Engine.H2);
    return new Case(race, question, race.check(question, Progress.IGNORED));
  }

  /** Wholly random steps seldom fill a cache, so these are a working list after some edits. */
  private static List<Step> mutated(Random random, List<Step> base, boolean isWrite) {
    int edits = 1 + random.nextInt(3);
    while (true) {
      List<Step> steps = new ArrayList<>(base);
      for (int edit = 0; edit < edits; edit++) {
        if (random.nextBoolean()) {
          steps.remove(random.nextInt(steps.size()));
        }
        steps.add(
            random.nextInt(steps.size() + 1),
            new Step(
                any(random, List.of(Step.Guard.values())), any(random, List.of(Action.values()))));
      }
      if (StepChecker.check(steps, isWrite).isEmpty()) {
        return steps;
      }
    }
  }

  private static <T> T any(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
