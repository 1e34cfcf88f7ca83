package cachescope.sim.trace;

import cachescope.sim.cluster.ClusterChange;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.service.Settings;
import java.time.Instant;
import java.util.Optional;

/** One difference that an event made to the state. */
public sealed interface Change {
  /** Inside the cache. */
  record InCache(CacheChange change) implements Change {}

  /** A committed row appeared, changed or went. At least one side is present. */
  record InTable(SqlTable sqlTable, Optional<Row> before, Optional<Row> after) implements Change {
    /**
     * For one of the user system's tables.
     *
     * @deprecated pass a {@link SqlTable}
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public InTable(Table table, Optional<Row> before, Optional<Row> after) {
      this(table.sqlTable(), before, after);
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

    /** The row as it is now, or was last. */
    public Row row() {
      return after.or(() -> before).orElseThrow();
    }
  }

  /** On one of several machines, or between them. */
  record InCluster(ClusterChange change) implements Change {}

  /** A write that only its own transaction can see so far. */
  record Uncommitted(String owner, InTable change) implements Change {}

  /** A transaction committed or was rolled back. */
  record Settled(String owner) implements Change {}

  /** A key's lock was taken or freed. */
  record Locked(String key, Optional<String> holder) implements Change {}

  /** A key's lease was granted or ended. */
  record Leased(String key, Optional<String> holder) implements Change {}

  /** A key's write joined or left the cache's queue. */
  record Queued(String key, boolean waiting) implements Change {}

  /** An entry began to differ from the database, differs anew, or no longer does. */
  record Diverged(String key, Optional<Divergence> divergence) implements Change {}

  /** The same of the copy in one cache node or app server, whether or not a get would find it. */
  record CopyDiverged(String machine, String key, Optional<Divergence> divergence)
      implements Change {}

  /** The lesson has made a table or an index. */
  record Catalogued(Catalogue catalogue) implements Change {}

  /** A browser has another cookie, or none. */
  record Cookie(String browser, Optional<String> value) implements Change {}

  /** The clock shows another time. */
  record Ticked(Instant now) implements Change {}

  /** The services have other settings. */
  record Reconfigured(Settings settings) implements Change {}

  /** A request's card reads otherwise. */
  record Progressed(Card card) implements Change {}
}
