package cachescope.lesson;

import static cachescope.lesson.OwnLessons.assertHolds;
import static cachescope.lesson.OwnLessons.python;
import static cachescope.lesson.OwnLessons.sql;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.State;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each call of a lesson's own code gives. */
class OwnOperationsTest {
  private static final String TABLES =
      sql(
          """
          -- Names that one engine or the other reserves.
          CREATE TABLE items (id INT PRIMARY KEY, value TEXT, key BOOLEAN DEFAULT FALSE,
                              库存 BIGINT NOT NULL DEFAULT 0 CHECK (库存 >= 0));
          INSERT INTO items (id, value) VALUES (3, 'c'), (1, NULL), (2, ''), (4, '''''');
          CREATE TABLE log (what VARCHAR(10));
          """);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          [cache.set(1, v) and cache.get('1') for v in [5, '5', '', None, True, [1, ('a',)], {1: 'x'}]] => [5, '5', '', None, True, [1, ('a',)], {1: 'x'}]
          [cache.add('k', 1), cache.add('k', 2), cache.get('k'), cache.delete('k'), cache.delete('k')] => [True, False, 1, True, False]
          [cache.incr('k'), cache.set('k', 1), cache.incr('k', 5), cache.decr('k', n=9)] => [None, True, 6, 0]
          [cache.set('k', 18446744073709551615), cache.incr('k', 2)] => [True, 1]
          [cache.set('k', 'a'), cache.incr('k')] => error
          [cache.gets('k'), cache.cas('k', 1, None)] => [(None, None), False]
          [cache.set('k', 1), cache.cas('k', 2, cache.gets('k')[1]), cache.get('k')] => [True, True, 2]
          [cache.set('k', 1), cache.cas('k', 2, [cache.gets('k')[1], cache.set('k', 1)][0])] => [True, False]
          [cache.set('j', 1), cache.set('k', 1), cache.gets('k')[0], cache.cas('k', 2, cache.gets('j')[1])] => [True, True, 1, False]
          [cache.set('k', 'a'), cache.delete_if('k', 'b'), cache.delete_if('k', 'a')] => [True, False, True]
          [cache.set_lease('k', 1), cache.get_lease('k'), cache.set_lease('k', 2), cache.get('k')] => [False, None, True, 2]
          cache.get('a b') => error
          cache.set('k', 1, ttl=-1) => error
          db.query('SELECT id, value, key FROM items') => [[1, None, False], [2, '', False], [3, 'c', False], [4, "''", False]]
          db.query('select value from items order by value desc limit ? offset 2', 5) => [[''], [None]]
          [db.query('SELECT id FROM items LIMIT 0'), db.one('SELECT id FROM items WHERE id = 9')] => [[], None]
          db.query('SELECT key, COUNT(*) n, SUM(id) / 4 FROM items GROUP BY key HAVING COUNT(*) > 1') => [[False, 4, 2]]
          db.query('SELECT a.id FROM items a JOIN items b ON b.id = a.id + ? WHERE b.value LIKE ?', 1, 'c%') => [[2]]
          [db.execute('UPDATE items SET id = id + 1'), db.query('SELECT id FROM items')] => [4, [[2], [3], [4], [5]]]
          db.execute('INSERT INTO items (id) VALUES (9), (1)') + db.one('SELECT COUNT(*) FROM items') => 4
          db.execute('UPDATE items SET 库存 = 库存 - 1') => error
          [db.execute('UPDATE items SET key = ?, value = ? WHERE id = 3', True, None), db.query('SELECT * FROM items WHERE key')] => [1, [[3, None, True, 0]]]
          [db.execute('INSERT INTO log VALUES (?)', 'x'), db.execute("INSERT INTO log VALUES ('x'), ('?')"), db.execute('DELETE FROM log WHERE what = ?', 'x'), db.query('SELECT * FROM log')] => [1, 2, 2, [['?']]]
          db.execute('INSERT INTO log VALUES (?)', 'x' * 11) => error
          [db.begin(), db.execute('DELETE FROM items'), db.one('SELECT COUNT(*) FROM items'), db.rollback(), db.one('SELECT COUNT(*) FROM items')] => [None, 4, 0, None, 4]
          db.query('SELECT * FROM items WHERE id > 2 ORDER BY id DESC LIMIT 1 FOR UPDATE') => [[4, "''", False, 0]]
          db.commit() => error
          db.one('SELECT id FROM items WHERE value = ?', "' OR 1 = 1 --") => None
          """)
  void aCallGivesTheSameOnBothEngines(String expression, String reply) {
    assertHolds(
        TABLES
            + python("def f():\n    return " + expression)
            + "f()\n"
            + Words.line("expect", "reply", reply));
  }

  @Test
  void anEntryExpiresAfterItsSecondsAndCountingDoesNotRenewIt() {
    assertHolds(
        python(
                "def put():\n"
                    + "    cache.set('k', 0, ttl=10)\n\n"
                    + "def count():\n"
                    + "    return cache.incr('k')")
            + "put()\nwait 9s\ncount()\nexpect reply 1\nwait 1s\ncount()\nexpect reply None");
  }

  @Test
  void aFaultRollsBackAndFreesLocks() {
    assertHolds(
        TABLES
            + python(
                """
                def spoil():
                    cache.lock("k")
                    db.begin()
                    db.execute("DELETE FROM items")
                    return None + 1
                """)
            + "spoil()\nexpect reply error\nexpect rows items 4\nspoil()\nexpect reply error");
  }

  @Test
  void aRequestKeepsTheDefsThatItStartedWith() {
    assertHolds(
        python("def f():\n    cache.get('k')\n    return g()\n\ndef g():\n    return 1")
            + "start A: f()\n"
            + python("def g():\n    return 2")
            + "f()\nexpect reply 2\nfinish A\nexpect reply 1");
  }

  @Test
  void anEntryThatHoldsAQuerysAnswerIsStaleWhenTheQueryGivesAnother() {
    String lesson =
        TABLES
            + python(
                """
                def fill():
                    count = db.one("SELECT COUNT(*) FROM items")
                    cache.set("count", count)
                    cache.set("user:1", 2 + 2)

