package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.RowId;
import cachescope.sim.trace.Change;
import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.RowAccess;
import cachescope.system.store.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One machine's database. It knows how its rows differ from a baseline, which at first is empty
 * tables, so it can be put back to any earlier rows by a few statements.
 */
final class Disk implements AutoCloseable {
  private final JdbcDatabase owner;
  private final Map<RowId, Row> baseline = new HashMap<>();
  private final Map<RowId, Optional<Row>> edits = new HashMap<>();
  private final Map<SqlTable, Integer> sizes = new HashMap<>();
  private Catalogue catalogue;
  private @Nullable JdbcDatabase author;

  Disk(JdbcDatabase owner, Catalogue catalogue) {
    this.owner = owner;
    this.catalogue = catalogue;
  }

  void extend(Catalogue next) {
    owner.extend(catalogue, next);
    catalogue = next;
    closeAuthor();
  }

  /** The whole rows that a query selects. Equal rows of a table with no key are numbered. */
  List<Row> rows(Sql query) {
    List<Row> rows = new RowAccess(owner).rows(query);
    if (!query.sqlTable().key().isEmpty()) {
      return rows;
    }
    Map<Row, Integer> seen = new HashMap<>();
    return rows.stream().map(row -> numbered(row, seen.merge(row, 1, Integer::sum))).toList();
  }

  int size(SqlTable table) {
    return sizes.getOrDefault(table, 0);
  }

  /** How many rows of a table with no key equal this one. */
  int copies(TableRow plain) {
    int count = 0;
    while (row(new RowId(plain.table(), numbered(plain.row(), count + 1))).isPresent()) {
      count++;
    }
    return count;
  }

  static Row numbered(Row row, int number) {
    return number == 1
        ? row
        : new Row(Stream.concat(row.cells().stream(), Stream.of(String.valueOf(number))).toList());
  }

  /** Reads the rows as a transaction sees them. */
  <T> T look(Transaction view, boolean asAuthor, Function<JdbcDatabase, T> query) {
    return view.changesNothing()
        ? query.apply(connection(asAuthor))
        : attempt(view, asAuthor, query);
  }

  /** Runs statements on the rows as a transaction sees them, and then takes everything back. */
  <T> T attempt(Transaction view, boolean asAuthor, Function<JdbcDatabase, T> statements) {
    JdbcDatabase connection = connection(asAuthor);
    connection.begin();
    try {
      view.removed()
          .forEach(it -> connection.write(Schema.delete(it.table(), it.table().keyOf(it.row()))));
      view.added().forEach(it -> connection.write(Schema.insert(it.table(), it.row())));
      return statements.apply(connection);
    } finally {
      connection.rollback();
    }
  }

  void apply(Change.InTable change) {
    put(Map.of(RowId.of(change), change.after()));
  }

  /** The rows that differ from the baseline, with nothing for one that is gone. */
  Map<RowId, Optional<Row>> image() {
    return Map.copyOf(edits);
  }

  void restore(Map<RowId, Optional<Row>> image) {
    if (!edits.equals(image)) {
      Map<RowId, Optional<Row>> wanted = new HashMap<>(image);
      edits.keySet().forEach(id -> wanted.putIfAbsent(id, Optional.ofNullable(baseline.get(id))));
      wanted.entrySet().removeIf(it -> it.getValue().equals(row(it.getKey())));
      put(wanted);
    }
  }

  /** Makes the rows as they are now the baseline. */
  void rebase() {
    edits.forEach((id, row) -> baseline.compute(id, (same, old) -> row.orElse(null)));
    edits.clear();
  }

  @Override
  public void close() {
    closeAuthor();
    owner.close();
  }

  /** Deletes come before inserts, so that two rows can trade a unique value. */
  private void put(Map<RowId, Optional<Row>> rows) {
    for (RowId id : rows.keySet()) {
      if ((!id.sqlTable().key().isEmpty() || row(id).isPresent()) && owner.write(id.delete())) {
        sizes.merge(id.sqlTable(), -1, Integer::sum);
      }
    }
    rows.forEach(
        (id, row) -> {
          if (row.isPresent() && !owner.write(id.insert(row.get()))) {
            throw new InputException(
                tr(
                    "two rows of {0} with the same unique value have met on one machine. Put {1} in"
                        + " each unique key, or keep the table on one shard.",
                    id.sqlTable().sqlName(), id.sqlTable().columns().get(0)));
          }
          sizes.merge(id.sqlTable(), row.isPresent() ? 1 : 0, Integer::sum);
          if (row.equals(Optional.ofNullable(baseline.get(id)))) {
            edits.remove(id);
          } else {
            edits.put(id, row);
          }
        });
  }

  private Optional<Row> row(RowId id) {
    return edits.getOrDefault(id, Optional.ofNullable(baseline.get(id)));
  }

  private JdbcDatabase connection(boolean asAuthor) {
    if (!asAuthor) {
      return owner;
    }
    if (author == null) {
      author = owner.connectAsAuthor(catalogue);
    }
    return author;
  }

  private void closeAuthor() {
    if (author != null) {
      author.close();
      author = null;
    }
  }
}
