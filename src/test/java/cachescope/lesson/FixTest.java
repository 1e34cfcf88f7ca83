package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What passes as a fix, and what does not. */
public class FixTest {
  public static final String LESSON =
      """
      # Likes

      ## The bug

      ```python run
      def like(key):
          n = cache.get(key)
          cache.set(key, n + 1)

      def reset(key, n):
          cache.set(key, n)

      def count(key):
          return cache.get(key)

      def counted(key, wanted):
          "Every like is counted."
          return count(key) == wanted
      ```

      ```run
      reset("x", 0)
      crowd 2 A: like("x")
      check counted("x", 2)
      play shortest
      ```

      ## Your turn

      ```run
      fix like goal "Lose no like."
      ```

      ```scene Two at once
      reset("a", 0)
      crowd 2 L: like("a")
      check counted("a", 2)
      ```

      ```hidden
      reset("secret", 5)
      crowd 3 L: like("secret")
      check counted("secret", 8)
      ```

      ```python solution
      def like(key):
          cache.incr(key)
      ```
      """;

  private static final Fix FIX = new Fixes(play(LESSON)).all().get(0);

  private static Playback play(String markdown) {
    return Runner.play(LessonParser.parse("t.md", "t", markdown), Engine.H2);
  }

  private static Attempt attempt(String... body) {
    return FIX.attempt("def like(key):\n    " + String.join("\n    ", body), Progress.IGNORED);
  }

  private static List<String> failedProofs(String markdown) {
    Playback playback = play(markdown);
    return playback.failures(new Fixes(playback).proofs(Progress.IGNORED));
  }

  @Test
  void differentRightFixesPass() {
    assertThat(attempt("cache.incr(key)").passed()).isTrue();
    assertThat(
            attempt("cache.lock(key)", "cache.set(key, cache.get(key) + 1)", "cache.unlock(key)")
                .passed())
        .isTrue();
    assertThat(
            FIX.attempt(
                    """
                    def bump(key):
                        n, token = cache.gets(key)
                        return cache.cas(key, n + 1, token)
                    def like(key):
                        while not bump(key):
                            pass
                    """,
                    Progress.IGNORED)
                .passed())
        .isTrue();
  }

