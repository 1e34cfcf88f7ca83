package cachescope.sim.search;

import static cachescope.lesson.OwnLessons.assertHolds;
import static cachescope.lesson.OwnLessons.python;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.OwnLessons;
import cachescope.lesson.Playback;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Stop;
import cachescope.system.store.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks of a lesson's own code never claim more than they know. */
class OwnRulesTest {
  private static final String RULE = "def empty():\n    return cache.get('k') is None\n\n";

  private static Outcome check(String code, String race) {
    return OwnLessons.outcome(python(RULE + code) + race + "\ncheck empty()");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while not cache.add('k', 1): pass\n    cache.delete('k')",
        "while cache.get('k') is None: n += 1",
        "while cache.get('k') is None: [[n] * 9999 for i in range(9999)]",
        "send(f)",
        "for i in range(200): send(empty)"
      })
  void codeThatCouldGoOnForEverStopsACheckEarlyAtItsLine(String body) {
    Outcome outcome = check("def f():\n    n = 0\n    " + body, "crowd 2 A: f()");

    assertThat(outcome.ending()).isEqualTo(Outcome.Ending.RUNAWAY);
    assertThat(outcome.safe()).isFalse();
    assertThat(outcome.summary()).startsWith("Stopped early, at line 7 in f");
  }

  @Test
  void aBadScheduleIsStillFoundBesideALoop() {
    Outcome outcome =
        check(
            "def f():\n    while cache.get('k') is None: pass\n\ndef g():\n    cache.set('k', 1)",
            "start A: f()\nstart B: g()");

    assertThat(outcome.complete()).isFalse();
    assertThat(outcome.shortest().orElseThrow().label()).isEqualTo("B, A");
  }

  @Test
  void aRuleThatLooksElsewhereHasCheckedNothing() {
    String race =
        python(RULE + "def f():\n    cache.set('other', 1)") + "crowd 2 A: f()\ncheck empty()\n";

    assertThat(OwnLessons.outcome(race).summary()).startsWith("Nothing was checked: empty()");
    assertThat(
            OwnLessons.play(race + "expect bad 0\nfinish *\nexpect kept empty()", Engine.H2)
                .failures())
        .hasSize(2);
  }

  @Test
  void anErrorInSomeSchedulesIsNamedBesideTheCount() {
    assertThat(check("def f():\n    cache.set('k', cache.get('k') + 1)", "start A: f()").summary())
        .contains("0 of 1", "ends with an error in f, at “cache.set('k', cache.get('k') + 1)”");
  }

  @Test
  void anErrorInARequestIsAWarningAtItsLine() {
    assertThat(
            OwnLessons.play(python("def f():\n    while True: pass") + "f()\nf()", Engine.H2)
                .warnings())
        .singleElement()
        .asString()
        .contains("f() ends with an error at line 3", "while True: pass");
  }

  @Test
  void aWrongCountFails() {
    String race =
        python(RULE + "def f():\n    cache.set('k', 1)") + "crowd 3 A: f()\ncheck empty()\n";

    assertThat(OwnLessons.play(race + "expect bad 6\nexpect schedules 5", Engine.H2).failures())
        .singleElement()
        .asString()
        .contains("the count is 6");
  }

  @Test
  void repliesNameEveryRequestInAnOrderThatNoScheduleChanges() {
    assertHolds(
        python(
                """
                def f(n):
                    if n > 0:
                        send(f, n - 1)
                    return n

                def ordered():
                    return list(replies.items()) == [("B", 2), ("B.1", 1), ("B.1.1", 0), ("R", "none"), ("A", 1), ("A.1", 0)]
                """)
            + "start B: f(2)\n"
            + "start R: get-user 1\n"
            + "start A: f(1)\n"
            + "finish A\n"
            + "check ordered()\n"
            + "expect schedules 6\n"
            + "expect bad 0\n"
            + "finish *\n"
            + "expect kept ordered()");
  }

  @Test
  void aFaultCanDropAKeyThatTheCodeComesToOnlyLater() {
    // Before the first step, or between the two.
    assertHolds(
        python(
                "def put():\n"
                    + "    cache.set('k', 1)\n\n"
                    + "def f():\n"
                    + "    cache.get('j')\n"
                    + "    return cache.get('k')\n\n"
                    + "def hit():\n"
                    + "    return replies['A'] == 1")
            + "put()\nstart A: f()\ncheck hit() faults 1 evict\nexpect schedules 3\nexpect bad 2");
  }

  @Test
  void aRuleShowsItsDocstringAndTheValuesThatBrokeIt() {
    Playback playback =
        OwnLessons.play(
            python(
                    "def f():\n"
                        + "    cache.set('k', 1)\n\n"
                        + "def two():\n"
                        + "    'Both are counted.'\n"
                        + "    return cache.get('k') == len(replies)")
                + "crowd 2 A: f()\nchallenge two()\nfinish *",
            Engine.H2);
    Stop last = playback.stops().get(playback.stops().size() - 1);

    Ruling ruling = RaceNotes.ruling(playback, last).orElseThrow();

    assertThat(ruling.rule().title()).isEqualTo("Both are counted.");
    assertThat(ruling.evidence()).isEqualTo("cache.get('k') is 1; len(replies) is 2");
    assertThat(RaceNotes.challenge(playback, last).orElseThrow().met()).isTrue();
    assertThat(RaceNotes.ruling(playback, playback.stops().get(0))).isEmpty();
  }

  @Test
  void aWatchedRuleDoesNotJudgeTheRepliesOfALaterRace() {
    String lagging =
        python(
                """
                def save():
                    return db.execute("UPDATE users SET name = 'Grace'")

                def saved():
                    return replies["U"] == 1\
                """)
            + "given user 1 Ada\n"
            + "add replica copy of db\n"
            + "start U: save()\n"
            + "watch saved()\n"
            + "finish U\n";
    Playback alone = OwnLessons.play(lagging + "deliver all", Engine.H2);
    Playback overtaken = OwnLessons.play(lagging + "get-user 1\ndeliver all", Engine.H2);

    assertThat(alone.stops()).anyMatch(stop -> RaceNotes.ruling(alone, stop).isPresent());
    assertThat(overtaken.stops()).allMatch(stop -> RaceNotes.ruling(overtaken, stop).isEmpty());
  }
}
