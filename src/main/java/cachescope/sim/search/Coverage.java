package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.request.Progress;
import cachescope.sim.trace.CodeFault;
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
 * @param fault the first error that any schedule met in the lesson's own code
 * @param runaway where that code could go on for ever, or passed a limit
 */
public record Coverage(
    boolean any,
    List<String> unwatched,
    Optional<String> bypassed,
    Optional<CodeFault> fault,
    Optional<CodeFault> runaway) {
  static final Coverage FULL =
      new Coverage(true, List.of(), Optional.empty(), Optional.empty(), Optional.empty());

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
            .filter(name -> overSessions && settings.sessions() != Settings.SessionHome.BOTH),
        Optional.empty(),
        Optional.empty());
  }

  /** Of a rule, which watches all that it reads. */
  static Coverage ofRule(boolean any) {
    return new Coverage(any, List.of(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  Coverage with(Optional<CodeFault> firstFault, Optional<CodeFault> firstRunaway) {
    return new Coverage(any, unwatched, bypassed, firstFault, firstRunaway);
  }

  /** What a reader of the count must also know, in sentences. */
  Stream<String> caveats() {
    String names =
        String.join(", ", unwatched.stream().limit(MOST_NAMED).toList())
            + (unwatched.size() > MOST_NAMED ? ", …" : "");
    return Stream.of(
            Stream.of(tr("The property does not watch {0}.", names))
                .filter(it -> any && !unwatched.isEmpty()),
            bypassed
                .map(name -> tr("Sessions are in one store, so they do not use {0}.", name))
                .stream(),
            fault
                .map(
                    it ->
                        tr(
                            "In some schedules a request ends with an error in {0}: {1}",
                            it.location().phrase(), it.message()))
                .stream())
        .flatMap(sentences -> sentences);
  }
}
