package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.Witness;
import cachescope.sim.cluster.Directory;
import cachescope.sim.request.Request;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.State;
import java.util.List;
import java.util.Optional;

/** Judges a run that is played by hand, from the moment at which the referee is made. */
public final class Referee {
  private final Simulation simulation;
  private final Scope scope;
  private final int earlierOldReads;
  private final int earlierDeadlocks;
  private final int start;
  private int admitted;

  public Referee(Simulation simulation) {
    this.simulation = simulation;
    scope = new Scope(simulation);
    earlierOldReads = simulation.witness().oldReads().size();
    earlierDeadlocks = simulation.witness().deadlocks();
    start = simulation.position();
    admitted = simulation.witness().requests().size();
  }

  /** Whether nothing more can happen: no step, no flush, and no awaited lease running out. */
  public boolean isOver() {
    return !simulation.world().canFlush() && simulation.state().noRequestCanMove();
  }

  /**
   * The same, as far as this criterion goes. The database ends a deadlock, unless that is what is
   * sought. A rule can look at any machine, so for it the replicas and a migration must be done
   * too.
   */
  public boolean isOver(Criterion criterion) {
    State state = simulation.state();
    boolean deadlocked =
        state.running().stream().anyMatch(card -> !state.deadlock(card.actor().name()).isEmpty());
    Directory directory = simulation.world().directory();
    return isOver()
        && (criterion == Property.DEADLOCK || !deadlocked)
        && (criterion.rule().isEmpty() || (directory.behind().isEmpty() && !directory.canMove()));
  }

  /** What a rule says of the run as it stands. */
  public Ruling judge(Rule rule) {
    return judge(rule, new Footprint());
  }

  /** How the run has broken a property or a rule, in a sentence, if it has. */
  public Optional<String> breach(Criterion criterion) {
    return criterion.match(
        this::breach,
        rule ->
            Optional.of(rule)
                .filter(this::isOver)
                .map(this::judge)
                .filter(it -> !it.kept())
                .map(Ruling::sentence));
  }

  public Optional<String> breach(Property property) {
    Witness witness = simulation.witness();
    if (property == Property.DEADLOCK && witness.deadlocks() > earlierDeadlocks) {
      return Optional.of(
          tr("The requests waited for one another's rows, until the database aborted one."));
    }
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
        .or(() -> isOver(property) ? property.judge(end) : Optional.empty());
  }

  /** Whether the run has anything that the criterion could find fault with. */
  public boolean watches(Criterion criterion) {
    return criterion.match(this::heeds, this::sees);
  }

  private Ruling judge(Rule rule, Footprint read) {
    return rule.judge(simulation.world(), () -> new Replies(simulation.state()).dict(), read);
  }

  /** With no request since the referee was made, a claim is about the stores as they were left. */
  private boolean sees(Rule rule) {
    Footprint read = new Footprint();
    judge(rule, read);
    Footprint used = new Footprint();
    boolean any = false;
    for (int index = start; index < simulation.position(); index++) {
      if (simulation.moment(index).event() instanceof Event.OfCall step) {
        used.add(step.call().operation());
        any = true;
      }
    }
    return read.sees(any ? used : read);
  }

  private boolean heeds(Property property) {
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
