package cachescope.system.python;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JudgementTest {
  /** The verdict, and the observations. The cache answers 6, and then 7. */
  private static String judged(String lines) {
    Program program =
        Program.EMPTY.with(
            "def rule(key):\n"
                + lines.indent(2)
                + "def small(n):\n  if n > 5: return False\n  return True",
            1);
    Judgement judgement = program.judge(Invocation.parse("rule('k')"), new ScriptedHost("6", "7"));
    return (judgement.kept() ? "kept" : "broken")
        + ": "
        + judgement.observations().stream()
            .map(seen -> seen.expression() + " is " + seen.value().repr())
            .collect(joining("; "));
  }

  @Test
  void theOperandsOfTheComparisonComeFirstAndThenTheVariables() {
    assertThat(judged("base = 5\nreturn cache.get(key) == base + len(replies)"))
        .isEqualTo("broken: cache.get(key) is 6; base + len(replies) is 7; base is 5");
  }

  @Test
  void aLiteralIsNotShown() {
    assertThat(judged("return cache.get(key) in [None, -1, 6]"))
        .isEqualTo("kept: cache.get(key) is 6");
  }

  @Test
  void theFailingPartOfAnAndOrAChainDecides() {
    assertThat(judged("return cache.get(1) > 0 and 0 < cache.get(2) < len(key) < 9"))
        .isEqualTo("broken: cache.get(2) is 7; len(key) is 1");
  }

  @Test
  void allAndAnyShowTheItemThatDecided() {
    assertThat(judged("return all([cache.get(k) == 7 for k in 'ab'])"))
        .isEqualTo("broken: cache.get(k) is 6; k is 'a'");
    assertThat(judged("return not any([cache.get(k) == 7 for k in 'abc'])"))
        .isEqualTo("broken: cache.get(k) is 7; k is 'b'");
  }

  @Test
  void aReturnedLiteralIsDecidedByTheTestBeforeIt() {
    assertThat(judged("if cache.get(key) != 1:\n  return False\nreturn True"))
        .isEqualTo("broken: cache.get(key) is 6");
    assertThat(judged("return small(cache.get(key))")).isEqualTo("broken: n is 6");
  }

  @Test
  void withNoComparisonTheValueItselfIsShown() {
    assertThat(judged("return not cache.get(key)")).isEqualTo("broken: cache.get(key) is 6");
  }

  @Test
  void aListThatChangedAfterTheComparisonIsNotShownAsItsOperand() {
    assertThat(judged("xs = [[]]\nok = len(key) in xs[0]\nxs[0].append(1)\nreturn ok"))
        .isEqualTo("broken: len(key) is 1; xs is [[1]]; ok is False");
  }

  @Test
  void thereAreAtMostSix() {
    assertThat(judged("a = b = c = d = e = f = g = 0\nreturn g").split(";")).hasSize(6);
  }
}
