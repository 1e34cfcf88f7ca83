package cachescope.lesson.command;

import java.util.List;

final class EvictionCommands {
  static final List<Spec> SPECS = List.of();

  private EvictionCommands() {}
}
