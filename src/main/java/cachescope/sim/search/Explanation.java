package cachescope.sim.search;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a check can show of itself.
 *
 * @param listed every schedule if they are few, and otherwise a sample. The bad come first, and the
 *     shortest of them before all
 */
public record Explanation(List<Schedule> listed, Why why) {
  /** With no reasons, from the schedules that are at hand. */
  static Explanation of(Optional<Schedule> shortest, List<Schedule> others) {
    return new Explanation(
        Stream.concat(
                shortest.stream(),
                others.stream()
                    .sorted(
                        Comparator.comparingInt(
                            it -> it.bad() ? it.moves().size() : Integer.MAX_VALUE)))
            .distinct()
            .toList(),
        Why.NONE);
  }
}
