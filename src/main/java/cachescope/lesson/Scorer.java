package cachescope.lesson;

import cachescope.lesson.command.Compared;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.sim.Simulation;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Referee;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Trace;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Follows the race after a {@code compare} on both sides, and judges each. */
final class Scorer {
  private final int statement;
  private final Compared compared;
  private final Criterion criterion;
  private final Side own;
  private final Side other;

  /** Where in the lesson's own trace the race starts, and where another request does after it. */
  private OptionalInt from = OptionalInt.empty();

  private OptionalInt until = OptionalInt.empty();
  private boolean moved;
  private boolean ended;
  private Optional<Race> counted = Optional.empty();

  private final class Side {
    final Simulation simulation;
    final NavigableMap<Integer, Comparison.Result> results = new TreeMap<>();
    Referee referee;
    Optional<Outcome> counts = Optional.empty();

    Side(Simulation simulation) {
      this.simulation = simulation;
      referee = new Referee(simulation);
    }

    void judge() {
      int steps = simulation.moment(simulation.position() - 1).steps();
      if (referee.breach(criterion).isPresent()) {
        results.put(steps, Comparison.Result.BAD);
      } else if (referee.isOver(criterion)) {
        results.put(
            steps,
            referee.watches(criterion) ? Comparison.Result.GOOD : Comparison.Result.UNCHECKED);
      }
    }

    Comparison.Side as(String title) {
      return new Comparison.Side(title, counts, new TreeMap<>(results));
    }
  }

  Scorer(int statement, Compared compared, Simulation main, Simulation twin) {
    this.statement = statement;
    this.compared = compared;
    criterion = compared.question().criterion();
    own = new Side(main);
    other = new Side(twin);
  }

  /**
   * Takes note of a statement that both sides have run.
   *
   * @param start where the lesson's own trace was before it
   * @param catchUp lets the twin make a move that it has left, and tells whether it did
   */
  void follow(Statement made, int start, BooleanSupplier catchUp) {
    List<Event> events =
        IntStream.range(start, own.simulation.position())
            .mapToObj(index -> own.simulation.moment(index).event())
            .toList();
    boolean starts = events.stream().anyMatch(Event.Started.class::isInstance);
    if (from.isEmpty() && starts && made.spec().group() == Spec.Group.SCHEDULE) {
      from = OptionalInt.of(start);
    } else if (until.isEmpty() && starts && ended) {
      until = OptionalInt.of(start);
    }
    if (until.isPresent()) {
      return;
    }
    moved |= from.isPresent() && events.stream().anyMatch(Event::isStep);
    if (!moved) {
      // As in a check, the race answers for what happens once its requests are at their starts.
      own.referee = new Referee(own.simulation);
      other.referee = new Referee(other.simulation);
      return;
    }
    ended = own.simulation.requests().running().isEmpty();
    boolean behind = own.referee.isOver(criterion);
    while (behind) {
      behind = !other.referee.isOver(criterion) && catchUp.getAsBoolean();
    }
    own.judge();
    other.judge();
  }

  /** The race is checked again only if it has changed, as it does when a request joins it. */
  Comparison comparison(Playback playback, Trace twin) {
    Optional<Race> race =
        from.stream()
            .boxed()
            .flatMap(start -> Overlap.all(playback).stream().filter(it -> it.from() >= start))
            .findFirst()
            .map(Overlap::race);
    if (race.isPresent() && !race.equals(counted)) {
      counted = race;
      own.counts =
          attempt(() -> race.get().check(compared.question(), Limits.ofLesson(), Progress.IGNORED));
      other.counts = attempt(() -> race.get().checkTwin(compared.question(), Limits.ofLesson()));
    }
    return new Comparison(
        statement,
        twin,
        criterion,
        own.as(compared.own()),
        other.as(compared.other()),
        until.orElse(Integer.MAX_VALUE));
  }

  private static Optional<Outcome> attempt(Supplier<Outcome> check) {
    try {
      return Optional.of(check.get());
    } catch (InputException cannotAllStartTogether) {
      return Optional.empty();
    }
  }
}
