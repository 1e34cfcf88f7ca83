package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.export.Typefaces;
import cachescope.lesson.command.Script;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.trace.Trace;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TwinTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final String STARTS = "start R: get-user 1\nstart W: set-user 1 name Grace\n";
  private static final String SLOW_READER = "step R\nstep R\nstep W\nstep W\nstep R\n";

  private static final String LIKES =
      """
      ```python run
      def like(key):
          n = cache.get(key)
          cache.set(key, n + 1)
      def reset(key):
          cache.set(key, 0)
      def counted(key):
          return cache.get(key) == len(replies)
      ```
      ```python run
      def like(key):
          cache.incr(key)
      ```
      """;

  private static Playback play(String lines) {
    try (Sandbox sandbox = new Sandbox("Test", List.of(), Engine.H2)) {
      sandbox.run("given user 1 Ada\n" + lines);
      return sandbox.playback();
    }
  }

  private static Playback rematch(Playback first, String command) {
    Rematch again =
        Rematch.of(
                first,
                first.stops().get(first.stops().size() - 1),
                Script.parse("test", 1, command).get(0))
            .orElseThrow();
    try (Sandbox sandbox = new Sandbox("Again", again.setup(), Engine.H2)) {
      sandbox.run(String.join("\n", again.moves()));
      return sandbox.playback();
    }
  }

  /** "BAD 1 of 10" for each side of the last comparison. */
  private static List<String> scores(Playback playback) {
    Comparison last = playback.comparisons().get(playback.comparisons().size() - 1);
    return Stream.of(last.own(), last.other())
        .map(
            side ->
                side.resultAfter(Integer.MAX_VALUE).map(Enum::name).orElse("open")
                    + " "
                    + side.counts().map(Outcome::brief).orElse(""))
        .toList();
  }

  private static String counts(Strategy strategy) {
    return Race.of(strategy, new Lineup(1, 1, false), Property.ENDS_STALE, Engine.H2)
        .check(Question.ENDS_STALE, done -> {})
        .brief();
  }

  @Test
  void aLeaseBeatsTheScheduleThatBeatWriteThenDelete() {
    assertThat(
            scores(rematch(play(STARTS + SLOW_READER), "compare strategy write-then-delete-lease")))
        .containsExactly("BAD 1 of 10", "GOOD 0 of 10");
  }

  @Test
  void eachStrategyComesToAnEndAndHasTheCountsOfItsOwnRace() {
    for (Strategy strategy : Strategies.BUILT_IN) {
      Playback playback = play("compare strategy " + strategy.name() + "\n" + STARTS + SLOW_READER);

      boolean stale =
          playback
              .comparisons()
              .get(0)
              .twin()
              .stateAt(playback.comparisons().get(0).twin().moments().size())
              .isStale("user:1");
      assertThat(scores(playback).get(1))
          .as(strategy.name())
          .isEqualTo((stale ? "BAD " : "GOOD ") + counts(strategy));
    }
  }

  @Test
  void theTwinBeginsWhereTheLessonStandsWhateverWasComparedBefore() {
    Playback playback =
        play(
            "compare strategy write-then-delete-lease\n"
                + STARTS
                + SLOW_READER
                + "compare strategy delete-then-write\nget-user 1");

    Trace twin = playback.comparisons().get(1).twin();
    assertThat(twin.stateAt(twin.moments().size()).isStale("user:1")).isTrue();
  }

  @Test
  void aTimeToLiveLeavesTheCountsAndHealsTheEntryWhenItHasPassed() {
    Playback playback = rematch(play(STARTS + SLOW_READER), "compare ttl 5s");

    assertThat(scores(playback)).containsExactly("BAD 1 of 10", "GOOD 1 of 10");
    assertThat(playback.comparisons().get(0).other().results().values())
        .containsExactly(Comparison.Result.BAD, Comparison.Result.GOOD);
  }

  @Test
  void anEarlierVersionOfTheCodeIsJudgedByTheSameRule() {
    Playback fixed =
        play(LIKES + "reset(\"a\")\nstart A: like(\"a\")\nstart B: like(\"a\")\nstep A\nstep B");

    assertThat(scores(rematch(fixed, "compare code 1")))
        .containsExactly("GOOD 0 of 2", "BAD 4 of 6");
  }

  @Test
  void aStrategyThatIsChosenDuringARaceIsSaidNotToApplyAndIsOffered() {
    Playback playback = play(STARTS + "step R\nuse strategy write-then-delete-lease");
    Storyboard board = new Storyboard(new Tour(playback, Optional.empty()));
    Drawing stage =
        board.stage(
            board.tour().stops().size() - 1,
            Storyboard.LEAST_WIDTH,
            Storyboard.LEAST_HEIGHT,
            TYPEFACES);

    assertThat(stage.description())
        .startsWith("The running requests keep write-then-delete. Only new ones use");
    assertThat(stage.labels())
        .extracting(it -> it.text())
        .contains("cache-aside · write-then-delete");
    assertThat(stage.hotspots())
        .flatMap(it -> it.click().stream().toList())
        .contains("compare strategy write-then-delete-lease");
    assertThat(scores(rematch(playback, "compare strategy write-then-delete-lease")))
        .containsExactly("open 1 of 10", "open 0 of 10");
  }

  @Test
  void aComparisonThatCannotBeMadeIsRefused() {
    assertThatThrownBy(() -> play(STARTS + "compare ttl 5s"))
        .hasMessageContaining("console:4: requests are running");
    assertThatThrownBy(() -> play("compare code 1")).hasMessageContaining("no earlier version");
    assertThatThrownBy(() -> play(LIKES + "compare code 2"))
        .hasMessageContaining("now at version 2");
    assertThatThrownBy(() -> play("compare ttl 5s\n".repeat(13)))
        .hasMessageContaining("at most 12");
  }

  @Test
  void everyFrameOfAComparisonCanBeRead() {
    Playback playback =
        play(
            LIKES
                + "compare strategy cache-through by ends-stale faults 1\n"
                + STARTS
                + SLOW_READER
                + "reset(\"a\")\n"
                + "compare code 1 by counted(\"a\")\n"
                + "crowd 2 L: like(\"a\")\n"
                + "step *\n"
                + "get-user 1");
    Storyboard board = new Storyboard(new Tour(playback, Optional.empty()));

    for (int index = 0; index < board.tour().stops().size(); index++) {
      assertThat(
              Legibility.faults(
                  board.stage(index, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES),
                  TYPEFACES))
          .as("stop %d", index)
          .isEmpty();
    }
  }
}
