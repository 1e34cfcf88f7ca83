package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Machine;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Referee;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import java.util.Optional;
import java.util.function.Function;

/**
 * A goal for the student: to break a property, by any schedule. An attempt lasts until nothing is
 * left to run and the cache is sound again, and each attempt has its own allowance of faults.
 */
final class Challenge {
  static final Spec SPEC =
      new Spec(
          Spec.Group.CHALLENGE,
          "challenge " + SearchCommands.PROPERTY + " [goal TEXT] [faults N KIND...]",
          msg(
              "Sets the student the goal of breaking the property, in these words or its own, with"
                  + " at most these faults. Any schedule that does so meets it. It stands until the"
                  + " next challenge."),
          Challenge::parse);

  private final Simulation simulation;
  private final String goal;
  private final Question question;
  private Referee referee;
  private int seen;
  private int faults;
  private boolean moved;
  private final boolean raced;
  private Optional<String> foul = Optional.empty();
  private Optional<Standing> told = Optional.empty();

  Challenge(Simulation simulation, String goal, Question question) {
    this.simulation = simulation;
    this.goal = goal;
    this.question = question;
    referee = new Referee(simulation);
    seen = simulation.position();
    raced = !simulation.requests().running().isEmpty();
  }

  private static Command parse(Arguments arguments) {
    Function<Context, Criterion> named = SearchCommands.criterion(arguments);
    Optional<String> goal =
        arguments.accept("goal") ? Optional.of(arguments.name(tr("the goal"))) : Optional.empty();
    Faults faults = SearchCommands.faults(arguments);
    return context -> {
      Criterion criterion = named.apply(context);
      context.races().challenge(goal.orElseGet(criterion::goal), new Question(criterion, faults));
    };
  }

  /** How it stands, if that has changed since the last call. Once met, it stays met. */
  Optional<Standing> news() {
    if (told.isPresent() && (told.get().met() || seen == simulation.position())) {
      return Optional.empty();
    }
    for (; seen < simulation.position(); seen++) {
      watch(simulation.moment(seen));
    }
    Optional<Standing> before = told;
    told = Optional.of(judge());
    return told.equals(before) ? Optional.empty() : told;
  }

  private Standing judge() {
    Optional<String> breach = moved ? referee.breach(question.criterion()) : Optional.empty();
    if (breach.isPresent() && foul.isEmpty()) {
      return standing(Standing.Status.MET, tr("You did it. {0}", breach.get()));
    }
    boolean over = referee.isOver(question.criterion()) && !canRecover();
    Standing standing = standing(Standing.Status.OPEN, rules());
    if (foul.isPresent() && (moved || !over)) {
      standing = standing(Standing.Status.MISSED, tryAgain(foul.get()));
    } else if (moved && over) {
      standing =
          standing(
              Standing.Status.MISSED,
              tryAgain(
                  tr("Not yet: nothing in that run {0}.", question.criterion().predicate(true))));
    }
    if (over && breach.isEmpty() && referee.breach(Property.ENDS_STALE).isEmpty()) {
      referee = new Referee(simulation);
      faults = 0;
      moved = false;
      foul = Optional.empty();
    }
    return standing;
  }

  /** Whether a fault is left with which to bring a dead machine back into play. */
  private boolean canRecover() {
    return faults < question.faults().most()
        && question.faults().kinds().stream().anyMatch(Move.Kind::recovers)
        && !simulation.machines().topology().machines().stream().allMatch(Machine::up);
  }

  private void watch(Moment moment) {
    Event event = moment.event();
    moved |= event instanceof Event.OfCall;
    // A call on a dead machine fails by itself.
    boolean unreachable =
        event instanceof Event.Failed failed
            && failed.fault() == Fault.FAIL
            && moment.clusterChanges(Hop.class).stream()
                .anyMatch(hop -> hop.kind() == Hop.Kind.DOWN);
    Move.Kind.faultOf(event).filter(kind -> !unreachable).ifPresent(this::charge);
    boolean setByHand =
        event instanceof Event.OfCall step
            && step.actor().strategy().isEmpty()
            && !step.actor().own()
            && step.call().operation() instanceof Operation.Put;
    boolean given =
        event instanceof Event.Prepared
            && moment.changes(Change.InTable.class).stream()
                .anyMatch(it -> it.before().isPresent());
    // A rule counts the requests of its race, so one that joins them could break it at will.
    boolean intruder =
        question.criterion().rule().isPresent() && event instanceof Event.Started && raced;
    if (intruder) {
      foul =
          Optional.of(
              tr("Starting another request does not count: schedule those that are there."));
    } else if (setByHand || given) {
      foul = Optional.of(tr("Changing a store by hand does not count: the services must do it."));
    }
  }

  private void charge(Move.Kind fault) {
    faults++;
    if (faults > question.faults().most() || !question.faults().kinds().contains(fault)) {
      foul =
          Optional.of(tr("That fault does not count: you have {0}.", question.faults().phrase()));
    }
  }

  private static String tryAgain(String why) {
    return tr("{0} Go back, and choose differently.", why);
  }

  private String rules() {
    return tr("Choose what runs next, with {0}.", question.faults().phrase());
  }

  private Standing standing(Standing.Status status, String sentence) {
    return new Standing(goal, question, status, sentence);
  }
}
