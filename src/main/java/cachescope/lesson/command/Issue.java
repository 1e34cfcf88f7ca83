package cachescope.lesson.command;

import cachescope.sim.request.Request;
import cachescope.sim.request.Surroundings;
import java.util.function.Function;

/** A request, which runs to its end unless {@code start} names it. */
record Issue(String title, Function<Surroundings, Request> request) implements Command {
  @Override
  public void run(Context context) {
    context.requests().run(title, request.apply(context.simulation()));
  }

  void start(Context context, String name) {
    context.requests().start(name, title, request.apply(context.simulation()));
  }
}
