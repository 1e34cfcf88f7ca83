package cachescope.lesson.command;

import java.util.List;

final class StorageCommands {
  static final List<Spec> SPECS = List.of();

  private StorageCommands() {}
}
