package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.request.CacheValues;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Value;
import cachescope.system.python.Datum;
import cachescope.system.service.CacheKeys;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keys, values and operations, short enough to read from the back of a room. */
public final class Phrases {
  private static final int LONGEST = 32;
  private static final int SECRET_SHOWN = 6;
  private static final Pattern SECRET = Pattern.compile("[0-9a-f]{32}|\\$2a\\$[0-9]{2}\\$.{53}");

  private static final Pattern LITERAL = Pattern.compile("None|True|False|0|-?[1-9][0-9]{0,99}");

  private static final int MOST_LISTED = 4;

  private Phrases() {}

  /** Users' text as typed, unless it is very long. Of a session key or a hash, only the start. */
  public static String brief(String text) {
    if (SECRET.matcher(text).matches()) {
      return text.substring(0, text.startsWith("$") ? 2 * SECRET_SHOWN : SECRET_SHOWN) + "…";
    }
    return cut(text, LONGEST);
  }

  /** At most so many characters, and an ellipsis for the rest. */
  static String cut(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
  }

  public static String key(String key) {
    return key.startsWith(CacheKeys.SESSION)
        ? CacheKeys.SESSION + brief(key.substring(CacheKeys.SESSION.length()))
        : brief(key);
  }

  /** Whether a key is one of the user system's, under which the empty value means "no such row". */
  static boolean standsForRow(String key) {
    return key.startsWith(CacheKeys.USER) || key.startsWith(CacheKeys.SESSION);
  }

  /** The whole of a value, with its cells apart. */
  public static String fullValue(String key, Value value) {
    if (value.equals(Row.NOT_FOUND)) {
      return standsForRow(key) ? tr("not found") : "\"\"";
    }
    return fullOwnValue(value);
  }

  /**
   * Of a value that stands for no row, whatever its key. A string that could mislead has quotes.
   */
  public static String fullOwnValue(Value value) {
    String text = value.text().replace("\t", ", ").replaceAll("\\p{Cc}", "·");
    boolean misleads =
        text.isBlank()
            || (LITERAL.matcher(text).matches() && CacheValues.decode(value) instanceof Datum.Str);
    return misleads ? '"' + text + '"' : text;
  }

  /** The same, unless it is very long. */
  public static String ownValue(Value value) {
    return brief(fullOwnValue(value));
  }

  /** Text that may have been written over several lines. */
  static String oneLine(String text) {
    return text.strip().replaceAll("\\s*\\p{Cc}\\s*", " ");
  }

  /** Of a session, only whose it is. */
  public static String value(String key, Value value) {
    return brief(
        fullValue(
            key,
            key.startsWith(CacheKeys.SESSION)
                ? Value.of(Row.decode(value).map(row -> row.cell(0)).orElse(""))
                : value));
  }

  /** A value as part of a sentence, where "not found" needs its quotes. */
  static String spoken(String key, Value value) {
    String text = value(key, value);
    return text.equals(tr("not found")) && value.equals(Row.NOT_FOUND) ? "“" + text + "”" : text;
  }

  /** A number and its noun, which the caller marks with {@code msg}. */
  public static String count(long count, String one, String many) {
    return count + " " + tr(count == 1 ? one : many);
  }

  /** The operation as it goes over the wire, with its real SQL. */
  public static String message(Operation operation, UnaryOperator<String> shorten) {
    return Wording.of(operation, shorten, false).message();
  }

  /** The same of a step's operation, whose value is shown as its request means it. */
  public static String message(Event.OfCall step, UnaryOperator<String> shorten) {
    return Wording.of(step.call().operation(), shorten, step.actor().own()).message();
  }

  /** A step's operation in two or three words. */
  public static String pill(Event.OfCall step) {
    return Wording.of(step.call().operation(), Phrases::brief, step.actor().own()).pill();
  }

  /** The operation in two or three words. */
  public static String pill(Operation operation) {
    return Wording.of(operation).pill();
  }

  /** The operation in one word. */
  public static String verb(Operation operation) {
    return Wording.of(operation).verb();
  }

  /** What came back, or the empty string where only the expected did. */
  public static String answer(Operation operation, Result result) {
    return answer(operation, result, false);
  }

  /** The same of a step. */
  public static String answer(Event.Operated done) {
    return answer(done.call().operation(), done.result(), done.actor().own());
  }

  private static String answer(Operation operation, Result result, boolean own) {
    return result instanceof Result.Rejected
        ? tr("✗ error")
        : operation.accept(new Answers(result, own));
  }

  /** A query's result. Of a session, only whose it is. */
  static String rows(SqlTable table, List<Row> rows) {
    if (rows.isEmpty()) {
      return tr("no row");
    }
    Stream<String> cells =
        table.equals(SqlTable.USERS)
            ? rows.get(0).cells().stream()
            : rows.stream().map(row -> row.cell(0));
    return brief(
        cells
            .filter(cell -> !cell.isEmpty())
            .map(Phrases::brief)
            .limit(LONGEST)
            .collect(joining(", ")));
  }

  /** The first table that an operation names, or the empty string. */
  static String table(Operation operation) {
    return operation.match(
        onCache -> "",
        onDatabase -> onDatabase.tables().stream().map(SqlTable::sqlName).findFirst().orElse(""),
        send -> "");
  }

  /** "user 1", or "follows (1, 2)". */
  static String row(Change.InTable change) {
    Row key = change.sqlTable().keyOf(change.row());
    return change.sqlTable().equals(SqlTable.USERS)
        ? tr("user {0}", key.cell(0))
        : change.sqlTable().sqlName()
            + " ("
            + key.cells().stream()
                .limit(change.sqlTable().columns().size())
                .map(cell -> cell.isEmpty() ? "NULL" : brief(cell))
                .collect(joining(", "))
            + ")";
  }

  /** What a request waits for, and who has it. */
  public static String waiting(Wait wait) {
    String holder = Shown.name(wait.holder());
    return switch (wait.resource()) {
      case LOCK -> holder.isEmpty() ? tr("an abandoned lock") : tr("{0}'s lock", holder);
      case LEASE -> holder.isEmpty() ? tr("an abandoned lease") : tr("{0}'s lease", holder);
      case ROW_LOCK ->
          holder.isEmpty() ? tr("an abandoned row lock") : tr("{0}'s row lock", holder);
    };
  }

  /** "A, B and C", or the first few and a count. */
  static String listed(List<String> names) {
    if (names.size() > MOST_LISTED) {
      return tr(
          "{0} and {1} more",
          series(names.subList(0, MOST_LISTED - 1)), names.size() - MOST_LISTED + 1);
    }
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : tr("{0} and {1}", series(names.subList(0, last)), names.get(last));
  }

  private static String series(List<String> names) {
    return names.stream().reduce((first, next) -> tr("{0}, {1}", first, next)).orElse("");
  }
}