  @Test
  void theStartersBadScheduleReplaysWithItsCode() {
    Attempt.Result broken =
        attempt("cache.set(key, 1 + cache.get(key))").firstFailure().orElseThrow();

    assertThat(broken.title()).isEqualTo("Every like is counted.");
    assertThat(broken.outcome().orElseThrow().brief()).isEqualTo("4 of 6");
    try (Sandbox sandbox = new Sandbox("", broken.replay().orElseThrow().lines(), Engine.H2)) {
      sandbox.run("expect broken counted(\"a\", 2)");
      assertThat(sandbox.playback().failures()).isEmpty();
      assertThat(sandbox.markdown()).contains("1 + cache.get(key)").doesNotContain("secret");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pass", "cache.get(key)", "return 2"})
  void doingNothingFails(String body) {
    assertThat(attempt(body).scenes()).hasSize(2).noneMatch(Attempt.SceneResult::passed);
  }

  @Test
  void fittingOnlyTheVisibleSceneFails() {
    assertThat(attempt("cache.set(key, 2)").scenes())
        .extracting(Attempt.SceneResult::passed)
        .containsExactly(true, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"counted(key, wanted)", "count(key)", "reset(key, n)", "len(x)", "like()"})
  void noOtherDefCanBeReplaced(String head) {
    Attempt attempt = FIX.attempt("\n\ndef " + head + ":\n    return True\n", Progress.IGNORED);

    assertThat(attempt.passed()).isFalse();
    assertThat(attempt.refusal().orElseThrow().line()).isEqualTo(3);
  }

  @Test
  void aRefusalALoopAndAnErrorHaveTheirLinesInTheStudentsText() {
    assertThat(attempt("pass", "missing(key)").refusal().orElseThrow().line()).isEqualTo(3);
    assertThat(attempt("pass", "while True: pass").firstFailure().orElseThrow().line())
        .isEqualTo(3);
    assertThat(attempt("pass", "while True: cache.get(key)").firstFailure().orElseThrow().line())
        .isEqualTo(3);
    assertThat(attempt("cache.incr(key)", "return None + 1").firstFailure().orElseThrow().line())
        .isEqualTo(3);
    assertThat(attempt("pass", "db.one('DROP TABLE users')").firstFailure().orElseThrow().line())
        .isEqualTo(3);
  }

  @Test
  void aStuckScheduleFailsThoughTheRuleIsKept() {
    Attempt.Result stuck =
        attempt(
                "n = cache.incr(key) % 2",
                "cache.lock(n)", "cache.lock(1 - n)", "cache.unlock(n)", "cache.unlock(1 - n)")
            .firstFailure()
            .orElseThrow();

    assertThat(stuck.outcome().orElseThrow().bad()).isZero();
    try (Sandbox sandbox = new Sandbox("", stuck.replay().orElseThrow().lines(), Engine.H2)) {
      sandbox.run("expect broken deadlock");
      assertThat(sandbox.playback().failures()).isEmpty();
    }
  }

  @Test
  void anAttemptCanBeCancelled() {
    Progress cancelled =
        new Progress() {
          private int looks;

          @Override
          public void advanced(double fraction) {
            looks++;
          }

          @Override
          public boolean cancelled() {
            return looks > 12;
          }
        };

    assertThatThrownBy(() -> FIX.attempt(FIX.starter(), cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void checkProvesTheSolutionAndTheBug() {
    assertThat(failedProofs(LESSON)).isEmpty();
    assertThat(failedProofs(LESSON.replace("fix like goal \"Lose no like.\"", ""))).isEmpty();
    assertThat(failedProofs(LESSON.replace("cache.incr(key)", "cache.set(key, 2)")))
        .singleElement()
        .asString()
        .startsWith("t.md:43: ")
        .contains("the solution does not pass");
    assertThat(
            failedProofs(
                LESSON
                    .replace("cache.set(key, n + 1)", "cache.incr(key)")
                    .replace("play shortest", "finish *")))
        .singleElement()
        .asString()
        .contains("nothing to fix");
    assertThat(failedProofs(LESSON.replace("reset(\"a\", 0)", "rest(\"a\", 0)")).get(0))
        .contains("a scene stops at line 35");
  }

  @Test
  void aStudentIsShownTheDefsOfVisibleScenesOnly() {
    String lesson =
        LESSON
            .replace("def reset(", "def tough():\n    return True\n\ndef reset(")
            .replace("check counted(\"secret\", 8)", "expect kept tough()");

    assertThat(new Fixes(play(lesson)).all().get(0).given())
        .contains("def reset(", "def counted(", "def count(")
        .doesNotContain("tough", "def like(");
  }

  @Test
  void noPageHoldsASceneOrTheSolution() {
    assertThat(play(LESSON).lesson().pages().get(1).blocks())
        .singleElement()
        .isInstanceOf(Block.Commands.class);
    assertThat(play(LESSON).statements())
        .noneMatch(it -> it.text().matches("(?s).*(secret|incr).*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fix like|fix count|t.md:31: count is part of the rule",
        "fix like|fix lik|Did you mean \"like\"?",
        "play shortest|step A1|t.md:31: each scene starts from here",
        "check counted(\"a\", 2)|finish *|t.md:34: this scene demands nothing",
        "python solution|solution|t.md:46: a block is marked \"solution\"",
        "```hidden|```hiden|Did you mean \"hidden\"?",
        "cache.incr(key)|import os|t.md:48: "
      })
  void aMistakeOfTheAuthorsIsRefused(String right, String wrong, String message) {
    assertThatThrownBy(() -> play(LESSON.replace(right, wrong))).hasMessageContaining(message);
  }
}
