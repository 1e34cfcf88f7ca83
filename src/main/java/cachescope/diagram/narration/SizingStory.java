package cachescope.diagram.narration;

import java.util.List;

final class SizingStory {
  static final List<ExhibitStory<?>> STORIES = List.of();

  private SizingStory() {}
}
