package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The open transactions, by the names of their requests, and who must wait for whom. */
final class Transactions {
  private final Map<String, Transaction> open = new TreeMap<>();
  private final Consumer<Change> changes;

  Transactions(Consumer<Change> changes) {
    this.changes = changes;
  }

  Map<String, Transaction> image() {
    return Map.copyOf(open);
  }

  void restore(Map<String, Transaction> image) {
    open.clear();
    open.putAll(image);
  }

  Optional<Transaction> of(String who) {
    return Optional.ofNullable(open.get(who));
  }

  void put(String who, Transaction transaction) {
    open.put(who, transaction);
  }

  /** Forgets what the request has not committed. */
  void end(String who) {
    if (open.remove(who) != null) {
      changes.accept(new Change.Settled(who));
    }
  }

  /** A transaction dies with the machine that holds its locks. Its request learns that later. */
  void loseThoseOn(String machine) {
    open.replaceAll(
        (who, transaction) -> {
          if (transaction.lost() || !transaction.machine().equals(machine)) {
            return transaction;
          }
          changes.accept(new Change.Settled(who));
          return transaction.lose();
        });
  }

  /** The transactions of other requests that hold any row, by name. */
  Map<String, Transaction> rivals(String who) {
    if (open.isEmpty()) {
      return Map.of();
    }
    Map<String, Transaction> rivals = new TreeMap<>(open);
    rivals.remove(who);
    rivals.values().removeIf(it -> it.anchor().isEmpty());
    return rivals;
  }

  /** Who holds the first of these rows that anyone does. */
  static Optional<String> locker(Map<String, Transaction> rivals, SqlTable table, List<Row> rows) {
    return rows.stream()
        .sorted(Comparator.comparing(table::keyOf, State.KEY_ORDER))
        .flatMap(
            row -> first(rivals, it -> it.locked().contains(new TableRow(table, row))).stream())
        .findFirst();
  }

  static Optional<String> first(Map<String, Transaction> rivals, Predicate<Transaction> test) {
    return rivals.entrySet().stream()
        .filter(it -> test.test(it.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
