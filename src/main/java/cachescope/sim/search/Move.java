package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.cluster.Incident;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.system.model.Named;
import cachescope.system.port.Cache;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One choice of the scheduler, which makes one step of a trace.
 *
 * @param target the request, the key that is dropped, the machine or the shard; otherwise empty
 * @param operation the request's next operation, for a move of a request
 * @param time how long a {@link Kind#WAIT} is
 * @param call that operation in a word, such as "get" or "cas"; otherwise empty
 */
public record Move(
    Kind kind, String target, Optional<Operation.Kind> operation, Duration time, String call) {
  public Move(Kind kind, String target, Optional<Operation.Kind> operation, Duration time) {
    this(kind, target, operation, time, operation.map(Move::word).orElse(""));
  }

  /** Of a request, whose next operation this is. */
  static Move of(Kind kind, String request, Operation next) {
    String call = word(next.kind());
    if (next instanceof Operation.Cas) {
      call = "cas";
    } else if (next instanceof Operation.Gets) {
      call = "gets";
    } else if (next instanceof Operation.Put put && put.condition() == Cache.Condition.ABSENT) {
      call = "add";
    } else if (next instanceof Operation.Increment increment && increment.amount() < 0) {
      call = "decr";
    }
    return new Move(kind, request, Optional.of(next.kind()), Duration.ZERO, call);
  }

  private static String word(Operation.Kind operation) {
    return operation.word().substring(operation.word().indexOf('.') + 1);
  }

  /** What can happen next. */
  public enum Kind implements Named {
    STEP,
    /** A write-behind cache makes its oldest queued write. */
    FLUSH,
    /** Nothing else can happen, so time passes until a lease runs out. */
    WAIT,
    FAIL,
    TIMEOUT,
    CRASH,
    EVICT,
    EXPIRE,
    RESTART,
    /** The database ends a deadlock by aborting one of the requests in it. */
    ABORT,
    /** A replica applies the oldest write of its log. */
    DELIVER,
    /** A key's migration takes its next step. */
    MOVE,
    KILL,
    REVIVE,
    FAILOVER;

    /** The faults of a check that names none. */
    public static final List<Kind> FAULTS = List.of(FAIL, TIMEOUT, CRASH, EVICT, EXPIRE, RESTART);

    private static final Map<Class<? extends Incident>, Kind> ON_MACHINES =
        Map.of(
            Incident.Killed.class,
            KILL,
            Incident.Revived.class,
            REVIVE,
            Incident.FailedOver.class,
            FAILOVER);

    /** Its word in the reader's language. Commands and files use {@link #word}. */
    public String title() {
      return switch (this) {
        case STEP -> word();
        case FLUSH -> tr("flush");
        case WAIT -> tr("wait");
        case FAIL -> tr("fail");
        case TIMEOUT -> tr("timeout");
        case CRASH -> tr("crash");
        case EVICT -> tr("evict");
        case EXPIRE -> tr("expire");
        case RESTART -> tr("restart");
        case ABORT -> tr("abort");
        case DELIVER -> tr("deliver");
        case MOVE -> tr("move");
        case KILL -> tr("kill");
        case REVIVE -> tr("revive");
        case FAILOVER -> tr("failover");
      };
    }

    public boolean isFault() {
      return switch (this) {
        case STEP, FLUSH, WAIT, ABORT, DELIVER, MOVE -> false;
        case FAIL, TIMEOUT, CRASH, EVICT, EXPIRE, RESTART, KILL, REVIVE, FAILOVER -> true;
      };
    }

    /** Whether it deals with a dead machine, which can be done even after all else has ended. */
    public boolean recovers() {
      return this == REVIVE || this == FAILOVER;
    }

    /** All that a check may name. */
    public static List<Kind> allFaults() {
      return Stream.of(values()).filter(Kind::isFault).toList();
    }

    /** Whether its target is a request. */
    public boolean movesRequest() {
      return this == STEP || this == FAIL || this == TIMEOUT || this == CRASH || this == ABORT;
    }

    /** Whether its target is a key. */
    public boolean dropsKey() {
      return this == EVICT || this == EXPIRE;
    }

    /** The fault that an event of a trace is, if it is one. */
    public static Optional<Kind> faultOf(Event event) {
      if (event instanceof Event.Failed failed) {
        return switch (failed.fault()) {
          case FAIL -> Optional.of(FAIL);
          case TIMEOUT -> Optional.of(TIMEOUT);
          case CRASH -> Optional.of(CRASH);
          case ABORT -> Optional.empty();
        };
      }
      if (event instanceof Event.Exhibited shown) {
        return Optional.ofNullable(ON_MACHINES.get(shown.exhibit().getClass()));
      }
      if (event instanceof Event.Dropped dropped && dropped.wasThere()) {
        return Optional.of(dropped.expired() ? EXPIRE : EVICT);
      }
      return event instanceof Event.Restarted ? Optional.of(RESTART) : Optional.empty();
    }
  }

  /** In a word or two: "R", "fail W", "flush". */
  public String label() {
    if (kind == Kind.STEP) {
      return target;
    }
    return target.isEmpty() || kind.dropsKey() ? kind.title() : kind.title() + " " + target;
  }
}
