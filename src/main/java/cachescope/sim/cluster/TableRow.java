package cachescope.sim.cluster;

import cachescope.system.model.Row;
import cachescope.system.model.Table;

/** A row, with its table. */
record TableRow(Table table, Row row) {
  Partition partition() {
    return Partition.of(table, row);
  }
}
