package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import cachescope.lesson.OwnLessons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference's six strategies, written as a lesson's own code, against its counts. */
class PythonStrategiesTest {
  private static final String PLAIN_READ =
      """
      def read():
          name = cache.get("name")
          if name is None:
              name = db.one("SELECT name FROM users WHERE id = 1")
              cache.set("name", name)
          return name

      def fresh():
          return cache.get("name") in [None, db.one("SELECT name FROM users WHERE id = 1")]
      """;
  private static final Map<String, String> STEPS =
      Map.of(
          "write", "db.execute('UPDATE users SET name = ? WHERE id = 1', name)",
          "set", "cache.set('name', name)",
          "delete", "cache.delete('name')");

  @Test
  void allSixtyRowsMatch() throws IOException {
    List<List<String>> rows = Reference.rows("reference/races.tsv");
    assertThat(rows).hasSize(60);
    for (List<String> row : rows) {
      List<String> lines =
          new ArrayList<>(
              List.of("```python run\n" + code(row.get(0)) + "```", "given user 1 Ada"));
      if (row.get(1).equals("warm")) {
        lines.add("read()");
      }
      IntStream.range(0, Integer.parseInt(row.get(2)))
          .forEach(it -> lines.add("start R" + it + ": read()"));
      IntStream.range(0, Integer.parseInt(row.get(3)))
          .forEach(it -> lines.add("start W" + it + ": write('name " + it + "')"));
      lines.add("check fresh()");

      Outcome outcome = OwnLessons.outcome(String.join("\n", lines));

      assertThat(outcome.complete()).isTrue();
      assertThat(
              List.of(
                  outcome.schedules().toString(),
                  outcome.bad().toString(),
                  outcome.shortest().map(it -> String.valueOf(it.moves().size())).orElse("-")))
          .as("%s", row)
          .isEqualTo(row.subList(4, 7));
    }
  }

  /** A strategy's name lists its writer's steps. */
  private static String code(String strategy) {
    String read =
        strategy.endsWith("lease")
            ? PLAIN_READ
                .replace("name = cache.get(", "name = cache.get_lease(")
                .replace("cache.set(", "cache.set_lease(")
            : PLAIN_READ;
    return read
        + "\ndef write(name):\n"
        + Stream.of(strategy.split("-"))
            .filter(STEPS::containsKey)
            .map(step -> "    " + STEPS.get(step) + "\n")
            .collect(Collectors.joining());
  }
}
