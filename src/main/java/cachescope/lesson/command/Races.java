package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.sim.search.Referee;
import cachescope.sim.search.Rule;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a run remembers of its races: the latest check, and the challenge in force. */
final class Races {
  private final Simulation simulation;
  private Referee referee;
  private Optional<Outcome> latestOutcome = Optional.empty();
  private Question latestQuestion = Question.ENDS_STALE;
  private int checkedAt;
  private Optional<Rule> watched = Optional.empty();
  private int watchedFrom;
  private Optional<Actor> racer = Optional.empty();
  private Optional<Challenge> challenge = Optional.empty();

  Races(Simulation simulation) {
    this.simulation = simulation;
    referee = new Referee(simulation);
  }

  void checked(Outcome outcome) {
    latestOutcome = Optional.of(outcome);
    latestQuestion = outcome.question();
    checkedAt = simulation.position();
    referee = new Referee(simulation);
    watch(outcome.question().criterion().rule());
  }

  /** Has a rule judge the race that is running, or else the next one, when it is over. */
  void watch(Optional<Rule> rule) {
    watched = rule;
    watchedFrom = steps();
    racer = Optional.empty();
  }

  /** What the latest check or challenge asked. */
  Question latestQuestion() {
    return latestQuestion;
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
    question.faults().requirePossible(simulation.world().directory().topology());
    challenge = Optional.of(new Challenge(simulation, goal, question));
    latestQuestion = question;
    watch(question.criterion().rule());
  }

  /** How the challenge stands and what the watched rule says, as far as either is news. */
  List<Note> news() {
    List<Note> news = new ArrayList<>();
    challenge.flatMap(Challenge::news).ifPresent(news::add);
    if (steps() > watchedFrom && watched.filter(Rule::readsReplies).isPresent()) {
      followRace();
    }
    if (steps() > watchedFrom && watched.filter(referee::isOver).isPresent()) {
      news.add(new Judged(referee.judge(watched.get())));
      watched = Optional.empty();
    }
    return news;
  }

  /**
   * A race is not over while a replica is behind, so another may take the stage first. The replies
   * are then that one's, and the rule must not judge them.
   */
  private void followRace() {
    List<Actor> actors = simulation.state().cards().stream().map(Card::actor).toList();
    racer = racer.or(() -> actors.stream().findFirst());
    if (racer.filter(actors::contains).isEmpty()) {
      watched = Optional.empty();
    }
  }

  private int steps() {
    return simulation.position() == 0 ? 0 : simulation.moment(simulation.position() - 1).steps();
  }
}
