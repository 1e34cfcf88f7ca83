package cachescope.lesson.command;

import java.util.List;

final class MachineCommands {
  static final List<Spec> SPECS = List.of();

  private MachineCommands() {}
}
