package cachescope.sim.lanes;

import cachescope.sim.trace.Exhibit;
import cachescope.sim.trace.State;
import java.util.Optional;

/**
 * How far a contest has come. All its steps share the contest, so a step costs a few bytes.
 *
 * @param served how many requests every lane has had
 * @param stride how many of them the latest step served, or 0 after a change to the set-up
 */
public record Lanes(Contest contest, int served, int stride) implements Exhibit {
  public static Lanes of(State state) {
    return state.exhibit(Lanes.class).orElse(new Lanes(Contest.FIRST, 0, 0));
  }

  public boolean hasSequence() {
    return contest.sequence().size() > 0;
  }

  /** The requests that are still to come. */
  public int left() {
    return contest.sequence().size() - served;
  }

  public Lanes advanced(int requests) {
    return new Lanes(contest, served + requests, requests);
  }

  /** Serves a key now, ahead of the rest of the sequence. */
  public Lanes asked(String key) {
    return new Lanes(contest.withSequence(contest.sequence().with(served, key)), served + 1, 1);
  }

  public int hits(Lane lane) {
    return contest.hits(lane, served);
  }

  public int misses(Lane lane) {
    return served - hits(lane);
  }

  public Optional<Turn> latest(Lane lane) {
    return served == 0 ? Optional.empty() : Optional.of(contest.turns(lane).get(served - 1));
  }
}
