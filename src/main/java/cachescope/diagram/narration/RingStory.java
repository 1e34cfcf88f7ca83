package cachescope.diagram.narration;

import java.util.List;

final class RingStory {
  static final List<ExhibitStory<?>> STORIES = List.of();

  private RingStory() {}
}
