package cachescope.sim.cluster;

import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import cachescope.system.store.OwnSql;
import java.util.List;
import java.util.Optional;

/**
 * A statement that changes or locks rows, and the shards that hold those.
 *
 * @param key what chose the shards, if anything did
 * @param own the statement as its author wrote it, unless it is one of the user system's
 */
record Route(Write write, List<String> shards, String key, Optional<OwnSql> own) {
  SqlTable table() {
    return write.sql().sqlTable();
  }
}
