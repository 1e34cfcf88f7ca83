package cachescope.sim;

import cachescope.system.model.Row;
import cachescope.system.port.Write;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The state of a {@link DatabaseServer}, as a value.
 *
 * @param rows the committed rows that differ from the server's baseline; empty for one that is gone
 * @param open the writes of each open transaction
 */
record DatabaseImage(Map<RowId, Optional<Row>> rows, Map<String, List<Write>> open) {
  DatabaseImage renamed(UnaryOperator<String> rename) {
    Map<String, List<Write>> other = new HashMap<>();
    open.forEach((who, writes) -> other.put(rename.apply(who), writes));
    return new DatabaseImage(rows, Map.copyOf(other));
  }
}
