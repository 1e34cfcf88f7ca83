package cachescope.sim.cluster;

import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.store.RowAccess;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An open transaction, as a value: what it has done to the committed rows. Each of its statements
 * runs on the real engine with these changes made, and is rolled back. So no engine ever has to
 * wait, which would freeze the scheduler, and a transaction can be copied and compared.
 *
 * @param locked the rows that it has changed or selected FOR UPDATE
 * @param machine where its locks are, or empty while it has none
 * @param lost whether that machine has died since, and taken the transaction with it
 */
record Transaction(
    Set<TableRow> locked,
    List<TableRow> removed,
    List<TableRow> added,
    String machine,
    boolean lost) {

  /** One that has done nothing yet. A request with none sees the same rows. */
  static final Transaction EMPTY = new Transaction(Set.of(), List.of(), List.of(), "", false);

  boolean changesNothing() {
    return removed.isEmpty() && added.isEmpty();
  }

  /** Any row that it holds. */
  Optional<TableRow> anchor() {
    return Stream.of(removed, added, locked).flatMap(Collection::stream).findFirst();
  }

  Transaction locking(String on, SqlTable table, List<Row> rows) {
    Set<TableRow> more = new HashSet<>(locked);
    rows.forEach(row -> more.add(new TableRow(table, row)));
    return rows.isEmpty() ? this : new Transaction(more, removed, added, on, lost);
  }

  Transaction after(String on, SqlTable table, RowAccess.Edit edit) {
    if (edit.count() == 0) {
      return this;
    }
    List<TableRow> gone = new ArrayList<>(removed);
    List<TableRow> made = new ArrayList<>(added);
    for (Row row : edit.removed()) {
      if (!made.remove(new TableRow(table, row))) {
        gone.add(new TableRow(table, row));
      }
    }
    edit.added().forEach(row -> made.add(new TableRow(table, row)));
    RowAccess.requireFew(Math.max(gone.size(), made.size()));
    return new Transaction(locking(on, table, edit.removed()).locked, gone, made, on, lost);
  }

  /** The part of its changes that passes a test. */
  Transaction only(Predicate<TableRow> test) {
    return changesNothing()
        ? this
        : new Transaction(
            locked,
            removed.stream().filter(test).toList(),
            added.stream().filter(test).toList(),
            machine,
            lost);
  }

  Transaction lose() {
    return new Transaction(Set.of(), List.of(), List.of(), machine, true);
  }
}
