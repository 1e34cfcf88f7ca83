package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.sim.search.Referee;
import cachescope.system.model.InputException;
import java.util.Optional;

/** What a run remembers of its races: the latest check, and the challenge in force. */
final class Races {
  private final Simulation simulation;
  private Referee referee;
  private Optional<Outcome> latestOutcome = Optional.empty();
  private int checkedAt;
  private Optional<Challenge> challenge = Optional.empty();

  Races(Simulation simulation) {
    this.simulation = simulation;
    referee = new Referee(simulation);
  }

  void checked(Outcome outcome) {
    latestOutcome = Optional.of(outcome);
    checkedAt = simulation.position();
    referee = new Referee(simulation);
  }

  Optional<Outcome> latestOutcome() {
    return latestOutcome;
  }

  /** The latest outcome, whose schedules must still begin where the run is. */
  Outcome outcomeAtHand() {
    if (latestOutcome.isEmpty() || checkedAt != simulation.position()) {
      throw new InputException(
          tr(
              "no check has been made of the requests as they stand now. Put one before this line,"
                  + " as in \"check ends-stale\"."));
    }
    return latestOutcome.get();
  }

  /** Judges what has run since the latest check. */
  Referee referee() {
    return referee;
  }

  void challenge(String goal, Question question) {
    challenge = Optional.of(new Challenge(simulation, goal, question));
  }

  /** How the challenge stands, if that has changed since the last call. */
  Optional<Standing> news() {
    return challenge.flatMap(Challenge::news);
  }
}
