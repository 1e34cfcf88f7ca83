package cachescope.sim.trace;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Collects moments into a trace. */
public final class Recorder {
  /** Checkpoints are also at least the state's size apart, which keeps their total size linear. */
  private static final int LEAST_CHECKPOINT_GAP = 256;

  private static final int MOST_MOMENTS = 400_000;

  private final Engine engine;
  private final List<Moment> moments = new ArrayList<>();
  private final NavigableMap<Integer, State> checkpoints = new TreeMap<>(Map.of(0, new State()));
  private final State head = new State();
  private final Map<SqlTable, Integer> mostRows = new TreeMap<>();
  private final Set<String> requests = new LinkedHashSet<>();
  private boolean usesCache;
  private int mostEntries;
  private int steps;

  public Recorder(Engine engine) {
    this.engine = engine;
  }

  public void add(Event event, List<Change> changes) {
    if (moments.size() == MOST_MOMENTS) {
      throw new InputException(
          tr(
              "the run has reached its limit of {0} events. Split it into shorter lessons.",
              MOST_MOMENTS));
    }
    steps += event.isStep() ? 1 : 0;
    Moment moment = new Moment(event, List.copyOf(changes), steps);
    moments.add(moment);
    head.apply(moment);
    measure(moment);
    if (moments.size() - checkpoints.lastKey() >= Math.max(LEAST_CHECKPOINT_GAP, head.size())) {
      checkpoints.put(moments.size(), head.copy());
    }
  }

  /** The state after the latest moment. It changes as moments are added. */
  public State head() {
    return head;
  }

  public int position() {
    return moments.size();
  }

  public Moment moment(int index) {
    return moments.get(index);
  }

  public Trace trace() {
    Extent extent =
        new Extent(
            usesCache,
            mostEntries,
            new TreeMap<>(mostRows),
            head.cookies().size(),
            List.copyOf(requests));
    return new Trace(engine, moments, checkpoints, extent);
  }

  private void measure(Moment moment) {
    Event event = moment.event();
    usesCache |= event instanceof Event.Restarted || event instanceof Event.Dropped;
    mostEntries = Math.max(mostEntries, head.cache().size());
    moment.changes(Change.InTable.class).forEach(change -> use(change.sqlTable()));
    for (Change.Progressed progressed : moment.changes(Change.Progressed.class)) {
      requests.add(progressed.card().actor().name());
      progressed.card().next().ifPresent(this::expect);
    }
    for (Change.Catalogued made : moment.changes(Change.Catalogued.class)) {
      made.catalogue().tables().stream().filter(it -> !it.isBuiltIn()).forEach(this::use);
    }
  }

  private void expect(Call next) {
    usesCache |= next.operation() instanceof Operation.OnCache && !next.address().local();
    if (next.operation() instanceof Operation.OnDatabase onDatabase) {
      onDatabase.tables().forEach(this::use);
    }
  }

  private void use(SqlTable table) {
    mostRows.merge(table, head.rows(table).size(), Math::max);
  }
}
