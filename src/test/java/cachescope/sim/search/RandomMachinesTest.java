package cachescope.sim.search;

import static cachescope.lesson.OwnLessons.python;
import static cachescope.lesson.OwnLessons.sql;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.OwnLessons;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.sim.Simulation;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.python.Invocation;
import cachescope.system.store.Engine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Machines and requests that nobody designed, so that no reduction can lean on the usual ones. */
class RandomMachinesTest {
  private static final int RACES = Integer.getInteger("races", 24);

  /** Without its reductions the search walks every schedule, so the races must be small. */
  private static final BigInteger MOST_SCHEDULES = BigInteger.valueOf(1500);

  private static final List<String> MACHINES =
      List.of(
          "use caches c1 c2",
          "use shards a b",
          "add replica copy of db",
          "add replica copy of db\nuse reads replicas",
          "add replica r1 of db\nadd replica r2 of db\nuse reads replicas",
          "use shards a b c\nuse copies 2",
          "split t home",
          "add shard b\nremove shard db",
          "use caches c1 c2\nkill c1\nuse capacity 1");
  private static final List<String> LINES =
      List.of(
          "v = cache.get('k') or 0",
          "cache.set('k', v + 1)",
          "cache.add('j', v)",
          "cache.delete('k')",
          "cache.incr('k')",
          "v = 1 if cache.cas('k', v + 2, cache.gets('k')[1]) else 0",
          "cache.lock('k')",
          "cache.get_lease('k') or cache.set_lease('k', v)",
          "v = db.one('SELECT n FROM t WHERE id = 1')",
          "v = db.one('SELECT n FROM t WHERE id = 1 FOR UPDATE')",
          "db.execute('UPDATE t SET n = ? WHERE id = 1', v + 1)",
          "db.execute('INSERT INTO bag VALUES (1)')",
          "db.execute('DELETE FROM bag WHERE a = 1')",
          "local.set('k', v)",
          "send(forget, on='s2')");
  private static final List<String> RULES =
      List.of(
          "cache.get('k') in [None, db.one('SELECT n FROM t WHERE id = 1')]",
          "db.one('SELECT COUNT(*) FROM bag') + db.one('SELECT SUM(n) FROM t') < 2",
          "list(replies.values()).count(0) != 1",
          "local.on('s1').get('k') == cache.get('k')");
  private static final List<Set<Reduction>> FEWER =
      List.of(
          Set.of(),
          Set.of(Reduction.MERGE_STATES, Reduction.REMEMBER_RESULTS),
          Set.of(Reduction.SYMMETRY, Reduction.REMEMBER_RESULTS));

  @Test
  void theReductionsChangeNoCountAndSchedulesReplayAsTheyWereJudged() {
    Random random = new Random(8);
    Set<Move.Kind> moves = EnumSet.noneOf(Move.Kind.class);
    int bad = 0;
    for (int done = 0; done < RACES; ) {
      String race = race(random);
      try (Context context = OwnLessons.run(race, Engine.H2)) {
        Question question = question(random, context, done);
        Outcome outcome = attempt(context, question);
        if (outcome == null
            || !outcome.complete()
            || outcome.schedules().compareTo(MOST_SCHEDULES) > 0) {
          continue;
        }
        for (Set<Reduction> reductions : FEWER) {
          assertThat(
                  counts(
                      Search.run(
                          context.simulation(),
                          question,
                          Limits.usual(),
                          reductions,
                          Progress.IGNORED)))
              .as("%s%n%s with %s", race, question, reductions)
              .isEqualTo(counts(outcome));
        }
        List<Schedule> sample = new ArrayList<>(outcome.all());
        Collections.shuffle(sample, random);
        Stream.concat(outcome.shortest().stream(), sample.stream().limit(2))
            .forEach(it -> replay(race, question, it));
        outcome.shortest().ifPresent(sample::add);
        sample.forEach(schedule -> schedule.moves().forEach(move -> moves.add(move.kind())));
        bad += outcome.bad().signum();
        done++;
      }
    }
    assertThat(bad).isBetween(RACES / 8, RACES * 7 / 8);
    assertThat(moves)
        .contains(Move.Kind.DELIVER, Move.Kind.MOVE, Move.Kind.KILL)
        .anyMatch(Move.Kind::recovers);
  }

