package cachescope.sim.search;

import static cachescope.lesson.OwnLessons.assertHolds;
import static cachescope.lesson.OwnLessons.python;
import static cachescope.lesson.OwnLessons.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.lesson.Lineup;
import cachescope.lesson.OwnLessons;
import cachescope.lesson.Playback;
import cachescope.lesson.RaceNotes;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks, transactions and a lesson's own tables, on more machines than one of each. */
class MachineSearchTest {
  private static final String MANY = "use shards a b c\nuse caches c1 c2\n";
  private static final String STOCK =
      sql(
          "CREATE TABLE stock (id INT PRIMARY KEY, n INT); INSERT INTO stock VALUES (1, 1), (2, 1),"
              + " (3, 1), (4, 1), (5, 1), (6, 1)");
  private static final String BUY =
      python(
          """
          def buy(id, lock):
              db.begin()
              n = db.one("SELECT n FROM stock WHERE id = ?" + lock, id)
              db.execute("UPDATE stock SET n = ? WHERE id = ?", n - 1, id)
              db.commit()
              cache.delete(id)

          def sold():
              return db.one("SELECT SUM(n) FROM stock") == 6 - len(replies)
          """);

  static Stream<String> races() {
    return Stream.concat(
        Strategies.BUILT_IN.stream()
            .map(
                it ->
                    String.join("\n", new Lineup(2, 2, false).onProfile(it))
                        + "\ncheck ends-stale faults 1"),
        Stream.of("", " FOR UPDATE")
            .map(lock -> STOCK + BUY + "crowd 2 B: buy(3, '" + lock + "')\ncheck sold() faults 1"));
  }

  @ParameterizedTest
  @MethodSource("races")
  void aRaceOnOneKeyHasTheSameCountsOnOneDatabaseAsOnShardsAndNodes(String race) {
    Outcome one = OwnLessons.outcome(race);
    Outcome many = OwnLessons.outcome(MANY + race);

    assertThat(one.complete()).isTrue();
    assertThat(List.of(many.schedules(), many.bad(), many.stuck(), many.ending()))
        .isEqualTo(List.of(one.schedules(), one.bad(), one.stuck(), one.ending()));
  }

  @Test
  void theCheckFindsTheWriteThatAFailoverLoses() {
    String race = "given user 1 Ada\nadd replica copy of db\nstart W: set-user 1 name Grace\n";

    assertThat(
            OwnLessons.outcome(race + "check lost-write faults 2 kill failover")
                .shortest()
                .orElseThrow()
                .label())
        .isEqualTo("W, W, kill db, failover db");
    assertHolds(
        race
            + "check lost-write faults 2\n"
            + "expect bad 0\n"
            + "check lost-write faults 2 kill failover\n"
            + "play shortest\n"
            + "expect lost 1\n"
            + "expect broken lost-write");
  }

  @Test
  void theCheckFindsTheOldValueOnANodeThatCameBack() {
    assertHolds(
        """
        use caches c1 c2
        given user 1 Ada
        get-user 1
        start W: set-user 1 name Grace
        check ends-stale faults 2 kill
        expect bad 0
        check ends-stale faults 2 kill revive
        expect shortest 4
        play shortest
        expect stale user:1
        """);
  }

  @Test
  void aChallengeWaitsForTheFaultThatBringsANodeBack() {
    Playback playback =
        OwnLessons.play(
            "use caches c1\n"
                + "add cache c2\n"
                + "kill c2\n"
                + "given user 1 Ada\n"
                + "get-user 1\n"
                + "revive c2\n"
                + "get-user 1\n"
                + "start W: set-user 1 name Grace\n"
                + "challenge ends-stale faults 4 kill revive\n"
                + "kill c1\n"
                + "kill c2\n"
                + "finish W\n"
                + "revive c1\n"
                + "revive c2",
            Engine.H2);

    assertThat(
            RaceNotes.challenge(playback, playback.stops().get(playback.stops().size() - 1))
                .orElseThrow()
                .met())
        .isTrue();
  }

  @Test
  void eachStepOfAMigrationIsAMove() {
    // The key's copy and switch fall anywhere among the writer's two steps.
    assertHolds(
        "given user 1 Ada\n"
            + "split users home\n"
            + "start W: set-user 1 name Grace\n"
            + "check lost-write\n"
            + "expect schedules 6\n"
            + "expect bad 0");
  }

  @Test
  void aTransactionDiesWithItsMachine() {
    assertHolds(
        STOCK
            + BUY
            + "start A: buy(1, '')\n"
            + "run A until db.commit\n"
            + "kill db\n"
            + "revive db\n"
            + "finish A\n"
            + "expect reply error\n"
            + "sql SELECT SUM(n) FROM stock\n"
            + "expect answer 6");
  }

  @Test
  void ownTablesAreShardedByTheirFirstColumnAndReplicated() {
    assertHolds(
        "use scheme modulo\n"
            + sql(
                "CREATE TABLE log (who INT, what TEXT); INSERT INTO log VALUES (1, 'x'), (1, 'x'),"
                    + " (2, NULL)")
            + python(
                """
                def note(who):
                    db.execute("INSERT INTO log (what, who) VALUES ('x', ?)", who)
                    return [db.on(it).one("SELECT COUNT(*) FROM log") for it in ["a", "b", "copy"]]
                """)
            + "use shards a b\n"
            + "add replica copy of b\n"
            + "expect holders log 2 a\n"
            + "note(1)\n"
            + "expect reply [1, 3, 2]\n"
            + "expect lag copy 1\n"
            + "deliver\n"
            + "note(2)\n"
            + "expect reply [2, 3, 3]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          db.one("SELECT COUNT(*) FROM stock") => does not say which shard
          db.one("SELECT n FROM stock WHERE id = 1 OR id = 2") => does not say which shard
          db.one("SELECT n FROM stock WHERE n BETWEEN 0 AND id = 1") => stock
          db.one("SELECT n FROM stock JOIN users USING (id) WHERE id = 1") => joins are on several shards
          db.execute("UPDATE stock SET id = 8 WHERE id = 1") => belongs on another shard
          db.execute("INSERT INTO stock VALUES (7, 0), (8, 0)") => belongs on another shard
          db.execute("INSERT INTO users (id, name, username) VALUES (1, 'a', 'a')") => whether username is unique
          [db.begin(), db.execute("DELETE FROM stock WHERE id = 1"), db.execute("DELETE FROM stock WHERE id = 2")] => Keep a transaction to the rows of one shard
          """)
  void aStatementThatCannotBeRoutedSaysWhy(String call, String reason) {
    String lesson =
        "use scheme modulo\nuse shards a b\n" + STOCK + python("def f():\n    " + call) + "f()";

    assertThatThrownBy(() -> OwnLessons.run(lesson, Engine.H2))
        .hasMessageStartingWith("script:8: ")
        .hasMessageContaining(reason);
  }
}
