package cachescope.sim.lanes;

import static cachescope.system.model.Messages.tr;

import cachescope.system.eviction.Reason;
import cachescope.system.model.Named;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a cache was asked, and what came of it.
 *
 * @param verb what was asked, where requests are of several kinds
 * @param key empty for what befalls the whole cache, such as time passing
 * @param handedOver after a change of policy the keys, as the new one orders them; otherwise none
 */
public record Turn(
    String verb, String key, Effect effect, List<Departure> departures, List<String> handedOver) {
  public Turn(String verb, String key, Effect effect, List<Departure> departures) {
    this(verb, key, effect, departures, List.of());
  }

  /** What became of the key. */
  public enum Effect {
    HIT,
    /** A miss that leaves the filling to a later set. */
    MISSED,
    /** A miss that brings the key in. */
    LOADED,
    /** A set of a key that was not there. */
    STORED,
    /** A set of a key that was, which counts as a use. */
    REPLACED,
    EMPTIED,
    NONE;

    public boolean admits() {
      return this == LOADED || this == STORED;
    }

    public boolean uses() {
      return this == HIT || this == REPLACED;
    }
  }

  /** Why a key left. */
  public enum Cause implements Named {
    EVICTED,
    EXPIRED,
    DELETED;

    public String title() {
      return switch (this) {
        case EVICTED -> tr("evicted");
        case EXPIRED -> tr("expired");
        case DELETED -> tr("deleted");
      };
    }
  }

  /** A key that left. {@code reason} is the policy's, if it chose the key. */
  public record Departure(String key, Cause cause, Optional<Reason> reason) {}
}
