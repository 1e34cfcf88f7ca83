package cachescope.system.python;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.Choices;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a def, on a stack machine. All of its state is in two lists, and none on Java's stack,
 * so it can be shown and compared at any operation, and deep recursion is only a count.
 */
final class Interpreter implements Frames {

  private final Program program;
  private final Host host;
  private final @Nullable Witness witness;
  private final Meter meter = new Meter(PythonLimits.INSTRUCTIONS);
  private final List<Activation> calls = new ArrayList<>();
  private final List<PyObject> stack = new ArrayList<>();
  private final List<PyObject> answers = new ArrayList<>();
  private final List<PyObject> passed = new ArrayList<>();
  private @Nullable PyObject replies;

  Interpreter(Program program, Host host, @Nullable Witness witness) {
    this.program = program;
    this.host = host;
    this.witness = witness;
  }

  Datum run(Invocation invocation) {
    try {
      Datum result = Border.copyOut(evaluate(invocation), meter);
      host.ending(this);
      return result;
    } catch (PythonFault fault) {
      host.ending(this);
      throw placed(fault);
    }
  }

  Judgement judge(Invocation invocation) {
    try {
      PyObject result = evaluate(invocation);
      return requireNonNull(witness).judgement(result, current());
    } catch (PythonFault fault) {
      throw placed(fault);
    }
  }

  @Override
  public List<Frame> visible() {
    Preview preview = new Preview();
    return calls.stream()
        .map(call -> new Frame(call.definition.name(), call.line, call.shownVariables(preview)))
        .toList();
  }

  @Override
  public Object continuation() {
    return Snapshot.of(program, calls, stack, replies);
  }

  @Override
  public int origin(int argument) {
    PyObject value = passed.get(argument);
    return value instanceof PyNone || value instanceof PyBool ? -1 : answers.indexOf(value);
  }

  private PythonFault placed(PythonFault fault) {
    return calls.isEmpty()
        ? fault
        : fault.placedAt(current().site(), current().definition.firstLine() + current().line);
  }

  /** Stops at the outermost {@code return}, with its call and its value still in place. */
  private PyObject evaluate(Invocation invocation) {
    invocation.arguments().forEach(argument -> push(Border.copyIn(argument, meter)));
    enter(invocation.function(), invocation.arguments().size());
    while (true) {
      Activation call = current();
      Instruction instruction = call.code.instructions().get(call.next++);
      if (instruction.line() != Instruction.NO_LINE) {
        call.line = instruction.line();
      }
      meter.charge(1);
      execute(instruction, call);
      if (instruction.op() == Op.RETURN && call == current()) {
        return peek(0);
      }
    }
  }

  private void execute(Instruction instruction, Activation call) {
    int argument = instruction.argument();
    int count = instruction.count();
    switch (instruction.op()) {
      case CONSTANT -> push(call.code.constants().get(argument));
      case LOAD -> push(load(call, argument));
      case STORE -> call.variables[argument] = pop();
      case UNBIND -> call.variables[argument] = null;
      case REPLIES -> push(replies());
      case POP -> pop();
      case COPY -> push(peek(argument));
      case INDEX -> replace(2, peek(1).item(peek(0), meter));
      case STORE_INDEX -> {
        peek(1).setItem(peek(0), peek(2), meter);
        drop(3);
      }
      case BURY -> stack.add(stack.size() - 3, pop());
      case UNPACK -> unpack(pop(), count);
      case BUILD -> replace(count, Shape.TABLE.get(argument).build(top(count), meter));
      case TEXT -> push(pop().str(meter));
      case JOIN -> replace(count, PyStr.join(top(count), meter));
      case COLLECT -> ((PyList) peek(count + 1)).add(pop());
      case NOT -> push(not(pop(), instruction, call));
      case NEGATE -> push(PyInt.of(pop().integer().negate()));
      case PLUS -> push(PyInt.of(pop().integer()));
      case ARITHMETIC -> replace(2, Operator.TABLE.get(argument).apply(peek(1), peek(0), meter));
      case UPDATE -> replace(2, Operator.TABLE.get(argument).applyInPlace(peek(1), peek(0), meter));
      case COMPARE -> replace(2, compare(instruction, call));
      case COMPARE_OR_JUMP -> {
        PyBool holds = compare(instruction, call);
        replace(2, holds.truthy() ? peek(0) : holds);
        jumpIf(!holds.truthy(), call, argument);
      }
      case JUMP -> call.next = argument;
      case JUMP_IF_FALSE -> {
        if (witness != null && instruction.operands() != null) {
          call.lastTest = witness.reasonFor(peek(0), instruction, call, meter);
        }
        jumpIf(!pop().truthy(), call, argument);
      }
      case AND -> shortCircuit(!peek(0).truthy(), call, argument);
      case OR -> shortCircuit(peek(0).truthy(), call, argument);
      case ITERATE -> push(pop().iterator());
      case NEXT -> advance(call, argument);
      case CALL_STANDARD ->
          replace(count, StandardFunction.TABLE.get(argument).call(top(count), meter));
      case FIND_METHOD -> Method.TABLE.get(argument).checkOwner(peek(0));
      case CALL_METHOD ->
          replace(count + 1, Method.TABLE.get(argument).call(peek(count), top(count), meter));
      case CALL_DEF -> enter(call.code.references().get(argument).name(), count);
      case CALL_HOST -> replace(count, callHost(call.code.operations().get(argument), top(count)));
      case RETURN -> leave(instruction, call);
    }
  }

