package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedCountTest {
  @ParameterizedTest
  @ValueSource(strings = {"8个", "8.", "08", "８ 次", "8。", "8.0"})
  void theseAreEight(String typed) {
    assertThat(Answers.same(typed, "8")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"80", "8.5", "0.8", ".8", "8万", "8k", "-8", "8 9"})
  void theseAreNot(String typed) {
    assertThat(Answers.same(typed, "8")).isFalse();
  }
}
