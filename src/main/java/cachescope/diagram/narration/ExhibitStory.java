package cachescope.diagram.narration;

import cachescope.sim.trace.Exhibit;
import java.util.List;
import java.util.function.Function;

/** Tells what has just happened in one kind of exhibit. */
record ExhibitStory<T extends Exhibit>(Class<T> kind, Function<T, Caption> teller) {
  /** The registry. */
  private static final List<List<ExhibitStory<?>>> ALL =
      List.of(EvictionStory.STORIES, RingStory.STORIES, SizingStory.STORIES, StorageStory.STORIES);

  static Caption tell(Exhibit exhibit) {
    return ALL.stream()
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
