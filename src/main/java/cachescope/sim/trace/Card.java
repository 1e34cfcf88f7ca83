package cachescope.sim.trace;

import java.util.List;
import java.util.Optional;

/**
 * How far a request has come.
 *
 * @param sites the sites that it has run, in order
 * @param next its next call, while it is running
 * @param waitingFor what holds that call up
 * @param finishing whether it goes on by itself as soon as it can
 * @param held the variables that it holds
 */
public record Card(
    Actor actor,
    List<Integer> sites,
    Optional<Call> next,
    Optional<Wait> waitingFor,
    boolean finishing,
    Optional<Reply> reply,
    List<Held> held) {

  public Card(
      Actor actor,
      List<Integer> sites,
      Optional<Call> next,
      Optional<Wait> waitingFor,
      boolean finishing,
      Optional<Reply> reply) {
    this(actor, sites, next, waitingFor, finishing, reply, List.of());
  }

  public boolean running() {
    return reply.isEmpty();
  }
}
