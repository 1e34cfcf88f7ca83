package cachescope.system.port;

import cachescope.system.model.Row;
import java.util.List;

/** One connection to a SQL database. */
public interface Database {
  List<Row> read(Sql query);

  /** Tells whether a row changed. A duplicate key changes none. */
  boolean write(Write write);

  void begin();

  void commit();

  /** Makes all of the writes or none, and tells whether any row changed. */
  default boolean transaction(List<Write> writes) {
    begin();
    boolean changed = writeEach(writes);
    commit();
    return changed;
  }

  /** Makes the writes one after the other, and tells whether any row changed. */
  default boolean writeEach(List<Write> writes) {
    boolean changed = false;
    for (Write write : writes) {
      changed |= write(write);
    }
    return changed;
  }
}