                def clear():
                    db.execute("DELETE FROM items")
                """)
            + "fill()\nexpect fresh count\nclear()\nexpect stale count\n";
    assertHolds(lesson);

    Playback playback = OwnLessons.play(lesson + "expect fresh user:1", Engine.H2);

    assertThat(Played.end(playback).divergences()).containsOnlyKeys("count");
    assertThat(playback.failures()).singleElement().asString().contains("only a rule can judge it");
  }

  @Test
  void aCardHoldsItsVariablesAndABuiltInReaderItsRow() {
    State state =
        Played.end(
            OwnLessons.play(
                python(
                        "def f(id):\n"
                            + "    name = db.one('SELECT name FROM users WHERE id = ?', id)\n"
                            + "    cache.set(id, name)")
                    + "given user 1 Ada\n"
                    + "start A: f(1)\n"
                    + "start R: get-user 1\n"
                    + "step A\n"
                    + "step R\n"
                    + "step R",
                Engine.H2));

    assertThat(state.cards().stream().map(Card::held))
        .containsExactly(List.of(new Held("name", "'Ada'")), List.of(new Held("row", "Ada")));
  }

  @Test
  void aRequestThatFailsStillShowsWhatItHeld() {
    State state =
        Played.end(
            OwnLessons.play(
                python("def f():\n    n = cache.get('k')\n    return n + 1") + "f()", Engine.H2));

    assertThat(state.cards().get(0).held()).containsExactly(new Held("n", "None"));
  }

  @Test
  void aDeadlockIsShownAndThenOneSideIsAborted() {
    String race =
        sql("CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, 0), (2, 0)")
            + python(
                """
                def both(a, b):
                    db.begin()
                    for id in [a, b]:
                        db.execute("UPDATE t SET n = n + 1 WHERE id = ?", id)
                    db.commit()
                    return "ok"

                def all_done():
                    return "error" not in list(replies.values())
                """)
            + "start A: both(1, 2)\nstart B: both(2, 1)\n";
    String crossed = race + "step *\nstep *\n";

    assertHolds(
        crossed
            + "step *\n"
            + "expect blocked A\n"
            + "expect blocked B\n"
            + "expect broken deadlock\n"
            + "step B\n"
            + "expect reply error\n"
            + "finish A\n"
            + "expect reply ok");
    assertHolds(
        crossed
            + "finish *\n"
            + "expect reply ok\n"
            + "expect broken deadlock\n"
            + "expect broken all_done()\n"
            + "sql SELECT SUM(n) FROM t\n"
            + "expect answer 2");
    // Either request may begin and take its first row in 6 orders, and either may then be aborted.
    assertHolds(
        race
            + "check deadlock\n"
            + "expect bad 6\n"
            + "check all_done()\n"
            + "expect bad 12\n"
            + "play shortest\n"
            + "expect broken all_done()");
  }

  @Test
  void aSandboxWithCodeIsSavedAndResumedWhole() {
    try (Sandbox sandbox = new Sandbox("Mine", List.of(), Engine.H2)) {
      sandbox.run(
          TABLES
              + python(
                  "def f(a):\n"
                      + "    # ``` in a comment\n"
                      + "    return a + str(db.one('SELECT COUNT(*) FROM items'))"));
      sandbox.run("start  A:f( 'x # y' )  # a comment\nfinish A");

      Lesson saved = LessonParser.parseRecord("kept.md", "", sandbox.markdown());

      try (Sandbox resumed = Sandbox.resume(saved, new Backend(Engine.HSQLDB, Optional.empty()))) {
        assertThat(resumed.markdown()).isEqualTo(sandbox.markdown());
        assertThat(Played.end(resumed.playback()).cards().get(0).reply().orElseThrow().text())
            .isEqualTo("x # y4");
      }
    }
  }
}
