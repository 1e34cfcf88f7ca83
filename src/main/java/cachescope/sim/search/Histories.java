package cachescope.sim.search;

import cachescope.sim.history.Deed;
import cachescope.sim.history.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The histories that a search has met, by number. Each keeps only what the property can tell. */
final class Histories {
  private static final int HISTORY_BYTES = 600;
  private static final int OPEN_REQUEST_BYTES = 200;

  private final Optional<Property> property;
  private final History past;
  private final Stores stores;
  private final int requests;
  private final SharedPool<History> pool;
  private final VectorTable causes = new VectorTable(2);
  private final List<Integer> effects = new ArrayList<>();
  private final int[] cause = new int[2];
  private final boolean matters;

  /**
   * The empty history. It stands for all that have broken the property, or for all if none matters.
   */
  private final int broken;

  private final int start;

  /** A rule has no property, and looks only at how things end. */
  Histories(
      Optional<Property> property, History past, Scope scope, Seating seating, Stores stores) {
    this.property = property;
    this.stores = stores;
    requests = seating.names().size();
    matters =
        seating.starts().stream()
            .flatMap(progress -> progress.request().intent().stream())
            .anyMatch(intent -> property.filter(it -> it.heeds(intent)).isPresent());
    pool = new SharedPool<>(seating.names());
    broken = pool.number(new History());
    start = matters ? pool.number(past.about(scope.subjects())) : broken;
    this.past = past;
  }

  int start() {
    return start;
  }

  SharedPool<History> pool() {
    return pool;
  }

  boolean isBroken(int history) {
    return matters && history == broken;
  }

  History get(int history) {
    return matters ? pool.get(history) : past;
  }

  int after(int history, int deed) {
    if (history == broken || deed == Stores.NO_DEED) {
      return history;
    }
    cause[0] = history;
    cause[1] = deed;
    int known = causes.find(cause);
    if (known != VectorTable.ABSENT) {
      return effects.get(known);
    }
    int next = observe(history, stores.deed(deed));
    causes.add(cause);
    effects.add(next);
    return next;
  }

  long bytes() {
    return pool.size() * (HISTORY_BYTES + (long) OPEN_REQUEST_BYTES * requests)
        + 2 * causes.bytes();
  }

  private int observe(int history, Deed deed) {
    Property judge = property.orElseThrow();
    if (!judge.heeds(deed.intent())) {
      return history;
    }
    History next = pool.get(history).copy();
    return next.observe(deed).flatMap(judge::judge).isPresent() ? broken : pool.number(next);
  }
}
