package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.Reference;
import cachescope.sim.cluster.Blueprint;
import cachescope.sim.trace.Event;
import cachescope.system.store.Engine;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs in which a wrong answer would look like a right one. */
class MisleadingResultsTest {
  private static final String BLOCKED =
      """
      given users 2
      use strategy lease-and-wait
      start R: get-user 1
      step R
      crash R
      get-user 2
      get-user 1
      """;

  @ParameterizedTest
  @CsvSource({"two-edits.md, H2", "two-edits.md, HSQLDB", "average.md, H2", "average.md, HSQLDB"})
  void theLessonsExpectationsHold(String name, Engine engine) {
    Playback playback = fault(name, engine);
    assertThat(playback.checks()).isNotEmpty();
    assertThat(playback.failures()).isEmpty();
  }

  @Test
  void anEditKeepsAQueuedOneWhoseEntryWasEvicted() {
    Played.assertHolds(
        """
        given user 1 Ada
        use strategy write-behind
        set-user 1 city Paris
        evict user:1
        set-user 1 name Grace
        wait 6s
        sql SELECT name, city FROM users
        expect answer Grace Paris
        expect kept lost-write
        """);
  }

  @Test
  void sixtyThreeShardsAndACacheAreWithinTheLimit() {
    assertThat(Played.end(fault("many-shards.md", Engine.H2)).machines().topology().machines())
        .hasSize(64);
  }

  @Test
  void sixtyFourShardsAndACacheAreNot() {
    String names =
        IntStream.range(0, Blueprint.MOST_MACHINES)
            .mapToObj(n -> "S" + n)
            .collect(Collectors.joining(" "));
    assertThatThrownBy(() -> Played.end("use shards " + names)).hasMessageContaining("64 machines");
  }

  @Test
  void anOlderReplyDoesNotAnswerForARequestThatWaits() {
    assertThat(fault("other-reply.md", Engine.H2).failures())
        .singleElement()
        .asString()
        .contains("\"get-user 1\" is still waiting");
  }

  @Test
  void norDoesAnOlderGet() {
    assertThat(Played.script(BLOCKED + "expect miss", Engine.H2).failures())
        .singleElement()
        .asString()
        .contains("\"get-user 1\" is still waiting");
  }

  @Test
  void aLaterReplyCountsAndSoDoesTheWaitersOwn() {
    Played.assertHolds(
        BLOCKED
            + "get-user 2\n"
            + "expect hit\n"
            + "expect reply Linus\n"
            + "wait 10s\n"
            + "expect miss\n"
            + "expect reply Ada");
  }

  @ParameterizedTest
  @CsvSource({
    "use strategy write-behind, use sessions cache",
    "use sessions database, use strategy write-behind"
  })
  void aStrategyThatSessionsDoNotUseIsPointedOut(String first, String second) {
    Playback playback = Played.script(first + "\n" + second, Engine.H2);
    String caveat = "write-behind applies to profiles only";
    assertThat(playback.warnings())
        .singleElement()
        .asString()
        .startsWith("test.md:3: ")
        .contains(caveat);
    assertThat(((Event.Prepared) playback.trace().moments().get(1).event()).sentence())
        .contains(caveat);
  }

  @Test
  void withNoStrategyChosenThereIsNothingToPointOut() {
    assertThat(Played.script("use sessions cache", Engine.H2).warnings()).isEmpty();
  }

  @Test
  void theSeventySecondByteOfAPasswordCounts() {
    String start = "p".repeat(71);
    Played.assertHolds(
        "register ada %1$sa\nlogin ada %1$sb\nexpect reply denied\nlogin ada %1$sa\nexpect reply ok"
            .formatted(start));
  }

  /** The counts are from a separate model of the ring, in Python. */
  @Test
  void theKeysOnWhichTwoRingsDisagreeAreCounted() {
    String script =
        """
        ring new 4
        ring points 120
        ring keys 600 user:
        ring compare hashed 160
        ring keys 400 user:
        expect ring-differ 187
        ring add E
        expect ring-differ 204
        ring compare hashed 120
        expect ring-differ 0%
        """;
    Played.assertHolds(script);
    assertThat(Played.transcript(Played.script(script, Engine.H2)))
        .anyMatch(line -> line.contains("disagree on 187 of 1,000 keys"));
  }

  private static Playback fault(String name, Engine engine) {
    return Runner.play(LessonFiles.read(Reference.file("faults/" + name)), engine);
  }
}
