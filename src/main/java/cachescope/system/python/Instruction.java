package cachescope.system.python;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of the interpreter. {@link Op} says what the argument and the count mean.
 *
 * @param line its index in the def's lines, or {@link #NO_LINE}
 * @param operands for an instruction that can decide a rule, what it looks at
 */
record Instruction(Op op, int argument, int count, int line, @Nullable Operands operands) {
  /** For what the author did not write, such as the jump at the end of a loop. */
  static final int NO_LINE = -1;

  /**
   * The text of each operand, which is empty for a literal, and the slots of the comprehension
   * variables in force.
   */
  record Operands(List<String> texts, List<Integer> loopSlots) {}

  Instruction jumpingTo(int target) {
    return new Instruction(op, target, count, line, operands);
  }
}
