package cachescope.system.python;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled def: its instructions, and the tables that they refer to by number.
 *
 * @param slots its variables, parameters first
 * @param liveAfter for each instruction, the slots whose values may yet be read after it
 */
record Code(
    List<Instruction> instructions,
    List<PyObject> constants,
    List<Slot> slots,
    List<Reference> references,
    List<Operation> operations,
    List<BitSet> liveAfter) {
  /** A variable, and the offset at which it is first bound. */
  record Slot(String name, int start) {}

  /** A call or a send of a def, with its line in the file. */
  record Reference(String name, int arguments, boolean sent, int line) {}

  /**
   * A call of the host. Values are pushed in written order, which keywords make differ from that of
   * the parameters.
   *
   * @param positions for each argument, which of the pushed values it is
   * @param machine which of them names the machine, or -1
   * @param sent for a send, the def that it starts
   */
  record Operation(CallSite site, List<Integer> positions, int machine, @Nullable String sent) {}
}
