package cachescope.lesson.command;

import java.util.List;

final class RingCommands {
  static final List<Spec> SPECS = List.of();

  private RingCommands() {}
}
