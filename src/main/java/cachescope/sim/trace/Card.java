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
 */
public record Card(
    Actor actor,
    List<Integer> sites,
    Optional<Call> next,
    Optional<Wait> waitingFor,
    boolean finishing,
    Optional<Reply> reply) {
  public boolean running() {
    return reply.isEmpty();
  }
}
