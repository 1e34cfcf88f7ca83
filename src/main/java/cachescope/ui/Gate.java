package cachescope.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** Holds tasks for the window's thread, in order, until there is such a thread to run them. */
final class Gate implements Executor {
  private final List<Runnable> waiting = new ArrayList<>();
  private Executor next = waiting::add;

  @Override
  public synchronized void execute(Runnable task) {
    next.execute(task);
  }

  synchronized void open(Executor window) {
    next = window;
    waiting.forEach(window::execute);
    waiting.clear();
  }
}