  private static PyObject load(Activation call, int slot) {
    PyObject value = call.variables[slot];
    if (value == null) {
      throw new PythonFault(
          tr(
              "{0} has no value yet. Assign to it on every path that leads here.",
              Choices.quote(call.code.slots().get(slot).name())));
    }
    return value;
  }

  private PyObject replies() {
    if (replies == null) {
      replies = Border.copyIn(host.replies(), meter);
    }
    return replies;
  }

  private void unpack(PyObject sequence, int count) {
    meter.charge(count);
    PyIterator iterator = sequence.iterator();
    List<PyObject> items = new ArrayList<>();
    for (PyObject item = iterator.next();
        item != null && items.size() <= count;
        item = iterator.next()) {
      items.add(item);
    }
    if (items.size() != count) {
      throw new PythonFault(
          tr(
              "the names on the left need {0} values, but this {1} has {2}.",
              count, sequence.typeName(), sequence.length()));
    }
    for (int i = count - 1; i >= 0; i--) {
      push(items.get(i));
    }
  }

  private PyBool not(PyObject operand, Instruction instruction, Activation call) {
    return witness == null
        ? PyBool.of(!operand.truthy())
        : new PyBool(!operand.truthy(), witness.reasonFor(operand, instruction, call, meter));
  }

  private PyBool compare(Instruction instruction, Activation call) {
    boolean holds = Comparison.TABLE.get(instruction.count()).holds(peek(1), peek(0), meter);
    return witness == null
        ? PyBool.of(holds)
        : new PyBool(holds, witness.observe(top(2), instruction, call, meter));
  }

  private static void jumpIf(boolean condition, Activation call, int target) {
    if (condition) {
      call.next = target;
    }
  }

  private void shortCircuit(boolean decided, Activation call, int target) {
    if (decided) {
      call.next = target;
    } else {
      pop();
    }
  }

  private void advance(Activation call, int exit) {
    PyObject item = ((PyIterator) peek(0)).next();
    if (item == null) {
      pop();
      call.next = exit;
    } else {
      push(item);
    }
  }

  private void enter(String function, int count) {
    Definition definition = program.resolve(function, count);
    if (calls.size() == PythonLimits.CALL_DEPTH) {
      throw PythonFault.pastLimit(
          tr(
              "calls are nested more than {0} deep. Does a def call itself without end?",
              PythonLimits.CALL_DEPTH));
    }
    Activation call = new Activation(definition, stack.size() - count);
    meter.charge(call.variables.length / 8);
    for (int slot = count - 1; slot >= 0; slot--) {
      call.variables[slot] = pop();
    }
    calls.add(call);
  }

  private void leave(Instruction instruction, Activation call) {
    PyObject result =
        witness == null ? peek(0) : witness.returned(peek(0), instruction, call, meter);
    replace(stack.size() - call.base, result);
    if (calls.size() > 1) {
      calls.remove(calls.size() - 1);
    }
  }

  /** The values stay on the stack meanwhile, so that a continuation has the pending call. */
  private PyObject callHost(Code.Operation operation, List<PyObject> values) {
    meter.charge(PythonLimits.OPERATION_COST);
    List<Datum> arguments = new ArrayList<>();
    passed.clear();
    String sent = operation.sent();
    if (sent != null) {
      passed.add(PyNone.NONE);
      arguments.add(new Datum.Function(program.resolve(sent, operation.positions().size()).name()));
    }
    for (int position : operation.positions()) {
      arguments.add(Border.copyOut(values.get(position), meter));
      passed.add(values.get(position));
    }
    String machine = null;
    if (operation.machine() >= 0) {
      PyObject named = values.get(operation.machine());
      if (!(named instanceof PyStr name)) {
        throw new PythonFault(tr("a machine is named by a string, not by {0}.", named.typeName()));
      }
      machine = name.value();
    }
    HostCall call = new HostCall(operation.site().builtin(), arguments, machine, current().site());
    PyObject answer = Border.copyIn(host.call(call, this), meter);
    answers.add(answer);
    return answer;
  }

  private Activation current() {
    return calls.get(calls.size() - 1);
  }

  private void push(PyObject value) {
    stack.add(value);
  }

  private PyObject pop() {
    return stack.remove(stack.size() - 1);
  }

  private PyObject peek(int below) {
    return stack.get(stack.size() - 1 - below);
  }

  /** A view of the top values, good until the stack changes. */
  private List<PyObject> top(int count) {
    return stack.subList(stack.size() - count, stack.size());
  }

  private void drop(int count) {
    for (int i = 0; i < count; i++) {
      pop();
    }
  }

  private void replace(int count, PyObject result) {
    drop(count);
    push(result);
  }
}
