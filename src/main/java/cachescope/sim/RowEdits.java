package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.port.Database;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** How the committed rows differ from a baseline, which at first is empty tables. */
final class RowEdits {
  private final Map<RowId, Optional<Row>> baseline = new HashMap<>();
  private final Map<RowId, Optional<Row>> edits = new HashMap<>();

  void note(Change.InTable change) {
    RowId id = RowId.of(change);
    if (change.after().equals(original(id))) {
      edits.remove(id);
    } else {
      edits.put(id, change.after());
    }
  }

  Map<RowId, Optional<Row>> snapshot() {
    return Map.copyOf(edits);
  }

  boolean matches(Map<RowId, Optional<Row>> snapshot) {
    return edits.equals(snapshot);
  }

  /** Makes the rows as they are now the baseline. */
  void rebase() {
    baseline.putAll(edits);
    edits.clear();
  }

  /** Deletes come before inserts, so that two rows can trade a unique value. */
  void restore(Map<RowId, Optional<Row>> snapshot, Database database) {
    Set<RowId> differing = new HashSet<>(edits.keySet());
    differing.addAll(snapshot.keySet());
    differing.removeIf(id -> Objects.equals(edits.get(id), snapshot.get(id)));
    differing.forEach(id -> database.write(id.delete()));
    for (RowId id : differing) {
      snapshot.getOrDefault(id, original(id)).ifPresent(row -> database.write(id.insert(row)));
    }
    edits.clear();
    edits.putAll(snapshot);
  }

  private Optional<Row> original(RowId id) {
    return baseline.getOrDefault(id, Optional.empty());
  }
}
