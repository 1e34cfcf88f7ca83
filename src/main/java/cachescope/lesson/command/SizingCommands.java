package cachescope.lesson.command;

import java.util.List;

final class SizingCommands {
  static final List<Spec> SPECS = List.of();

  private SizingCommands() {}
}
