package cachescope.sim.search;

import cachescope.sim.Simulation;
import cachescope.sim.Witness;
import cachescope.sim.request.Request;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Wait;
import java.util.List;
import java.util.Optional;

/** Judges a run that is played by hand, from the moment at which the referee is made. */
public final class Referee {
  private final Simulation simulation;
  private final Scope scope;
  private final int earlierOldReads;
  private int admitted;

  public Referee(Simulation simulation) {
    this.simulation = simulation;
    scope = new Scope(simulation);
    earlierOldReads = simulation.witness().oldReads().size();
    admitted = simulation.witness().requests().size();
  }

  /** Whether nothing more can happen: no step, no flush, and no awaited lease running out. */
  public boolean isOver() {
    return !simulation.world().canFlush()
        && simulation.state().cards().stream()
            .filter(Card::running)
            .allMatch(
                card ->
                    card.waitingFor()
                        .filter(wait -> wait.resource() != Wait.Resource.LEASE)
                        .isPresent());
  }

  /** How the run has broken the property, in a sentence, if it has. */
  public Optional<String> breach(Property property) {
    Witness witness = simulation.witness();
    admitNewcomers();
    Aftermath end =
        new Aftermath(
            simulation.world(),
            simulation.state().settings(),
            witness.history(),
            scope,
            !simulation.requests().running().isEmpty());
    return witness.oldReads().subList(earlierOldReads, witness.oldReads().size()).stream()
        .flatMap(read -> property.judge(read).stream())
        .findFirst()
        .or(() -> isOver() ? property.judge(end) : Optional.empty());
  }

  /** Whether the run has anything that the property could find fault with. */
  public boolean watches(Property property) {
    admitNewcomers();
    return scope.isWatchedBy(property, scope.settings())
        || scope.isWatchedBy(property, simulation.state().settings());
  }

  private void admitNewcomers() {
    List<Request> requests = simulation.witness().requests();
    requests.subList(admitted, requests.size()).forEach(scope::admit);
    admitted = requests.size();
  }
}
