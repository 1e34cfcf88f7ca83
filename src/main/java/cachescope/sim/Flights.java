package cachescope.sim;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Wait;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The requests of a run by their names, and what each of those that are running waits for. */
final class Flights {
  private final World world;
  private final Map<String, Flight> running = new LinkedHashMap<>();
  private final Map<String, Reply> ended = new LinkedHashMap<>();

  Flights(World world) {
    this.world = world;
  }

  /** In the order of their starts. */
  Collection<Flight> running() {
    return Collections.unmodifiableCollection(running.values());
  }

  void add(Flight flight) {
    running.put(flight.name(), flight);
    ended.remove(flight.name());
  }

  /** Frees the name of one that has its reply. */
  void end(Flight flight) {
    running.remove(flight.name());
    ended.put(flight.name(), flight.progress.reply().orElseThrow());
  }

  boolean hasEnded(String name) {
    return ended.containsKey(name);
  }

  /** A running request with this name, or one that such a request has sent. */
  Optional<String> namesake(String name) {
    return running.keySet().stream()
        .filter(it -> it.equals(name) || it.startsWith(name + "."))
        .findFirst();
  }

  /** The running request that a user has named. */
  Flight named(String name) {
    Flight flight = running.get(name);
    if (flight != null) {
      return flight;
    }
    Reply reply = ended.get(name);
    if (reply != null) {
      throw new InputException(
          tr(
              "{0} has already ended, with the reply {1}. Remove this line, or start it again.",
              name, Choices.quote(reply.text())));
    }
    if (running.isEmpty()) {
      throw new InputException(
          tr(
              "no request is named {0}. Start one first, as in \"start R: get-user 1\".",
              Choices.quote(name)));
    }
    throw Choices.unknown(msg("request"), name, running.keySet());
  }

  Optional<Wait> waitOf(Flight flight) {
    return flight
        .progress
        .next()
        .flatMap(call -> world.blocker(flight.name(), call.operation(), call.address()));
  }

  /** As {@link Wait#deadlock}. */
  List<String> deadlock(Flight flight) {
    return Wait.deadlock(
        flight.name(), name -> Optional.ofNullable(running.get(name)).flatMap(this::waitOf));
  }

  /** New cards for the requests that have begun or ceased to wait. */
  List<Change> waitChanges() {
    List<Change> changes = new ArrayList<>();
    for (Flight flight : running.values()) {
      if (!waitOf(flight).equals(flight.shownWait)) {
        changes.add(flight.card(waitOf(flight)));
      }
    }
    return changes;
  }
}
