package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Sql;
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

  private static final int MOST_LISTED = 4;

  private Phrases() {}

  /** Users' text as typed, unless it is very long. Of a session key or a hash, only the start. */
  public static String brief(String text) {
    if (SECRET.matcher(text).matches()) {
      return text.substring(0, text.startsWith("$") ? 2 * SECRET_SHOWN : SECRET_SHOWN) + "…";
    }
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
  }

  public static String key(String key) {
    return key.startsWith(CacheKeys.SESSION)
        ? CacheKeys.SESSION + brief(key.substring(CacheKeys.SESSION.length()))
        : brief(key);
  }

  /** The whole of a value, with its cells apart. */
  public static String fullValue(String key, Value value) {
    if (value.equals(Row.NOT_FOUND)) {
      return key.startsWith(CacheKeys.USER) || key.startsWith(CacheKeys.SESSION)
          ? tr("not found")
          : "\"\"";
    }
    return value.text().replace("\t", ", ").replaceAll("\\p{Cc}", "·");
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
    if (operation instanceof Operation.Read read) {
      return read.query().shown(shorten);
    }
    if (operation instanceof Operation.Update update) {
      String statements =
          update.writes().stream().map(write -> write.sql().shown(shorten)).collect(joining("; "));
      return update.writes().size() == 1 ? statements : "BEGIN; " + statements + "; COMMIT";
    }
    return pill(operation);
  }

  /** The operation in two or three words. */
  public static String pill(Operation operation) {
    if (operation instanceof Operation.Put put) {
      return verb(put) + " " + key(put.key()) + " " + value(put.key(), put.value());
    }
    if (operation instanceof Operation.PutDirty put) {
      return verb(put) + " " + key(put.key()) + " " + value(put.key(), put.value());
    }
    if (operation instanceof Operation.OnCache onCache) {
      return verb(onCache) + " " + key(onCache.key());
    }
    if (operation instanceof Operation.Read read) {
      return verb(read) + " " + read.query().table().sqlName();
    }
    return verb(operation)
        + (operation instanceof Operation.Update update
            ? " " + update.writes().get(0).sql().table().sqlName()
            : "");
  }

  /** The operation in one word. */
  public static String verb(Operation operation) {
    return switch (operation.kind()) {
      case CACHE_GET -> "get";
      case CACHE_SET ->
          operation instanceof Operation.Put put && put.condition() == Cache.Condition.ABSENT
              ? "add"
              : "set";
      case CACHE_DELETE -> "delete";
      case CACHE_LOCK -> "lock";
      case CACHE_UNLOCK -> "unlock";
      case DB_READ -> "SELECT";
      case DB_WRITE ->
          operation instanceof Operation.Execute it
              ? it.sql().verb().name()
              : ((Operation.Update) operation).writes().get(0).sql().verb();
      case CACHE_INCR -> "incr";
      case DB_ROLLBACK -> "ROLLBACK";
      case SEND -> "send";
      case DB_BEGIN -> "BEGIN";
      case DB_COMMIT -> "COMMIT";
    };
  }

  /** What came back, or the empty string where only the expected did. */
  public static String answer(Operation operation, Result result) {
    if (operation instanceof Operation.Get get) {
      if (result instanceof Result.Hit hit) {
        return tr("hit: {0}", value(get.key(), hit.value()));
      }
      boolean granted = ((Result.Miss) result).granted();
      return switch (get.onMiss()) {
        case NOTHING -> tr("miss");
        case LOCK -> tr("miss, locked");
        case LEASE, LEASE_OR_WAIT -> granted ? tr("miss, lease") : tr("miss, no lease");
      };
    }
    if (operation instanceof Operation.Read read) {
      return rows(read.query().table(), ((Result.Rows) result).rows());
    }
    if (result instanceof Result.Flag flag && !flag.yes()) {
      return switch (operation.kind()) {
        case CACHE_SET -> tr("refused");
        case DB_WRITE -> verb(operation).equals("INSERT") ? tr("duplicate") : tr("no row");
        default -> tr("none");
      };
    }
    return "";
  }

  /** A query's result. Of a session, only whose it is. */
  static String rows(Table table, List<Row> rows) {
    if (rows.isEmpty()) {
      return tr("no row");
    }
    Stream<String> cells =
        table.equals(Table.USERS)
            ? rows.get(0).cells().stream()
            : rows.stream().map(row -> row.cell(0));
    return brief(
        cells
            .filter(cell -> !cell.isEmpty())
            .map(Phrases::brief)
            .limit(LONGEST)
            .collect(joining(", ")));
  }

  /** The table that a query or a write is on. */
  static String table(Operation operation) {
    Sql sql =
        operation instanceof Operation.Read read
            ? read.query()
            : ((Operation.Update) operation).writes().get(0).sql();
    return sql.table().sqlName();
  }

  /** "user 1", or "follows (1, 2)". */
  static String row(Change.InTable change) {
    Row key = change.table().keyOf(change.row());
    return change.table().equals(Table.USERS)
        ? tr("user {0}", key.cell(0))
        : change.table().sqlName()
            + " ("
            + key.cells().stream().map(Phrases::brief).collect(joining(", "))
            + ")";
  }

  /** What a request waits for, and who has it. */
  public static String waiting(Wait wait) {
    String holder = wait.holder();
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
