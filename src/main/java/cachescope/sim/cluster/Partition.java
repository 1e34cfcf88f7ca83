package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.store.Schema;
import java.util.Comparator;
import java.util.Optional;

/**
 * The rows of a table that share their first column, and so always live together. All tables are
 * placed by the same rule, which keeps a user's rows on one shard.
 */
public record Partition(SqlTable sqlTable, String key) implements Comparable<Partition> {
  private static final Comparator<Partition> ORDER =
      Comparator.comparingInt((Partition it) -> it.key.length())
          .thenComparing(Partition::key)
          .thenComparing(Partition::sqlTable);

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Partition(Table table, String key) {
    this(table.sqlTable(), key);
  }

  public static Partition of(SqlTable table, Row row) {
    return new Partition(table, row.cell(0));
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public static Partition of(Table table, Row row) {
    return of(table.sqlTable(), row);
  }

  static Partition of(Change.InTable change) {
    return of(change.sqlTable(), change.row());
  }

  /**
   * The one partition that one of the user system's queries is about, if it fixes the table's first
   * column.
   */
  public static Optional<Partition> of(Sql query) {
    String text = query.text();
    String first = query.sqlTable().columns().get(0);
    int condition =
        Math.max(text.indexOf(" " + first + " = ?"), text.indexOf(Schema.quoted(first) + " = ?"));
    if (condition < 0) {
      return Optional.empty();
    }
    int parameter = (int) text.substring(0, condition).chars().filter(c -> c == '?').count();
    return Optional.of(
        new Partition(query.sqlTable(), query.parameters().get(parameter).toString()));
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

  Sql select() {
    return Schema.select(sqlTable, sqlTable.columns().subList(0, 1), Row.of(key));
  }

  @Override
  public int compareTo(Partition other) {
    return ORDER.compare(this, other);
  }
}
