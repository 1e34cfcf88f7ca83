package cachescope.sim.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Why an operation cannot run yet. The holder is empty if that request has ended without letting
 * go.
 */
public record Wait(Resource resource, String holder) {
  /** What a request can wait for. */
  public enum Resource {
    LOCK,
    LEASE,
    ROW_LOCK
  }

  /**
   * The requests that wait in a circle for one another's rows, which is what a database takes for a
   * deadlock: this one first, then the one that it waits for, and so on. None if it is in no
   * circle.
   *
   * @param waits what each request waits for
   */
  public static List<String> deadlock(String who, Function<String, Optional<Wait>> waits) {
    List<String> circle = new ArrayList<>();
    for (String next = who; !circle.contains(next); ) {
      circle.add(next);
      Wait wait = waits.apply(next).filter(it -> it.resource == Resource.ROW_LOCK).orElse(null);
      if (wait == null) {
        return List.of();
      }
      if (wait.holder.equals(who)) {
        return circle;
      }
      next = wait.holder;
    }
    return List.of();
  }
}
