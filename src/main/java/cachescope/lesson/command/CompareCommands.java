package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.search.Criterion;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Question;
import cachescope.system.model.InputException;
import cachescope.system.python.Program;
import cachescope.system.strategy.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** The commands that run the next race twice, side by side, with one thing changed. */
final class CompareCommands {
  private static final String BY = " [by PROPERTY [faults N KIND...]]";

  /** Each runs the lesson so far once more, and checks two races. */
  private static final int MOST = 12;

  static final List<Spec> SPECS =
      List.of(
          new Spec(
              Spec.Group.SEARCH,
              "compare strategy STRATEGY" + BY,
              msg(
                  "Runs the next race beside a twin that has this strategy, with each side's"
                      + " verdict and counts. Both are judged by the property or rule, or else as"
                      + " the latest check was. Typed in the console, it replays the race on the"
                      + " stage."),
              CompareCommands::strategy),
          new Spec(
              Spec.Group.SEARCH,
              "compare ttl DURATION|none" + BY,
              msg("The same with another time to live."),
              CompareCommands::ttl),
          new Spec(
              Spec.Group.SEARCH,
              "compare code N" + BY,
              msg("The same with the defs as they were after the Nth block of Python."),
              CompareCommands::code));

  /** What the twin has otherwise, as the end of a line says it and as each side's title does. */
  private record Difference(String words, Variation variation, String own, String other) {}

  private CompareCommands() {}

  private static Command strategy(Arguments arguments) {
    String name = arguments.word(msg("the strategy"));
    return compare(
        arguments,
        context -> {
          Strategy other = context.strategy(name);
          return new Difference(
              Words.line("strategy", other.name()), Variation.ofStrategy(it -> other), "", "");
        });
  }

  private static Command ttl(Arguments arguments) {
    Duration ttl = arguments.durationOrNone();
    return compare(
        arguments,
        context ->
            new Difference(
                "ttl " + (ttl.isZero() ? "none" : RaceLines.duration(ttl)),
                Variation.ofTtl(ttl),
                title(context.simulation().state().settings().ttl()),
                title(ttl)));
  }

  private static String title(Duration ttl) {
    return ttl.isZero() ? tr("No time to live") : tr("Lasts {0}", Durations.spoken(ttl));
  }

  private static Command code(Arguments arguments) {
    int number = (int) arguments.number(tr("the block's number"), 1, Integer.MAX_VALUE);
    return compare(
        arguments,
        context -> {
          List<Program> versions = context.versions();
          if (number >= versions.size()) {
            throw new InputException(
                versions.size() < 2
                    ? tr(
                        "the code has no earlier version. Replace a def in another block of Python"
                            + " first.")
                    : tr(
                        "the code is now at version {0}. Compare it with a version before that.",
                        versions.size()));
          }
          return new Difference(
              "code " + number,
              Variation.ofCode(versions.get(number - 1)),
              tr("Code, version {0}", versions.size()),
              tr("Code, version {0}", number));
        });
  }

  private static Command compare(Arguments arguments, Function<Context, Difference> named) {
    Function<Context, Question> asked = question(arguments);
    return context -> {
      Difference difference = named.apply(context);
      Question question = asked.apply(context);
      question.faults().requirePossible(context.simulation().world().directory().topology());
      if (!context.requests().running().isEmpty()) {
        throw new InputException(
            tr(
                "requests are running, and keep what they began with. Put this line before their"
                    + " start."));
      }
      if (context.compare(difference.variation(), tr("This side is the comparison.")) > MOST) {
        throw new InputException(
            tr("a lesson can have at most {0} comparisons. Split it in two.", MOST));
      }
      context.show(View.SIDE_BY_SIDE);
      context.note(new Compared(difference.own(), difference.other(), question));
      context.note(new Replayed(List.of(RaceLines.compare(difference.words(), question))));
    };
  }

  private static Function<Context, Question> question(Arguments arguments) {
    if (!arguments.accept("by")) {
      return context -> context.races().latestQuestion();
    }
    Function<Context, Criterion> criterion = SearchCommands.criterion(arguments);
    Faults faults = SearchCommands.faults(arguments);
    return context -> new Question(criterion.apply(context), faults);
  }
}
