package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HighlighterTest {
  private static List<String> spans(String code) {
    return Highlighter.spans(code).stream()
        .map(span -> span.kind() + " " + code.substring(span.start(), span.end()))
        .toList();
  }

  @Test
  void eachKindIsFound() {
    assertThat(
            spans(
                "def like2(k):  # if\r\n"
                    + "  return cache.incr(f'#{k}', 10) or send(g) or d.get(cache)"))
        .containsExactly(
            "KEYWORD def",
            "NAME_OF_DEF like2",
            "COMMENT # if",
            "KEYWORD return",
            "OPERATION cache.incr",
            "STRING f'#{k}'",
            "NUMBER 10",
            "KEYWORD or",
            "OPERATION send",
            "KEYWORD or");
  }

  @Test
  void anOperationOnANamedMachineIsOneToo() {
    assertThat(spans("db.on(str(x)).one(q); cache.setnx(k)"))
        .containsExactly("OPERATION db.on", "OPERATION .one");
  }

  @Test
  void aHalfTypedStringEndsWithItsLineUnlessItIsTripleQuoted() {
    assertThat(spans("x = 'ab\npass \"\"\"a\nb"))
        .containsExactly("STRING 'ab", "KEYWORD pass", "STRING \"\"\"a\nb");
  }
}
