package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Finding;
import cachescope.lesson.Playback;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.Asking.Option;
import cachescope.lesson.command.Probe;
import cachescope.lesson.command.Searched;
import cachescope.lesson.command.WorkLine;
import cachescope.sim.search.Outcome;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The lines of one question, which become a {@link Prediction} once the run is read. */
final class Draft {
  private static final int MOST_OPTIONS = 12;

  private final Playback playback;
  private final Finding finding;
  private final Asking.Asked asked;
  private final int statement;
  private final List<Option> options = new ArrayList<>();
  private final StringJoiner because = new StringJoiner(" ");

  /** Where the answer is read: a position in the trace, and the stop that shows it. */
  private record End(int position, int stop, Optional<Outcome> outcome) {}

  Draft(Playback playback, Finding finding, Asking.Asked asked, int statement) {
    this.playback = playback;
    this.finding = finding;
    this.asked = asked;
    this.statement = statement;
  }

  Finding finding() {
    return finding;
  }

  void offer(Option option) {
    options.add(option);
  }

  void explain(String text) {
    because.add(text);
  }

  /**
   * Reads the answer from the statements before {@code limit}: all of them if that is a {@code
   * reveal}, or else up to the first that gives one.
   *
   * @param findings those of each statement
   * @throws InputException with a clause that says why the question cannot be asked
   */
  Prediction settle(int number, int limit, boolean revealed, List<List<Finding>> findings) {
    Probe probe = asked.probe();
    boolean forMarks = probe.source() == Probe.Source.AUTHOR && carriesMarks();
    End end = forMarks ? nextStop() : end(limit, revealed, findings);
    if (end.stop() <= finding.stop() && !forMarks) {
      throw new InputException(
          tr("its answer shows as soon as it is asked, with no step or new page between them"));
    }
    int start = position(statement);
    Trace trace = playback.trace();
    State before = trace.stateAt(start);
    OptionalInt last = latest(start, end.position(), probe.settles());
    Optional<Moment> moment = last.stream().mapToObj(at -> trace.moments().get(at - 1)).findFirst();
    Probe.Reading reading =
        probe
            .reader()
            .apply(new Probe.Stretch(before, trace.stateAt(end.position()), moment, end.outcome()));
    boolean byAuthor = probe.source() == Probe.Source.AUTHOR;
    List<Option> offered = byAuthor ? numbered() : offered(before);
    OptionalInt telling = latest(start, end.position(), probe.tells());
    return new Prediction(
        number,
        asked.prompt(),
        offered,
        probe.source() == Probe.Source.STAGE,
        byAuthor ? marked(offered) : among(offered, reading.value()),
        because.toString(),
        reading.evidence(),
        byAuthor || telling.isPresent() ? telling : last,
        finding.stop(),
        end.stop());
  }

  private boolean carriesMarks() {
    return IntStream.of(statement - 1, statement - 2)
        .anyMatch(
            index ->
                index >= 0
                    && playback.statements().get(index).command() instanceof WorkLine.Weight);
  }

  /** A choice in homework needs no command to answer it, as a student's copy never shows that. */
  private End nextStop() {
    return new End(
        position(statement),
        Math.min(finding.stop() + 1, playback.stops().size() - 1),
        Optional.empty());
  }

  private End end(int limit, boolean revealed, List<List<Finding>> findings) {
    Probe probe = asked.probe();
    Optional<End> found = Optional.empty();
    for (int index = statement + 1; index < limit && (revealed || found.isEmpty()); index++) {
      int after = position(index + 1);
      for (Finding it : findings.get(index)) {
        if (probe.source() == Probe.Source.CHECK && it.note() instanceof Searched searched) {
          found = Optional.of(new End(after, it.stop(), Optional.of(searched.outcome())));
        }
      }
      OptionalInt step = latest(position(index), after, probe.settles());
      if (step.isPresent()) {
        found = Optional.of(new End(step.getAsInt(), stopAt(step.getAsInt()), Optional.empty()));
      }
    }
    if (revealed && (found.isPresent() || probe.source() == Probe.Source.AUTHOR)) {
      return new End(
          position(limit), findings.get(limit).get(0).stop(), found.flatMap(End::outcome));
    }
    return found.orElseThrow(
        () ->
            new InputException(
                tr(
                    "nothing gives its answer before the next question, reveal or the lesson's"
                        + " end")));
  }

  /** The position after the latest step of a kind. */
  private OptionalInt latest(int from, int to, Predicate<Moment> kind) {
    List<Moment> moments = playback.trace().moments();
    return IntStream.iterate(to, at -> at > from, at -> at - 1)
        .filter(at -> moments.get(at - 1).event().isStep() && kind.test(moments.get(at - 1)))
        .findFirst();
  }

  private int position(int index) {
    return index < playback.passages().size()
        ? playback.passages().get(index).position()
        : playback.trace().moments().size();
  }

  /** The first stop that has come this far. */
  private int stopAt(int position) {
    int low = 0;
    int high = playback.stops().size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (playback.stops().get(middle).main().position() < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private List<Option> offered(State before) {
    if (options.stream().anyMatch(Option::right)) {
      throw new InputException(tr("the run gives its answer, so no option may be marked right"));
    }
    if (options.stream().map(Option::value).distinct().count() < options.size()) {
      throw new InputException(tr("two of its options have the same value"));
    }
    List<Option> usual = asked.probe().usual().apply(before);
    if (usual.isEmpty() || usual.size() > MOST_OPTIONS) {
      return checked(options);
    }
    // A single option only adds the author's words to one of the usual ones.
    if (options.size() == 1) {
      Option own = options.get(0);
      Option plain =
          usual.stream()
              .filter(it -> it.value().equals(own.value()))
              .findFirst()
              .orElseThrow(() -> new InputException(tr("it has only one option")));
      String label = own.label().equals(own.value()) ? plain.label() : own.label();
      Option told = new Option(own.value(), label, false, own.because());
      return usual.stream().map(it -> it.equals(plain) ? told : it).toList();
    }
    return options.isEmpty() ? usual : checked(options);
  }

  /** A choice's options are known by their numbers, which are the same in every language. */
  private List<Option> numbered() {
    List<Option> all = checked(options);
    return IntStream.range(0, all.size())
        .mapToObj(
            i ->
                new Option(
                    String.valueOf(i + 1),
                    all.get(i).label(),
                    all.get(i).right(),
                    all.get(i).because()))
        .toList();
  }

  private static List<Option> checked(List<Option> options) {
    if (options.size() == 1 || options.size() > MOST_OPTIONS) {
      throw new InputException(tr("it must have 2 to {0} options", MOST_OPTIONS));
    }
    return List.copyOf(options);
  }

  private static String marked(List<Option> options) {
    List<Option> right = options.stream().filter(Option::right).toList();
    if (right.size() != 1) {
      throw new InputException(tr("a choice needs exactly one option that is marked right"));
    }
    return right.get(0).value();
  }

  private static String among(List<Option> options, String answer) {
    List<String> values = options.stream().map(Option::value).toList();
    if (values.isEmpty() || values.contains(answer)) {
      return answer;
    }
    return values.stream()
        .filter(value -> Answers.same(value, answer))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    tr(
                        "the run gives {0}, which is not among its options",
                        Choices.quote(answer))));
  }
}
