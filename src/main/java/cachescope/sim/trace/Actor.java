package cachescope.sim.trace;

import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;

/**
 * A request, as the picture knows it.
 *
 * @param title the command that made it
 * @param strategy the steps that it runs, if it uses the cache's strategy at all
 * @param browser the browser that sent it, if it is about a session
 * @param own whether its code is the lesson's own
 * @param server the app server that runs it, if the lesson has any
 * @param sender the request whose {@code send} started it
 */
public record Actor(
    String name,
    String title,
    List<CodeLine> code,
    Optional<Strategy> strategy,
    Optional<String> browser,
    boolean writes,
    boolean own,
    Optional<String> server,
    Optional<String> sender) {

  public Actor(
      String name,
      String title,
      List<CodeLine> code,
      Optional<Strategy> strategy,
      Optional<String> browser,
      boolean writes) {
    this(name, title, code, strategy, browser, writes, false, Optional.empty(), Optional.empty());
  }

  /** What follows "start" in the line that starts it under this name: "R on s1: get-user 1". */
  public String entry(String as) {
    return as + server.map(it -> " on " + it).orElse("") + ": " + title;
  }

  /** Whether the cache makes this call on the request's behalf. */
  public boolean delegates(Call call) {
    return through() && call.inStrategy();
  }

  /** Whether its strategy has the cache stand between it and the database. */
  public boolean through() {
    return strategy.filter(steps -> steps.shape() == Strategy.Shape.THROUGH).isPresent();
  }
}
