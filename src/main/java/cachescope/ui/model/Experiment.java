package cachescope.ui.model;

import cachescope.lesson.Backend;
import cachescope.lesson.Playback;
import cachescope.lesson.Sandbox;
import cachescope.lesson.command.Statement;
import cachescope.system.model.InputException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A sandbox and the branches that it grew from. Going back and choosing differently starts a new
 * branch, and undo leads back to the old one. Only the worker's thread touches it.
 */
final class Experiment implements AutoCloseable {
  /** Each branch keeps its databases open, so only this many can be gone back to. */
  private static final int MOST_BRANCHES = 32;

  /** Tells one state of an experiment's commands from another. */
  record Version(Optional<Sandbox> branch, int changes) {
    static final Version NONE = new Version(Optional.empty(), 0);
  }

  private String title;
  private final Deque<Sandbox> branches = new ArrayDeque<>();
  private Backend backend;

  Experiment(String title, List<String> start, BitSet silent, String text, Backend backend) {
    this.title = title;
    this.backend = backend;
    branch(start, silent, text);
  }

  Experiment(Sandbox restored, Backend backend) {
    this.title = restored.lesson().title();
    this.backend = backend;
    branches.push(restored);
  }

  Version version() {
    return new Version(Optional.of(sandbox()), sandbox().changes());
  }

  Sandbox sandbox() {
    return branches.element();
  }

  /** Runs commands after others, in place of all that has been run. A refusal changes nothing. */
  void branch(List<String> start, BitSet silent, String text) {
    Sandbox branch = new Sandbox(title, start, silent, backend);
    try {
      branch.run(text);
    } catch (InputException e) {
      branch.close();
      throw e;
    }
    branches.push(branch);
    if (branches.size() > MOST_BRANCHES) {
      branches.removeLast().close();
    }
  }

  String title() {
    return title;
  }

  /** Has every branch speak the language in force. */
  void reword(String newTitle, UnaryOperator<Statement> wording) {
    title = newTitle;
    branches.forEach(branch -> branch.reword(newTitle, wording));
  }

  boolean canUndo() {
    return sandbox().size() > 0 || branches.size() > 1;
  }

  void undo() {
    if (sandbox().size() <= 1 && branches.size() > 1) {
      branches.pop().close();
    } else {
      sandbox().undo();
    }
  }

  /** What the latest branch has run, on this backend's engine. */
  Playback playback(Backend wanted) {
    backend = wanted;
    Playback playback = sandbox().playback();
    if (playback.trace().engine() == wanted.engine()) {
      return playback;
    }
    sandbox().use(wanted.engine());
    return sandbox().playback();
  }

  @Override
  public void close() {
    branches.forEach(Sandbox::close);
  }
}
