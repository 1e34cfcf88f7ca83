package cachescope.sim.search;

import cachescope.sim.trace.Operation;
import cachescope.system.model.SqlTable;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** The keys and tables that some code has used, to tell whether a rule looks at a race at all. */
final class Footprint {
  private final Set<String> keys = new HashSet<>();
  private final Set<SqlTable> tables = new HashSet<>();
  private boolean replies;

  void add(Operation operation) {
    operation.match(
        onCache -> keys.add(onCache.key()),
        onDatabase -> tables.addAll(onDatabase.tables()),
        send -> false);
    if (operation instanceof Operation.PutDirty queued) {
      tables.add(queued.write().sql().sqlTable());
    }
  }

  void addReplies() {
    replies = true;
  }

  /** Whether a rule that read this can have seen anything of requests that used that. */
  boolean sees(Footprint used) {
    return replies
        || !Collections.disjoint(keys, used.keys)
        || !Collections.disjoint(tables, used.tables);
  }
}
