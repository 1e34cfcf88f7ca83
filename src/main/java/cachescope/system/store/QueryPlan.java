package cachescope.system.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * How an engine says that it runs a query.
 *
 * @param scanned how many rows it looked at, where the engine counts them
 * @param text the plan in the engine's own words
 */
public record QueryPlan(List<Access> accesses, OptionalLong scanned, String text) {
  public static final String PRIMARY_KEY = "primary key";
  public static final String UNIQUE_INDEX = "unique index";

  private static final Pattern H2_ACCESS =
      Pattern.compile(
          "\"PUBLIC\"\\.\"(\\w+)\"[^/\\n]*\\s*/\\* PUBLIC\\.([\\w.\"]++)(?!: FALSE)(:)?",
          Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern H2_COUNT = Pattern.compile("/\\* scanCount: ([0-9]+) \\*/");
  private static final Pattern HSQLDB_ACCESS =
      Pattern.compile(
          "table=(\\w+)\\s+(?:alias=\\w+\\s+)?cardinality=[0-9]+\\s+access=(FULL SCAN|INDEX"
              + " PRED)\\s+join condition = \\[index=(\\w+)",
          Pattern.UNICODE_CHARACTER_CLASS);

  /** How one table's rows are found: by a search in an index, or else by reading them all. */
  public record Access(String table, Optional<String> index) {}

  /** Whether some table is read from end to end. */
  public boolean scans() {
    return accesses.stream().anyMatch(access -> access.index().isEmpty());
  }

  /** The lines of the plan's text that tell how rows are found. */
  public List<String> outline() {
    List<String> lines = text.lines().map(String::strip).toList();
    List<String> own =
        lines.stream()
            .filter(line -> line.matches("(table=|cardinality=|access=|join condition).*"))
            .toList();
    return own.isEmpty()
        ? lines.stream().dropWhile(line -> !line.startsWith("FROM")).toList()
        : own;
  }

  static QueryPlan parse(Engine engine, String text) {
    if (engine == Engine.HSQLDB) {
      return new QueryPlan(
          HSQLDB_ACCESS
              .matcher(text)
              .results()
              .map(it -> access(it.group(1), it.group(3), it.group(2).equals("INDEX PRED")))
              .toList(),
          OptionalLong.empty(),
          text);
    }
    return new QueryPlan(
        H2_ACCESS
            .matcher(text)
            .results()
            .map(it -> access(it.group(1), it.group(2), it.group(3) != null))
            .toList(),
        H2_COUNT
            .matcher(text)
            .results()
            .mapToLong(it -> Long.parseLong(it.group(1)))
            .reduce(Long::sum),
        text);
  }

  /** The engines make up their own names for the indexes behind constraints. */
  private static Access access(String table, String index, boolean searched) {
    String name =
        index.matches("PRIMARY_KEY.*|SYS_(IDX_SYS_)?PK.*")
            ? PRIMARY_KEY
            : index.matches("CONSTRAINT_.*|SYS_.*")
                ? UNIQUE_INDEX
                : index.replace("\"", "").toLowerCase(Locale.ROOT);
    return new Access(
        table.toLowerCase(Locale.ROOT), searched ? Optional.of(name) : Optional.empty());
  }
}
