package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Exhibit;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import java.util.List;

/** What an operator did to the machines, and what came of it. */
public sealed interface Incident extends Exhibit {
  /** A machine was added. */
  record Joined(String name, Machine.Role role) implements Incident {}

  /** A machine was removed. A shard stays until its rows have moved. */
  record Left(String name, Machine.Role role) implements Incident {}

  /** A table was given a database of its own. */
  record Split(SqlTable sqlTable, String home) implements Incident {
    /**
     * For one of the user system's tables.
     *
     * @deprecated pass a {@link SqlTable}
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public Split(Table table, String home) {
      this(table.sqlTable(), home);
    }

    /**
     * Fails for a lesson's own table.
     *
     * @deprecated use {@link #sqlTable}
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public Table table() {
      return Table.of(sqlTable);
    }
  }

  /** A machine stopped answering. */
  record Killed(Machine machine) implements Incident {}

  /**
   * A machine answers again.
   *
   * @param missed the writes that were kept for it, and that it has now applied
   * @param wiped whether what it held was thrown away
   */
  record Revived(Machine machine, int missed, boolean wiped) implements Incident {}

  /** A key's rows were copied to their new shards, where nobody reads them yet. */
  record Copied(Partition first, String from, List<String> to, int rows) implements Incident {}

  /**
   * Requests for a key now go to its new shards, after {@code late} changed rows were sent again.
   */
  record Switched(Partition first, List<String> from, List<String> to, int late)
      implements Incident {}

  /** Every key that could be moved was. */
  record MovedAll(int keys) implements Incident {}

  /** Nothing could move, as a machine is down. */
  record Stalled(Partition first, String holder, String down) implements Incident {}

  /** Replicas applied writes from their logs. */
  record Delivered(List<String> replicas, List<Change.InTable> writes) implements Incident {}

  /** A replica took over. {@code lost} leads from the acknowledged rows to those that it has. */
  record FailedOver(String from, String to, List<Change.InTable> lost) implements Incident {}
}
