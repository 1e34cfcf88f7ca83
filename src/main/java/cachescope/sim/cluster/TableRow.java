package cachescope.sim.cluster;

import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;

/** A row, with its table. */
record TableRow(SqlTable table, Row row) {
  Partition partition() {
    return Partition.of(table, row);
  }
}
