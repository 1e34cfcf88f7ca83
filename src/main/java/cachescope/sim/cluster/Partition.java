package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.store.Schema;
import java.util.Comparator;
import java.util.Optional;

/**
 * The rows of a table that share their first column, and so always live together. All tables are
 * placed by the same rule, which keeps a user's rows on one shard.
 */
public record Partition(Table table, String key) implements Comparable<Partition> {
  private static final Comparator<Partition> ORDER =
      Comparator.comparingInt((Partition it) -> it.key.length())
          .thenComparing(Partition::key)
          .thenComparing(Partition::table);

  public static Partition of(Table table, Row row) {
    return new Partition(table, row.cell(0));
  }

  static Partition of(Change.InTable change) {
    return of(change.table(), change.row());
  }

  /**
   * The one partition that one of the user system's queries is about, if it fixes the table's first
   * column.
   */
  public static Optional<Partition> of(Sql query) {
    String text = query.text();
    String first = query.table().columns().get(0);
    int condition =
        Math.max(text.indexOf(" " + first + " = ?"), text.indexOf(Schema.quoted(first) + " = ?"));
    if (condition < 0) {
      return Optional.empty();
    }
    int parameter = (int) text.substring(0, condition).chars().filter(c -> c == '?').count();
    return Optional.of(new Partition(query.table(), query.parameters().get(parameter).toString()));
  }

  Sql select() {
    return Schema.select(table, table.columns().subList(0, 1), Row.of(key));
  }

  @Override
  public int compareTo(Partition other) {
    return ORDER.compare(this, other);
  }
}
