package cachescope.system.python;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds which variables may yet be read after each instruction. The others cannot affect the rest
 * of a run, so a continuation leaves them out. This is the textbook backward data-flow analysis.
 */
final class Liveness {
  private Liveness() {}

  static List<BitSet> after(List<Instruction> instructions) {
    List<BitSet> before = Stream.generate(BitSet::new).limit(instructions.size()).toList();
    List<BitSet> after = Stream.generate(BitSet::new).limit(instructions.size()).toList();
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int at = instructions.size() - 1; at >= 0; at--) {
        Instruction instruction = instructions.get(at);
        Op op = instruction.op();
        if (op.fallsThrough()) {
          after.get(at).or(before.get(at + 1));
        }
        if (op.jumps()) {
          after.get(at).or(before.get(instruction.argument()));
        }
        BitSet live = before.get(at);
        int known = live.cardinality();
        live.or(after.get(at));
        if (op == Op.LOAD || op == Op.STORE || op == Op.UNBIND) {
          live.set(instruction.argument(), op == Op.LOAD);
        }
        changed |= live.cardinality() != known;
      }
    }
    // Most instructions have the same set as a neighbour, so one copy of each is kept.
    Map<BitSet, BitSet> distinct = new HashMap<>();
    return after.stream().map(live -> distinct.computeIfAbsent(live, first -> first)).toList();
  }
}
