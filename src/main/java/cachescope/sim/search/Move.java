package cachescope.sim.search;

import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.system.model.Named;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One choice of the scheduler, which makes one step of a trace.
 *
 * @param target the request, or the key that is dropped; otherwise empty
 * @param operation the request's next operation, for a move of a request
 * @param time how long a {@link Kind#WAIT} is
 */
public record Move(Kind kind, String target, Optional<Operation.Kind> operation, Duration time) {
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
    RESTART;

    public static final List<Kind> FAULTS = List.of(FAIL, TIMEOUT, CRASH, EVICT, EXPIRE, RESTART);

    public boolean isFault() {
      return compareTo(FAIL) >= 0;
    }

    /** Whether its target is a request. */
    public boolean movesRequest() {
      return this == STEP || this == FAIL || this == TIMEOUT || this == CRASH;
    }

    /** Whether its target is a key. */
    public boolean dropsKey() {
      return this == EVICT || this == EXPIRE;
    }

    /** The fault that an event of a trace is, if it is one. */
    public static Optional<Kind> faultOf(Event event) {
      if (event instanceof Event.Failed failed) {
        return Optional.of(
            switch (failed.fault()) {
              case FAIL -> FAIL;
              case TIMEOUT -> TIMEOUT;
              case CRASH -> CRASH;
            });
      }
      if (event instanceof Event.Dropped dropped && dropped.wasThere()) {
        return Optional.of(dropped.expired() ? EXPIRE : EVICT);
      }
      return event instanceof Event.Restarted ? Optional.of(RESTART) : Optional.empty();
    }
  }

  /** In a word or two, for a tile: "R", "fail W", "flush". */
  public String label() {
    if (kind == Kind.STEP) {
      return target;
    }
    return kind.movesRequest() ? kind.word() + " " + target : kind.word();
  }
}
