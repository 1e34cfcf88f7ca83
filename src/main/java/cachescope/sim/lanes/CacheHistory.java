package cachescope.sim.lanes;

import cachescope.sim.lanes.Turn.Cause;
import cachescope.sim.lanes.Turn.Departure;
import cachescope.sim.lanes.Turn.Effect;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.MemoryCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The user system's own cache as a lane: each moment of a trace that concerns it is a turn. */
public final class CacheHistory {
  /**
   * What is read from a trace once. It does not refer to the trace, which can then be collected.
   *
   * @param positions for each turn, the position just after it
   */
  private record Index(List<Turn> turns, List<Integer> positions, Checkpoints<Ledger> ledgers) {}

  private static final LoadingCache<Trace, Index> INDEXES =
      Caffeine.newBuilder()
          .weakKeys()
          .maximumSize(4)
          .executor(Runnable::run)
          .build(CacheHistory::index);

  private final Trace trace;
  private final List<Turn> turns;
  private final List<Integer> positions;
  private final Checkpoints<Ledger> ledgers;

  public CacheHistory(Trace trace) {
    this.trace = trace;
    Index index = INDEXES.get(trace);
    turns = index.turns();
    positions = index.positions();
    ledgers = index.ledgers();
  }

  private static Index index(Trace trace) {
    List<Turn> turns = new ArrayList<>();
    List<Integer> positions = new ArrayList<>();
    Set<String> resident = new HashSet<>();
    for (int i = 0; i < trace.moments().size(); i++) {
      Optional<Turn> turn = turn(trace.moments().get(i), resident);
      List<String> handedOver = handedOver(trace, i);
      if (!handedOver.isEmpty()) {
        List<Departure> gone = turn.map(Turn::departures).orElse(List.of());
        turn = Optional.of(new Turn("policy", "", Effect.NONE, gone, handedOver));
      }
      if (turn.isPresent()) {
        turns.add(turn.get());
        positions.add(i + 1);
      }
    }
    return new Index(turns, positions, Checkpoints.ofLedgers(turns, trace.extent().entries()));
  }

  /** The keys that a moment gives to another policy. */
  private static List<String> handedOver(Trace trace, int moment) {
    if (trace.moments().get(moment).cacheChanges(CacheChange.Configured.class).isEmpty()) {
      return List.of();
    }
    MemoryCache after = trace.stateAt(moment + 1).cache();
    return after.policy() == trace.stateAt(moment).cache().policy() ? List.of() : after.keys();
  }

  /** Those of the whole trace. */
  public List<Turn> turns() {
    return Collections.unmodifiableList(turns);
  }

  /** Whether the latest turn before a position has had no step after it. */
  public boolean isNews(int position) {
    int done = turnsAt(position);
    return done > 0 && trace.stepsAt(positions.get(done - 1)) == trace.stepsAt(position);
  }

  /** The cache at a position, where {@code state} is the state there. */
  public LaneState at(int position, State state) {
    int done = turnsAt(position);
    MemoryCache cache = state.cache();
    return new LaneState(
        "own",
        cache.policy().title(),
        cache.capacity(),
        cache.keys(),
        cache.structure(),
        () -> trace.stateAt(done == 0 ? 0 : positions.get(done - 1) - 1).cache().structure(),
        turns().subList(0, done),
        state.tally().hits(),
        state.tally().misses(),
        ledgers::after);
  }

  private int turnsAt(int position) {
    int found = Collections.binarySearch(positions, position);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private static Optional<Turn> turn(Moment moment, Set<String> resident) {
    Event event = moment.event();
    List<Departure> gone = new ArrayList<>();
    Effect effect = Effect.NONE;
    String key = "";
    for (CacheChange change : moment.cacheChanges(CacheChange.class)) {
      if (change instanceof CacheChange.Stored it) {
        key = it.key();
        effect = resident.add(key) ? Effect.STORED : Effect.REPLACED;
      } else if (change instanceof CacheChange.Used it) {
        key = it.key();
        effect = Effect.HIT;
      } else if (change instanceof CacheChange.Emptied) {
        resident.clear();
        effect = Effect.EMPTIED;
      } else if (change instanceof CacheChange.Keyed it) {
        resident.remove(it.key());
        gone.add(departure(it, event));
      }
    }
    if (event instanceof Event.OfCall step
        && step.call().operation() instanceof Operation.OnCache call) {
      boolean ran = event instanceof Event.Operated || effect != Effect.NONE || !gone.isEmpty();
      boolean missed = event instanceof Event.Operated done && done.result() instanceof Result.Miss;
      Turn turn = new Turn(verb(call), call.key(), missed ? Effect.MISSED : effect, gone);
      return Optional.of(turn).filter(it -> ran && !it.verb().isEmpty());
    }
    if (event instanceof Event.Dropped dropped) {
      return Optional.of(
          new Turn(dropped.expired() ? "expire" : "evict", dropped.key(), effect, gone));
    }
    return effect == Effect.NONE && gone.isEmpty()
        ? Optional.empty()
        : Optional.of(new Turn(verb(event), key, effect, gone));
  }

  private static Departure departure(CacheChange.Keyed change, Event event) {
    if (change instanceof CacheChange.Evicted evicted) {
      return new Departure(change.key(), Cause.EVICTED, Optional.of(evicted.reason()));
    }
    Cause removal = event instanceof Event.Dropped ? Cause.EVICTED : Cause.DELETED;
    return new Departure(
        change.key(),
        change instanceof CacheChange.Expired ? Cause.EXPIRED : removal,
        Optional.empty());
  }

  /** Empty for a lock, which is no business of the policy. */
  private static String verb(Operation.OnCache call) {
    return switch (call.kind()) {
      case CACHE_GET -> "get";
      case CACHE_SET -> "set";
      case CACHE_DELETE -> "delete";
      default -> "";
    };
  }

  private static String verb(Event event) {
    if (event instanceof Event.Waited) {
      return "wait";
    }
    if (event instanceof Event.Restarted) {
      return "restart";
    }
    return event instanceof Event.Prepared ? "resize" : "change";
  }
}
