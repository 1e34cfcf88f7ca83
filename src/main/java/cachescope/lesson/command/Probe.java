package cachescope.lesson.command;

import cachescope.lesson.command.Asking.Option;
import cachescope.sim.search.Outcome;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Reads a question's answer from a run.
 *
 * @param settles whether a step is of the kind that gives an answer
 * @param tells whether a step's caption helps to explain the answer
 * @param usual the options if the author gives none, from the state in which it is asked
 */
public record Probe(
    Source source,
    Predicate<Moment> settles,
    Predicate<Moment> tells,
    Function<Stretch, Reading> reader,
    Function<State, List<Option>> usual) {

  /** Where the answer is to be found. */
  public enum Source {
    /** The option that the author marks. */
    AUTHOR,
    STEPS,
    /** The steps; and it is a thing on the stage, which can be clicked. */
    STAGE,
    /** A check of every schedule. */
    CHECK
  }

  /**
   * The run from a question to its answer.
   *
   * @param last the latest step that settles the question
   */
  public record Stretch(
      State before, State after, Optional<Moment> last, Optional<Outcome> outcome) {}

  /** An answer, and a sentence on how the run came to it, if its captions do not say. */
  public record Reading(String value, String evidence) {
    static Reading of(Object value) {
      return new Reading(value.toString(), "");
    }
  }

  /** Settled by any step, with no options of its own. */
  static Probe reading(Function<Stretch, Reading> reader) {
    Predicate<Moment> step = moment -> moment.event().isStep();
    return new Probe(Source.STEPS, step, step, reader, state -> List.of());
  }

  Probe from(Source other) {
    return new Probe(other, settles, tells, reader, usual);
  }

  Probe settledBy(Predicate<Moment> step) {
    return new Probe(source, step, step, reader, usual);
  }

  Probe toldBy(Predicate<Moment> step) {
    return new Probe(source, settles, step, reader, usual);
  }

  Probe offering(Function<State, List<Option>> options) {
    return new Probe(source, settles, tells, reader, options);
  }
}
