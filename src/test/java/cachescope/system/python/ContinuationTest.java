package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContinuationTest {
  private int merged;

  /** The continuation at the last operation, after these answers. */
  private static Object last(Program program, String... answers) {
    ScriptedHost host = new ScriptedHost(answers);
    host.run(program, "f()");
    return host.continuations.get(host.continuations.size() - 1);
  }

  private static Program body(String lines) {
    return Program.EMPTY.with("def f():\n" + lines.indent(2) + "def g(): return cache.get(9)", 1);
  }

  @Test
  void aRetryLoopIsInTheSameStateEachTimeRound() {
    ScriptedHost host = new ScriptedHost("(1, 7)", "False", "(2, 8)", "True");
    host.run(
        body(
            "while True:\n"
                + "  n, t = cache.gets('k')\n"
                + "  if cache.cas('k', n + 1, t):\n"
                + "    return n + 1"),
        "f()");
    assertThat(host.continuations.get(2))
        .isEqualTo(host.continuations.get(0))
        .hasSameHashCodeAs(host.continuations.get(0));
    assertThat(host.continuations.get(3)).isNotEqualTo(host.continuations.get(1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = cache.get(0)\ng()",
        "x = cache.get(0)\nx = g()\nreturn x",
        "x = [cache.get(0) * 0]\ng()\nreturn x",
        "x = cache.get(0)\ng()\nreturn [x for x in [1]]"
      })
  void whatWillNotBeReadMakesNoDifference(String lines) {
    Program program = body(lines);
    assertThat(last(program, "1")).isEqualTo(last(program, "0"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = cache.get(0)\ng()\nreturn x",
        "x = cache.get(0) or False\ng()\nreturn x",
        "x = cache.get(0) or True\ng()\nreturn x",
        "cache.set(0, cache.get(0))",
        "return [cache.get(0), g()]",
        "return [cache.get(0) for i in 'ab']",
        "if cache.get(0): g()\nelse: g(); return 1",
        "if cache.get(0): x = None\nif g(): return x",
        "a = []\nb = a if cache.get(0) else []\ng()\na.append(1)\nreturn b",
        "a = {}\nb = (a if cache.get(0) else {}).keys()\ng()\na[1] = 1\nreturn len(b)",
        "d = {1: 1, 2: 2} if cache.get(0) else {2: 2, 1: 1}\ng()\nreturn d",
        "for i in [0, 0]:\n  if cache.get(0): return",
        "x = 'a' * 2000 + str(cache.get(0))\ng()\nreturn x",
        "replies['A'] = cache.get(0)\ng()\nreturn replies"
      })
  void whatMayMatterMakesOne(String lines) {
    Program program = body(lines);
    assertThat(last(program, "1")).isNotEqualTo(last(program, "0"));
  }

  @Test
  void runsWithEqualContinuationsHaveEqualFutures() {
    Fuzz.run(
        300,
        RandomPrograms::next,
        code -> {
          Program program;
          try {
            program = Program.EMPTY.with(code, 1);
          } catch (Refusal refused) {
            return;
          }
          Random random = new Random(code.hashCode());
          Map<Object, List<Integer>> firstPast = new HashMap<>();
          Set<List<Integer>> pasts = new HashSet<>();
          for (int run = 0; run < 12; run++) {
            List<Integer> answers = random.ints(8, 0, 3).boxed().toList();
            List<Object> continuations = new ArrayList<>();
            play(program, answers, List.of(0), continuations);
            for (int step = 0; step < continuations.size(); step++) {
              List<Integer> past = answers.subList(0, step);
              List<Integer> other = firstPast.putIfAbsent(continuations.get(step), past);
              if (pasts.add(past) && other != null) {
                assertSameFuture(program, past, other, random.ints(7, 0, 3).boxed().toList());
              }
            }
          }
        });
    assertThat(merged).isGreaterThan(Fuzz.rounds(500));
  }

  private void assertSameFuture(
      Program program, List<Integer> past, List<Integer> other, List<Integer> future) {
    List<Object> one = play(program, past, future, new ArrayList<>());
    List<Object> two = play(program, other, future, new ArrayList<>());
    if (!one.isEmpty() && !two.isEmpty()) {
      merged++;
      assertThat(one.subList(past.size(), one.size()))
          .isEqualTo(two.subList(other.size(), two.size()));
    }
  }

  /** The calls and the outcome, or nothing if a limit was met. Keeps the past's continuations. */
  private static List<Object> play(
      Program program, List<Integer> past, List<Integer> future, List<Object> continuations) {
    List<Object> events = new ArrayList<>();
    Host host =
        (call, frames) -> {
          int step = events.size();
          events.add(call);
          if (step >= past.size()) {
            return Datum.of(future.get((step - past.size()) % future.size()));
          }
          continuations.add(frames.continuation());
          return Datum.of(past.get(step));
        };
    try {
      events.add(program.run(new Invocation("f", List.of()), host));
    } catch (PythonFault fault) {
      events.add(fault.line() + fault.getMessage());
      return fault.limit() ? List.of() : events;
    }
    return events;
  }
}
