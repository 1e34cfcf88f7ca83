package cachescope.lesson.command;

import cachescope.sim.request.Request;
import cachescope.sim.request.Surroundings;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A request, which runs to its end unless {@code start} names it.
 *
 * @param request makes it for the app server that is to run it
 * @param server the one that its line names, or empty
 */
record Issue(String title, BiFunction<Context, String, Request> request, String server)
    implements Command {
  /** One of the user system's. */
  Issue(String title, Function<Surroundings, Request> request) {
    this(title, (context, server) -> request.apply(context.simulation()), "");
  }

  Issue on(String other) {
    return new Issue(title, request, other);
  }

  @Override
  public void run(Context context) {
    context.requests().run(title, make(context), server);
  }

  void start(Context context, String name) {
    context.requests().start(name, title, make(context), server);
  }

  private Request make(Context context) {
    return request.apply(context, context.simulation().world().server(server).orElse(""));
  }
}
