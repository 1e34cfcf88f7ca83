package cachescope.system.python;

import java.util.ArrayList;
import java.util.List;

/** A host that gives its answers in order, then None, and keeps what it was shown. */
final class ScriptedHost implements Host {
  final List<HostCall> calls = new ArrayList<>();
  final List<List<Frame>> frames = new ArrayList<>();
  final List<Object> continuations = new ArrayList<>();
  private final List<String> answers;

  ScriptedHost(String... answers) {
    this.answers = List.of(answers);
  }

  /** Refuses a missing def wherever the program names one. */
  static void checkNames(Program program) {
    program.definitions().forEach(it -> program.checkNames(it.name()));
  }

  /** Runs {@code f()} of this code. */
  Datum run(String code) {
    return run(Program.EMPTY.with(code, 1), "f()");
  }

  Datum run(Program program, String invocation) {
    return program.run(Invocation.parse(invocation), this);
  }

  @Override
  public Datum call(HostCall call, Frames state) {
    calls.add(call);
    frames.add(state.visible());
    continuations.add(state.continuation());
    return calls.size() <= answers.size()
        ? Literals.parse(answers.get(calls.size() - 1))
        : Datum.NONE;
  }

  @Override
  public Datum replies() {
    return Literals.parse("{'A': 6, 'B': 6}");
  }

  @Override
  public void ending(Frames state) {
    frames.add(state.visible());
  }
}
