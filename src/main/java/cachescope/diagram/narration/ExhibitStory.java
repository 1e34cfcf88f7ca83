package cachescope.diagram.narration;

import cachescope.sim.trace.Exhibit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells what has just happened in one kind of exhibit. */
record ExhibitStory<T extends Exhibit>(Class<T> kind, Function<T, Caption> teller) {
  static Caption tell(Exhibit exhibit) {
    // The registry. In a static field, it could be read while one of these classes was loading.
    return Stream.of(
            EvictionStory.STORIES,
            RingStory.STORIES,
            SizingStory.STORIES,
            StorageStory.STORIES,
            TrafficStory.STORIES)
        .flatMap(List::stream)
        .filter(story -> story.kind.isInstance(exhibit))
        .findFirst()
        .orElseThrow()
        .caption(exhibit);
  }

  private Caption caption(Exhibit exhibit) {
    return teller.apply(kind.cast(exhibit));
  }
}