  /** Null for faults that these machines cannot have, or a transaction over two shards. */
  private static @Nullable Outcome attempt(Context context, Question question) {
    try {
      return Search.run(context.simulation(), question, Limits.of(2000), Progress.IGNORED);
    } catch (InputException refused) {
      assertThat(refused).hasMessageMatching(".*(needs a replica|rows of one shard).*");
      return null;
    }
  }

  private static void replay(String race, Question question, Schedule schedule) {
    try (Context context = OwnLessons.run(race, Engine.H2)) {
      Referee referee = new Referee(context.simulation());
      int before = context.simulation().trace().steps();
      Script.parse("moves", 1, String.join("\n", RaceLines.of(schedule)))
          .forEach(it -> it.command().run(context));

      String story = race + "\n" + question + "\n" + schedule.label();
      assertThat(context.simulation().trace().steps() - before)
          .as(story)
          .isEqualTo(schedule.moves().size());
      assertThat(referee.isOver(question.criterion())).as(story).isTrue();
      assertThat(referee.breach(question.criterion()).isPresent())
          .as(story)
          .isEqualTo(schedule.bad());
      Simulation run = context.simulation();
      for (SqlTable table : List.of(run.catalogue().table("t"), run.catalogue().table("bag"))) {
        assertThat(
                run.state().rows(table).values().stream()
                    .map(row -> table.cellsOf(row, table.columns())))
            .as("the trace's %s after %s", table, story)
            .containsExactlyInAnyOrderElementsOf(
                run.world().read(Sql.of(table, "SELECT * FROM " + table.sqlName())));
      }
    }
  }

  private static String race(Random random) {
    String code =
        def("f", random)
            + def("g", random)
            + "def forget():\n    local.delete('k')\n\ndef rule():\n    return "
            + any(random, RULES);
    List<String> requests = List.of("f()", "f()", "g()", "get-user 1", "set-user 1 name Grace");
    String first = any(random, requests);
    return "use servers s1 s2\ngiven user 1 Ada\n"
        + sql(
            "CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, 0); CREATE TABLE"
                + " bag (a INT)")
        + python(code)
        + any(random, List.of("", "cache set k 0\n", "get-user 1\n"))
        + any(random, MACHINES)
        + ("\nstart A: "
            + first
            + "\nstart B: "
            + (random.nextBoolean() ? first : any(random, requests)));
  }

  private static String def(String name, Random random) {
    List<String> lines = new ArrayList<>(List.of(any(random, LINES), any(random, LINES)));
    if (random.nextInt(4) == 0) {
      lines.add(0, "db.begin()");
      lines.add("db.commit()");
    }
    return "def "
        + name
        + "():\n    v = 0\n    "
        + String.join("\n    ", lines)
        + "\n    return v\n\n";
  }

  private static Question question(Random random, Context context, int turn) {
    Criterion criterion =
        random.nextInt(3) == 0
            ? any(random, List.of(Property.values()))
            : new Rule(context.program(), Invocation.parse("rule()"));
    List<Faults> faults =
        List.of(
            Faults.NONE,
            new Faults(1, Set.of(any(random, Move.Kind.FAULTS))),
            new Faults(2, Set.of(Move.Kind.KILL, Move.Kind.REVIVE)),
            new Faults(2, Set.of(Move.Kind.KILL, Move.Kind.FAILOVER)));
    return new Question(criterion, faults.get(turn % faults.size()));
  }

  private static List<Object> counts(Outcome outcome) {
    return List.of(
        outcome.ending(),
        outcome.schedules(),
        outcome.bad(),
        outcome.stuck(),
        outcome.shortest().map(it -> it.moves().size()),
        Set.copyOf(outcome.all()));
  }

  private static <T> T any(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
