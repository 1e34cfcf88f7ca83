package cachescope.system.python;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Collects the instructions and tables of a def while it is compiled. */
final class Emitter {
  /** The offset for an instruction that the author did not write. */
  static final int UNWRITTEN = -1;

  private final Source source;
  private final Scope scope;
  private final int top;
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<PyObject> constants = new ArrayList<>();
  private final List<Code.Reference> references = new ArrayList<>();
  private final List<Code.Operation> operations = new ArrayList<>();

  Emitter(Source source, Scope scope, int start) {
    this.source = source;
    this.scope = scope;
    top = source.lineIndex(start);
  }

  /** The number that the next instruction will have. */
  int here() {
    return instructions.size();
  }

  /** The index in the def's lines. */
  int line(int offset) {
    return offset == UNWRITTEN ? Instruction.NO_LINE : source.lineIndex(offset) - top;
  }

  void emit(Op op, int offset) {
    emit(op, 0, 0, offset);
  }

  void emit(Op op, int argument, int count, int offset) {
    instructions.add(new Instruction(op, argument, count, line(offset), null));
  }

  /** An instruction that can decide a rule, and so keeps the text of its operands. */
  void emitDeciding(Op op, int count, int offset, Expr... operands) {
    List<String> texts =
        Stream.of(operands)
            .map(operand -> Literals.isLiteral(operand) ? "" : source.excerpt(operand))
            .toList();
    instructions.add(
        new Instruction(
            op, 0, count, line(offset), new Instruction.Operands(texts, scope.loopSlots())));
  }

  /** A jump forward, to be given its target by {@link #land}. */
  int jump(Op op, int offset) {
    emit(op, offset);
    return here() - 1;
  }

  /** The same, if the condition just pushed is false. */
  int jumpUnless(Expr condition) {
    emitDeciding(Op.JUMP_IF_FALSE, 0, condition.start(), condition);
    return here() - 1;
  }

  /** Makes a jump go to the next instruction. */
  void land(int jump) {
    aim(jump, here());
  }

  void aim(int jump, int target) {
    instructions.set(jump, instructions.get(jump).jumpingTo(target));
  }

  void constant(PyObject value, int offset) {
    emit(Op.CONSTANT, constants.size(), 0, offset);
    constants.add(value);
  }

  int reference(Expr.Name name, int arguments, boolean sent) {
    references.add(
        new Code.Reference(name.name(), arguments, sent, source.lineNumber(name.start())));
    return references.size() - 1;
  }

  int operation(Code.Operation operation) {
    operations.add(operation);
    return operations.size() - 1;
  }

  Code finish() {
    return new Code(
        List.copyOf(instructions),
        List.copyOf(constants),
        scope.slots(),
        List.copyOf(references),
        List.copyOf(operations),
        Liveness.after(instructions));
  }
}
