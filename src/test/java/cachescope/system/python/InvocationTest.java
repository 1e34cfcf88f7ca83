package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvocationTest {
  @Test
  void itsTextHasDoubleQuotesWherePossible() {
    assertThat(Invocation.parse(" buy( -1,'a', [\"O'Neil\", 'say \"hi\"'], {'k':(None,)} ,)"))
        .hasToString("buy(-1, \"a\", [\"O'Neil\", 'say \"hi\"'], {\"k\": (None,)})");
  }

  @Test
  void aCallIsToldFromACommand() {
    assertThat(List.of("buy(1)", "购买(", "_x()")).allMatch(Invocation::looksLike);
    assertThat(List.of("get-user 1", "sql SELECT(1)", "(1)", "", "buy (1)"))
        .noneMatch(Invocation::looksLike);
  }

  @Test
  void itsEndIsFoundPastQuotedBrackets() {
    assertThat(Invocation.end("check f(\")\\\"\", (1,)) faults 1", 6)).isEqualTo(20);
    assertThat(Invocation.end("f(')'", 0)).isEqualTo(-1);
  }

  @Test
  void anArgumentMustBeALiteral() {
    assertThatThrownBy(() -> Invocation.parse("buy(Ada)"))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("\"Ada\" is not a plain value");
    assertThatThrownBy(() -> Invocation.parse("buy(1 + 1)")).isInstanceOf(Refusal.class);
    assertThatThrownBy(() -> Invocation.parse("buy(id=1)"))
        .hasMessageContaining("no named arguments");
    assertThatThrownBy(() -> Invocation.parse("buy（1）")).hasMessageContaining("full-width");
  }

  @Test
  void pythonsEqualityIsLooserThanJavas() {
    Datum one = Literals.parse("[{1: True, 'a': (0,)}, 1]");
    Datum other = Literals.parse("[{'a': (False,), True: 1}, True]");
    assertThat(one.equalsInPython(other)).isTrue();
    assertThat(one).isNotEqualTo(other);
    assertThat(Literals.parse("[1]").equalsInPython(Literals.parse("(1,)"))).isFalse();
    assertThat(Datum.of(1).equalsInPython(Datum.of("1"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return ['\\U000e0001' * 9999] * 10",
        "return [[(-1,)] * 9999] * 5",
        "x = -1\n  for i in range(50): x = [x]\n  return x"
      })
  void theLargestValuesReadBack(String lines) {
    Datum value = new ScriptedHost().run("def f():\n  " + lines);
    assertThat(Literals.parse(value.repr()).equals(value)).isTrue();
  }
}
