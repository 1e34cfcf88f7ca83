package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonQuestionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "## Page\\n"
            + "A write has two steps. What if it stops? Or hangs?|A write has two steps. What if it"
            + " stops?",
        "## Page\\n写入有两步。停下会怎样？我们来看。|写入有两步。停下会怎样？",
        "## Page\\nIt asks nothing.\\n\\nOr does it?|Page",
        "It asks nothing. It has no heading.|It asks nothing."
      })
  void theQuestionEndsAtTheFirstParagraphsQuestionMark(String body, String question) {
    assertThat(parse(body.replace("\\n", "\n")).question()).isEqualTo(question);
  }

  @Test
  void aLongLeadIsLeftOut() {
    assertThat(parse("word ".repeat(30) + "end. So? More.").question()).isEqualTo("So?");
  }

  private static Lesson parse(String body) {
    return LessonParser.parse("a.md", "", "# Title\n" + body);
  }
}
