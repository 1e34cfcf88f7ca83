package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.sim.RowId;
import cachescope.sim.trace.Change;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Turns the rows that were removed and added into changes that can be made one after the other. */
final class RowChanges {
  private RowChanges() {}

  /**
   * A row that keeps its key is one change. Deletes come first, and a row that gives up a unique
   * value to another is deleted and later inserted, so that no two rows ever clash on the way.
   *
   * @param copies how many rows of a table with no key equal this one before the changes
   */
  static List<Change.InTable> of(
      List<TableRow> removed,
      List<TableRow> added,
      Catalogue catalogue,
      ToIntFunction<TableRow> copies) {
    Map<RowId, Row> before = new LinkedHashMap<>();
    Map<RowId, Row> after = new LinkedHashMap<>();
    Map<TableRow, Integer> growth = new LinkedHashMap<>();
    sort(removed, -1, before, growth);
    sort(added, 1, after, growth);
    growth.forEach(
        (it, more) -> {
          int had = more == 0 ? 0 : Math.max(copies.applyAsInt(it), -more);
          for (int number = Math.min(had, had + more) + 1;
              number <= Math.max(had, had + more);
              number++) {
            Row row = Disk.numbered(it.row(), number);
            (more > 0 ? after : before).put(new RowId(it.table(), row), row);
          }
        });
    List<Change.InTable> changes = new ArrayList<>();
    for (RowId id : List.copyOf(before.keySet())) {
      if (!after.containsKey(id) || yields(id, requireNonNull(before.get(id)), after, catalogue)) {
        changes.add(
            new Change.InTable(
                id.sqlTable(), Optional.ofNullable(before.remove(id)), Optional.empty()));
      }
    }
    after.forEach(
        (id, row) -> {
          if (!row.equals(before.get(id))) {
            changes.add(
                new Change.InTable(
                    id.sqlTable(), Optional.ofNullable(before.get(id)), Optional.of(row)));
          }
        });
    return changes;
  }

  private static void sort(
      List<TableRow> rows, int sign, Map<RowId, Row> keyed, Map<TableRow, Integer> growth) {
    for (TableRow it : rows) {
      if (it.table().key().isEmpty()) {
        growth.merge(it, sign, Integer::sum);
      } else {
        keyed.put(new RowId(it.table(), it.table().keyOf(it.row())), it.row());
      }
    }
  }

  private static boolean yields(RowId id, Row old, Map<RowId, Row> after, Catalogue catalogue) {
    return after.size() > 1
        && catalogue.uniqueKeys(id.sqlTable()).size() > 1
        && after.entrySet().stream()
            .filter(
                other ->
                    other.getKey().sqlTable().equals(id.sqlTable()) && !other.getKey().equals(id))
            .anyMatch(other -> catalogue.clash(id.sqlTable(), old, other.getValue()));
  }
}
