package cachescope.diagram.narration;

import java.util.List;

final class EvictionStory {
  static final List<ExhibitStory<?>> STORIES = List.of();

  private EvictionStory() {}
}
