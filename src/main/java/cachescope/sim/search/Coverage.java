package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.request.Progress;
import cachescope.system.service.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How much of a race a check has really judged. Finding no bad schedule says nothing of the rest.
 *
 * @param any whether the race has anything that the property could find fault with
 * @param unwatched the requests that change something which the property does not look at
 * @param bypassed the strategy in force, if the race is over sessions that do not use it
 */
public record Coverage(boolean any, List<String> unwatched, Optional<String> bypassed) {
  static final Coverage FULL = new Coverage(true, List.of(), Optional.empty());

  private static final int MOST_NAMED = 4;

  /** Of the requests that are running. */
  static Coverage of(Simulation simulation, Property property) {
    Settings settings = simulation.state().settings();
    Map<String, Progress> running = simulation.requests().running();
    boolean overSessions =
        running.values().stream().anyMatch(it -> it.request().browser().isPresent());
    return new Coverage(
        new Scope(simulation).isWatchedBy(property, settings),
        running.entrySet().stream()
            .filter(it -> it.getValue().request().writes())
            .filter(it -> !property.watches(it.getValue().request(), settings))
            .map(Map.Entry::getKey)
            .toList(),
        Optional.of(settings.strategy().name())
            .filter(name -> overSessions && settings.sessions() != Settings.SessionHome.BOTH));
  }

  /** What a reader of the count must also know, in sentences. */
  Stream<String> caveats() {
    String names =
        String.join(", ", unwatched.stream().limit(MOST_NAMED).toList())
            + (unwatched.size() > MOST_NAMED ? ", …" : "");
    return Stream.concat(
        Stream.of(tr("The property does not watch {0}.", names))
            .filter(it -> any && !unwatched.isEmpty()),
        bypassed
            .map(name -> tr("Sessions are in one store, so they do not use {0}.", name))
            .stream());
  }
}
