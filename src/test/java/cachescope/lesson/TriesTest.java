package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriesTest {
  private static final Backend BACKEND = new Backend(Engine.H2, Optional.empty());
  private static final String LESSON =
      """
      ```run
      given user 1 Ada
      get-user 1
      ```

      ```try Restart the Cache
      restart cache
      predict hit "Hit or miss?"
      get-user 1
      expect miss
      set-user 1 name Grace
      ```

      > A restart **empties** it.

      ```try Read again
      get-user 1
      expect hit
      expect reply Ada
      ```

      Not an explanation.

      ```run
      get-user 1
      expect reply Ada
      set-user 1 name Linus
      ```
      """;

  private static Playback play(String markdown) {
    return BACKEND.play(LessonParser.parse("mine.md", "Mine", markdown));
  }

  @Test
  void eachStartsFromItsPlaceAndLeavesTheLessonAndTheOthersAlone() {
    Playback lesson = play(LESSON);
    List<Playback> tries = Tries.play(lesson, BACKEND);

    assertThat(lesson.failures()).isEmpty();
    assertThat(new Quiz(lesson).predictions()).isEmpty();
    assertThat(tries).extracting(it -> it.checks().size()).containsExactly(1, 2);
    assertThat(tries).allSatisfy(it -> assertThat(it.failures()).isEmpty());
    assertThat(new Quiz(tries.get(0)).predictions().get(0).answer()).isEqualTo("miss");
    assertThat(Played.transcript(tries.get(1))).hasSize(1);
  }

  @Test
  void theQuoteUnderOneExplainsIt() {
    List<Block.Try> tries = play(LESSON).lesson().tries();

    assertThat(tries.get(0).title()).isEqualTo("Restart the Cache");
    assertThat(tries.get(0).explanation())
        .extracting(block -> ((Block.Paragraph) block).text())
        .containsExactly("A restart empties it.");
    assertThat(tries.get(1).explanation()).isEmpty();
    assertThat(play(LESSON).lesson().summary()).isEqualTo("Not an explanation.");
  }

  @Test
  void aFalseClaimAndAFaultyCommandAreReportedAtTheirLines() {
    assertThat(Played.failuresOfTries(play(LESSON.replace("expect hit", "expect miss"))))
        .singleElement()
        .asString()
        .startsWith("mine.md:18: ");
    assertThatThrownBy(() -> Tries.play(play(LESSON.replace("restart cache", "step R")), BACKEND))
        .hasMessageStartingWith("mine.md:7: ");
  }

  @Test
  void oneGoesOnFromAScheduleThatASearchFound() {
    Playback lesson =
        play(
            """
            ```run
            given user 1 Ada
            start R: get-user 1
            start W: set-user 1 name Grace
            check ends-stale
            play shortest
            ```
            ```try Read
            get-user 1
            expect hit
            expect reply Ada
            ```
            """);

    assertThat(Tries.play(lesson, BACKEND).get(0).checks())
        .hasSize(2)
        .allMatch(check -> check.failure().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "```try;get-user 1;```| 1: this try block has no title",
        "```try It;```| 1: this try block has no commands",
        "```try: It;get-user 1;```| 1: a block is marked",
        "```silent;get-user 1;```| 1: a block is marked",
        "Text.;;    ```try It;    get-user 1;    ```| 3: this run block is indented",
        "```try It;get-user 1;```;> ## Page| 4: the quote under a try block",
        "```try It;get-user 1;```;> ```run;> get-user 1;> ```| 4: the quote under a try block"
      })
  void aBlockThatWouldNotRunAsMeantIsRefused(String lines, String message) {
    assertThatThrownBy(() -> play(lines.replace(';', '\n')))
        .hasMessageStartingWith("mine.md:" + message);
  }

  @Test
  void aLessonHasAtMostFifty() {
    String one = "```try It\nget-user 1\n```\n";

    assertThat(play(one.repeat(50)).lesson().tries()).hasSize(50);
    assertThatThrownBy(() -> play(one.repeat(51))).hasMessageStartingWith("mine.md:151: ");
  }
}
