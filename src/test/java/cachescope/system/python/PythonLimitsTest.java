package cachescope.system.python;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PythonLimitsTest {
  private static final String SHARED = "x = y = ()\nfor i in range(45): x = (x, x); y = (y, y)\n";
  private static final String DEEP = "x = y = ()\nfor i in range(9000): x = (x,); y = (y,)\n";
  private static final String CYCLE = "x = []; x.append(x); y = []; y.append(y)\n";

  static Stream<Arguments> runs() {
    return Stream.of(
        Arguments.of("while True: pass", "250,000 instructions"),
        Arguments.of("while True: cache.get(1)", "instructions"),
        Arguments.of("return sum(range(1000000000000))", "instructions"),
        Arguments.of("x = []\nwhile True: x.append([0] * 10000)", "instructions"),
        Arguments.of("x = []\nwhile True: x.append('张' * 10000)", "instructions"),
        Arguments.of("x = 'a' * 10000; y = 'a' * 5000 + 'b'\nwhile True: y in x", "instructions"),
        Arguments.of("x = int('9' * 100)\nwhile True: str(x)", "instructions"),
        Arguments.of("x = int('9' * 49)\nwhile True: x * x // x", "instructions"),
        Arguments.of("x = '\\0' * 2000\nwhile True: str([x])", "instructions"),
        Arguments.of(
            "x = [i * 7919 % 1000 for i in range(1000)]\nwhile True: sorted(x)", "instructions"),
        Arguments.of("return f()", "100 deep"),
        Arguments.of("x = 2\nwhile True: x *= x", "100 digits"),
        Arguments.of("return int('9' * 101)", "100 digits"),
        Arguments.of("x = 'a'\nwhile True: x += x", "10,000 characters"),
        Arguments.of("return 'a' * 1000000000000", "10,000 characters"),
        Arguments.of("x = [1]\nwhile True: x += x", "10,000 items"),
        Arguments.of("x = [1]\nfor i in x: x.append(i)", "10,000 items"),
        Arguments.of("return [0] * 1000000000000", "10,000 items"),
        Arguments.of("return list(range(1000000000000))", "10,000 items"),
        Arguments.of("x = {}\nwhile True: x[len(x) * 4294967296] = 0", "10,000 items"),
        Arguments.of("return ['a' * 10000] * 10000", "100,000 items and characters"),
        Arguments.of(SHARED + "return x", "100,000 items and characters"),
        Arguments.of(SHARED + "return x == y", "instructions"),
        Arguments.of(SHARED + "return {x: 1}", "instructions"),
        Arguments.of(SHARED + "return str(x)", "10,000 characters"),
        Arguments.of(DEEP + "return x < y", "50 deep"),
        Arguments.of(DEEP + "return {x: 1}", "50 deep"),
        Arguments.of(CYCLE + "return x == y", "contains itself"),
        Arguments.of(CYCLE + "return str(x)", "contains itself"),
        Arguments.of(CYCLE + "cache.set(1, x)", "contains itself"),
        Arguments.of("x = {}; x[1] = x.values()\nreturn str(x)", "contains itself"),
        Arguments.of(
            "x = {}; x[1] = x.items(); y = {}; y[1] = y.items()\nreturn x == y",
            "contains itself"));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void aRunStopsAtALimit(String lines, String limit) {
    PythonFault fault =
        catchThrowableOfType(
            PythonFault.class, () -> new ScriptedHost().run("def f():\n" + lines.indent(2)));
    assertThat(fault).hasMessageContaining(limit);
    assertThat(fault.limit()).isTrue();
    assertThat(fault.line()).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {SHARED, DEEP, CYCLE, "x = y = [['张' * 10000] * 10000] * 10000\n"})
  void aValueTooLargeToShowStillHasAFrameAndAContinuation(String lines) {
    ScriptedHost host = new ScriptedHost();
    assertThat(
            host.run("def f():\n" + (lines + "n = 1\ncache.get(1)\nreturn len([x, y])").indent(2)))
        .isEqualTo(Datum.of(2));
    assertThat(host.frames.get(0).get(0).variables())
        .contains(new Variable("x", Datum.of("…"), false), new Variable("n", Datum.of(1), false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(|1|)",
        "[|1|]",
        "-|1|",
        "not |1|",
        "|1|+1",
        "|1| or 1",
        "|x|[0]",
        "|x|.get(1)",
        "|x|.a",
        "|f|()",
        "f(|1|)",
        "1 if 1 else |1|",
        "[1 for x in |x|]",
        "[1 for x[|1|] in x]"
      })
  void aDeepExpressionIsRefused(String pattern) {
    String[] parts = pattern.split("\\|", -1);
    String code = "def f(x): return " + parts[0].repeat(5000) + parts[1] + parts[2].repeat(5000);
    assertThatThrownBy(() -> Program.parse(code, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageMatching(".*(too deeply nested|can be called).*");
  }

  @Test
  void tooMuchCodeIsRefused() {
    assertRefused("#".repeat(100_001), "100,000 characters");
    assertRefused(numbered("def f%d(): pass\n", 501), "500 defs");
    assertRefused("def f():\n" + numbered(" x%d = 1\n", 201), "200 variables");
    assertRefused("def " + "f".repeat(101) + "(): pass", "100 characters");
    assertRefused(
        "def f():\n"
            + IntStream.rangeClosed(1, 20)
                .mapToObj(i -> " ".repeat(i) + "if 1:\n")
                .collect(joining())
            + " ".repeat(21)
            + "pass",
        "20 deep");
    String block = "#".repeat(100_000);
    Program full =
        Stream.iterate(Program.EMPTY, program -> program.with(block, 1))
            .skip(5)
            .findFirst()
            .orElseThrow();
    assertThatThrownBy(() -> full.with("#", 1)).hasMessageContaining("500,000 characters");
  }

  @Test
  void halfACharacterFromTheHostIsAFault() {
    Program program = Program.EMPTY.with("def f(): return db.one('')", 1);
    assertThatThrownBy(
            () ->
                program.run(Invocation.parse("f()"), (call, frames) -> Datum.of("😀".substring(1))))
        .isInstanceOf(PythonFault.class)
        .hasMessageContaining("half of a character");
  }

  private static String numbered(String format, int count) {
    return IntStream.range(0, count).mapToObj(i -> format.replace("%d", "" + i)).collect(joining());
  }

  private static void assertRefused(String code, String limit) {
    assertThatThrownBy(() -> Program.EMPTY.with(code, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(limit);
  }
}
