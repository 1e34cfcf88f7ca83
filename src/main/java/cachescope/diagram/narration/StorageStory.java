package cachescope.diagram.narration;

import java.util.List;

final class StorageStory {
  static final List<ExhibitStory<?>> STORIES = List.of();

  private StorageStory() {}
}
