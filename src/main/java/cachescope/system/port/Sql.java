package cachescope.system.port;

import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.model.Timestamps;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** A statement and its parameters. Users' text is only ever a parameter. */
public record Sql(SqlTable sqlTable, String text, List<Object> parameters) {
  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Sql(Table table, String text, List<Object> parameters) {
    this(table.sqlTable(), text, parameters);
  }

  public static Sql of(SqlTable table, String text, Object... parameters) {
    return new Sql(table, text, List.of(parameters));
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public static Sql of(Table table, String text, Object... parameters) {
    return of(table.sqlTable(), text, parameters);
  }

  /**
   * Fails for a lesson's own table.
   *
   * @deprecated use {@link #sqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Table table() {
    return Table.of(sqlTable);
  }

  /** The statement with its parameters written in, for people to read. It is never executed. */
  public String shown(UnaryOperator<String> shorten) {
    Iterator<Object> values = parameters.iterator();
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      shown.append(text.charAt(i) == '?' ? literal(values.next(), shorten) : text.charAt(i));
    }
    return shown.toString();
  }

  /** SELECT, INSERT, UPDATE or DELETE. */
  public String verb() {
    return text.substring(0, text.indexOf(' '));
  }

  private static String literal(Object value, UnaryOperator<String> shorten) {
    if (value instanceof Number) {
      return value.toString();
    }
    String text =
        value instanceof Instant time ? Timestamps.format(time) : shorten.apply(value.toString());
    return "'" + text.replace("'", "''") + "'";
  }
}
