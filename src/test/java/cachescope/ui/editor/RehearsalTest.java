package cachescope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Completer;
import cachescope.system.store.Engine;
import cachescope.ui.code.LineKind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RehearsalTest {
  private static final String LESSON =
      """
      # T
      ## One
      ```run
      given user 1 Ada
      start R: get-user 1
      step R
      finish R
      ```
      ## Two
      ```run
      given user 2 Linus
      get-user 1
      expect hit
      ```
      """;

  @Test
  void theTemplateAndEveryShippedLessonAreSound() {
    Rehearsal template = Rehearsal.of(Manuscript.template(), Engine.H2);

    assertThat(template.problems()).isEmpty();
    assertThat(template.start().orElseThrow().playback().checks()).hasSize(3);
    for (Course.Entry entry : Course.entries()) {
      Lesson lesson = entry.read();
      List<LineKind> kinds =
          LineKind.of(LineKind.lines(Manuscript.of(lesson.source().orElseThrow()).text()));
      assertThat(lesson.pages().stream().flatMap(page -> page.statements().stream()))
          .allMatch(
              statement ->
                  kinds.get(statement.line() - 1)
                      == (CodeBlock.of(statement.text()).isPresent()
                          ? LineKind.RUN_FENCE
                          : LineKind.COMMAND));
    }
  }

  @Test
  void everyMistypedLineIsFoundAndWhatIsAboveTheFirstStillRuns() {
    Rehearsal rehearsal =
        rehearse(LESSON.replace("finish R", "finsh R").replace("expect hit", "wait 3x"));

    assertThat(rehearsal.problems()).extracting(Rehearsal.Problem::line).containsExactly(7, 13);
    assertThat(rehearsal.problems().get(0).message()).startsWith("unknown command \"finsh\"");
    assertThat(rehearsal.start().orElseThrow().tour().steps()).isEqualTo(1);
  }

  @Test
  void aCommandThatCannotRunAndAFailedExpectAreAtTheirLines() {
    Rehearsal rehearsal =
        rehearse(LESSON.replace("finish R", "expect hit").replace("\nget-user 1", "\nstep Q"));

    assertThat(rehearsal.problems()).extracting(Rehearsal.Problem::line).containsExactly(7, 12);
  }

  @Test
  void aLessonCanBeRehearsedAtEveryPointOfTypingIt() {
    for (int length = 0; length < LESSON.length(); length += 3) {
      String typed = LESSON.substring(0, length);
      Rehearsal rehearsal = rehearse(typed);

      assertThat(rehearsal.problems())
          .as(typed)
          .hasSizeLessThan(2)
          .allMatch(it -> it.line() <= LineKind.lines(typed).size());
      assertThat(rehearsal.start().isPresent()).as(typed).isEqualTo(!typed.isEmpty());
    }
  }

  @Test
  void aLineLeadsToItsPageAndItsLastStep() {
    Rehearsal rehearsal = rehearse(LESSON);

    assertThat(
            IntStream.of(1, 5, 6, 7, 9, 12)
                .mapToObj(line -> rehearsal.at(line).orElseThrow())
                .map(place -> place.stop().page() + ":" + place.tour().stepsAt(place.index())))
        .containsExactly("0:0", "0:0", "0:1", "0:3", "1:3", "1:4");
  }

  @Test
  void completionKnowsOnlyWhatTheLinesAboveHaveMade() {
    Rehearsal rehearsal = rehearse(LESSON);

    assertThat(rehearsal.complete(7, "finish "))
        .extracting(Completer.Suggestion::line)
        .containsExactly("finish R");
    assertThat(rehearsal.complete(12, "finish ")).isEmpty();
    assertThat(rehearsal.complete(6, "get-user ")).hasSize(1);
    assertThat(rehearsal.complete(12, "get-user ")).hasSize(2);
  }

  @Test
  void theTemplateWithCodeProvesItsBugAndItsSolution() {
    String text = Manuscript.raceTemplate().text();

    assertThat(rehearse(text).problems()).isEmpty();
    assertThat(rehearse(text.replace("cache.incr(key)", "cache.set(key, 2)")).problems())
        .singleElement()
        .matches(it -> it.message().contains("the solution does not pass"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n + 1)|n +)",
        "n + 1)|plus(n))",
        "cache.incr(key)|cache.inc(key)",
        "crowd 2 L|crowd L",
        "fix like|fix lik"
      })
  void aFaultInAnyBlockIsOneProblemAtItsLine(String right, String wrong) {
    String text = Manuscript.raceTemplate().text();
    Rehearsal rehearsal = rehearse(text.replace(right, wrong));

    assertThat(rehearsal.problems())
        .extracting(Rehearsal.Problem::line)
        .containsExactly(LineKind.lines(text.substring(0, text.indexOf(right))).size());
    assertThat(rehearsal.start()).isPresent();
  }

  @Test
  void aBlockThatIsStillOpenAtTheEndIsTriedAsItStands() {
    String open = "# T\n```python run\ndef f():\n    return 1";

    assertThat(rehearse(open + " +").problems())
        .extracting(Rehearsal.Problem::line)
        .containsExactly(4);
    assertThat(rehearse(open).problems())
        .singleElement()
        .matches(it -> it.line() == 2 && it.message().contains("never closed"));
  }

  @Test
  void aFaultInSqlIsOneProblemAndWhatIsAboveStillRuns() {
    Rehearsal rehearsal =
        rehearse(
            "# T\n"
                + "```run\n"
                + "get-user 1\n"
                + "```\n"
                + "```sql run\n"
                + "CREATE TABLE t (a INT);\n"
                + "DROP TABLE t;\n"
                + "```\n");

    assertThat(rehearsal.problems()).extracting(Rehearsal.Problem::line).containsExactly(7);
    assertThat(rehearsal.start().orElseThrow().tour().steps()).isPositive();
  }

  private static Rehearsal rehearse(String text) {
    return Rehearsal.of(Manuscript.template().with(text), Engine.H2);
  }
}
