package cachescope.sim;

import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import java.util.Optional;

/**
 * The latest reply and the latest get, which expectations are about. A request that was told to
 * finish and is held up owes a newer one, so the older must not stand in for it.
 */
final class LatestResults {
  private Optional<Reply> reply = Optional.empty();
  private Optional<Boolean> hit = Optional.empty();
  private Optional<Actor> owesReply = Optional.empty();
  private Optional<Actor> owesGet = Optional.empty();

  void heldUp(Flight flight) {
    owesReply = Optional.of(flight.actor);
    if (flight.next().operation().kind() == Operation.Kind.CACHE_GET) {
      owesGet = owesReply;
    }
  }

  void performed(Operation operation, Result result) {
    if (operation.kind() == Operation.Kind.CACHE_GET) {
      hit = Optional.of(result instanceof Result.Hit);
      owesGet = Optional.empty();
    }
  }

  void ended(Flight flight) {
    reply = flight.progress.reply();
    owesReply = Optional.empty();
    owesGet = owesGet.filter(actor -> !actor.name().equals(flight.name()));
  }

  Optional<Reply> reply() {
    return reply;
  }

  Optional<Boolean> hit() {
    return hit;
  }

  Optional<Actor> owesReply() {
    return owesReply;
  }

  Optional<Actor> owesGet() {
    return owesGet;
  }
}
