package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
  @Provide
  Arbitrary<List<String>> awkwardWords() {
    return Arbitraries.strings()
        .withChars("a张 \u00a0\u3000#\"“”„'\\:`")
        .ofMaxLength(6)
        .list()
        .ofMaxSize(4);
  }

  @Property(seed = "1", tries = 2000)
  void joinedWordsSplitBackIntoThemselves(@ForAll("awkwardWords") List<String> words) {
    assertThat(Words.split(Words.join(words))).isEqualTo(words);
  }

  @Test
  void anyKindOfSpaceSeparatesAndAHashStartsAComment() {
    assertThat(Words.split("\ta\u00a0b\u3000c#d e")).containsExactly("a", "b", "c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"Ada L\"", "“Ada L”", "„Ada L“", "“Ada L\"", "\"Ada L”", "”Ada L”"})
  void straightAndCurlyQuotesHoldAValueTogether(String quoted) {
    assertThat(Words.split("name " + quoted + " # why")).containsExactly("name", "Ada L");
  }

  @Test
  void quotesInsideAValueAreKept() {
    assertThat(Words.split("\"a \"\"b\"\"\" \"“c” d\" 5\""))
        .containsExactly("a \"b\"", "“c” d", "5\"");
  }
}
