package cachescope.sim.cluster;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Tells whether new rows must wait for the unique values that they want. An engine takes the rows
 * in turn, and each row's unique keys in turn, and stops at the first that is taken: for good,
 * which is a duplicate, or by a transaction that may yet give it up, which is a wait.
 */
record KeyClaims(
    Map<String, Transaction> rivals, SqlTable table, Catalogue catalogue, Engine engine) {

  /**
   * {@code present} are the other rows that the statement can see, if any of them is in its way.
   */
  Optional<String> holder(List<Row> wanted, List<Row> present) {
    List<Row> seen = new ArrayList<>(present);
    for (Row row : wanted) {
      for (List<String> key : catalogue.uniqueKeys(table)) {
        Predicate<Row> clashes = other -> Catalogue.agree(table, key, row, other);
        boolean taken = seen.stream().anyMatch(clashes);
        Optional<String> holder =
            taken && !engine.waitsForHeldDuplicate()
                ? Optional.empty()
                : Transactions.first(rivals, rival -> claims(rival, key, clashes, taken));
        if (taken || holder.isPresent()) {
          return holder;
        }
      }
      if (!present.isEmpty()) {
        seen.add(row);
      }
    }
    return Optional.empty();
  }

  /** H2 leaves a value in a second index alone while a transaction changes the rest of its row. */
  private boolean claims(
      Transaction rival, List<String> key, Predicate<Row> clashes, boolean taken) {
    Function<Collection<TableRow>, Set<Row>> among =
        rows ->
            rows.stream()
                .filter(it -> it.table().equals(table) && clashes.test(it.row()))
                .map(it -> table.cellsOf(it.row(), table.key()))
                .collect(Collectors.toSet());
    return (taken && !key.equals(table.key()))
        ? !among.apply(rival.removed()).equals(among.apply(rival.added()))
        : !among.apply(rival.added()).isEmpty() || !among.apply(rival.locked()).isEmpty();
  }
}
