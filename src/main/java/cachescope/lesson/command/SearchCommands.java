package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.search.Criterion;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Referee;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Ruling;
import cachescope.sim.search.Search;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.python.Invocation;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The commands that check every schedule, play a bad one, and prove claims about the counts. */
final class SearchCommands {
  static final String PROPERTY =
      String.join("|", Choices.words(Property.values())) + "|RULE(VALUE...)";

  private static final Pattern DIGITS = Pattern.compile("[0-9]+|[0-9]{1,3}(,[0-9]{3})+");

  private static final Spec CHECK =
      new Spec(
          Spec.Group.SEARCH,
          "check " + PROPERTY + " [faults N KIND...]",
          msg(
              "Checks every schedule of the running requests, and leaves them where they stand. A"
                  + " schedule may have up to N faults, of the kinds named or else of these: fail,"
                  + " timeout, crash, evict, expire, restart. Kill, revive and failover happen only"
                  + " if they are named."),
          SearchCommands::check);

  static final List<Spec> SPECS =
      List.of(
          CHECK,
          new Spec(
              Spec.Group.SETUP,
              "watch RULE(VALUE...)",
              msg(
                  "Shows what the rule says when the race is over. A check or a challenge does this"
                      + " for its own rule."),
              SearchCommands::watch),
          new Spec(
              Spec.Group.SEARCH,
              "play shortest",
              msg("Plays the shortest bad schedule of the check just before it."),
              it -> context -> play(context, OptionalInt.empty())),
          new Spec(
              Spec.Group.SEARCH,
              "play schedule N",
              msg("Plays the schedule that has this number in the picture of that check."),
              it -> {
                int row = (int) it.number(tr("the schedule's number"), 1, Outcome.MOST_LISTED);
                return context -> play(context, OptionalInt.of(row));
              }),
          expectation(
              "expect schedules N",
              msg("How many schedules the latest check found."),
              it -> count(it, Outcome::schedules)),
          expectation(
              "expect bad N",
              msg("How many of them break its property."),
              it -> judged(count(it, Outcome::bad))),
          expectation(
              "expect shortest N",
              msg("The number of steps in its shortest bad schedule."),
              SearchCommands::shortest),
          new Spec(
              Spec.Group.EXPECT,
              "expect broken " + PROPERTY,
              msg(
                  "What has run since the latest check, or else since the start, breaks the"
                      + " property or the rule."),
              it -> verdict(it, true)),
          new Spec(
              Spec.Group.EXPECT,
              "expect kept " + PROPERTY,
              msg("It does not, and nothing is left to run."),
              it -> verdict(it, false)));

  private SearchCommands() {}

  /** Reads "faults N KIND...", if that comes next. */
  static Faults faults(Arguments arguments) {
    if (!arguments.accept("faults")) {
      return Faults.NONE;
    }
    int most = (int) arguments.number(tr("the number of faults"), 0, Faults.LIMIT);
    return Faults.named(most, arguments.hasMore() ? arguments.rest(tr("a fault")) : List.of());
  }

  /** Reads a property, or a rule, which is looked up when the command runs. */
  static Function<Context, Criterion> criterion(Arguments arguments) {
    if (arguments.nextIsCall()) {
      Invocation call = CallWords.parse(arguments.word(tr("the rule")));
      return context -> new Rule(context.program(), call);
    }
    Property property = arguments.choice(tr("property"), Property.values());
    return context -> property;
  }

  private static Command watch(Arguments arguments) {
    Invocation call = CallWords.parse(arguments.word(tr("the rule")));
    return context -> {
      Rule rule = new Rule(context.program(), call);
      context.races().watch(Optional.of(rule));
      context.note(new Watching(rule));
    };
  }

  private static Command check(Arguments arguments) {
    Function<Context, Criterion> criterion = criterion(arguments);
    Faults faults = faults(arguments);
    return context -> {
      Question question = new Question(criterion.apply(context), faults);
      if (context.requests().running().isEmpty()) {
        throw new InputException(
            tr(
                "no request is running, so there is nothing to schedule. Start some first, as in"
                    + " \"start R: get-user 1\"."));
      }

      Outcome outcome =
          Search.run(
              context.simulation(),
              question,
              Limits.ofLesson(),
              done -> context.simulation().world().stillWorking());
      context.races().checked(outcome);
      context.note(new Searched(outcome));
      question
          .criterion()
          .rule()
          .ifPresent(rule -> context.note(new Replayed(List.of(RaceLines.watch(rule)))));
      if (outcome.checkedNothing() || outcome.ending() == Outcome.Ending.RUNAWAY) {
        context.note(new Warning(outcome.summary()));
      }
    };
  }

  private static void play(Context context, OptionalInt row) {
    List<String> lines = RaceLines.of(RaceLines.pick(context.races().outcomeAtHand(), row));
    Script.parse("play", 1, String.join("\n", lines)).forEach(it -> it.command().run(context));
    context.note(new Replayed(lines));
  }

  private static Spec expectation(
      String usage, String help, Function<Arguments, Function<Races, Check>> parser) {
    return new Spec(
        Spec.Group.EXPECT,
        usage,
        help,
        parser.andThen(check -> context -> context.note(check.apply(context.races()))));
  }

  private static Function<Races, Check> shortest(Arguments arguments) {
    int wanted = (int) arguments.number(tr("the number of steps"), 0, Integer.MAX_VALUE);
    return ofOutcome(
        outcome -> {
          Optional<Integer> steps = outcome.shortest().map(it -> it.moves().size());
          return Check.that(
              steps.equals(Optional.of(wanted)),
              () ->
                  steps.map(it -> tr("the shortest has {0}", it)).orElse(tr("no schedule is bad")));
        });
  }

  private static Function<Races, Check> count(
      Arguments arguments, Function<Outcome, BigInteger> counter) {
    String word = arguments.text(tr("the count"));
    if (!DIGITS.matcher(word).matches()) {
      throw new InputException(
          tr("{0} is not a count. Write a whole number, as in 10.", Choices.quote(word)));
    }
    BigInteger wanted = new BigInteger(word.replace(",", ""));
    return ofOutcome(
        outcome ->
            Check.that(
                counter.apply(outcome).equals(wanted),
                () -> tr("the count is {0}", counter.apply(outcome))));
  }

  /** A check that watched nothing proves no count of bad schedules. */
  private static Function<Races, Check> judged(Function<Races, Check> claim) {
    return races ->
        races
            .latestOutcome()
            .filter(Outcome::checkedNothing)
            .map(outcome -> unwatched(outcome.question().criterion()))
            .orElseGet(() -> claim.apply(races));
  }

  private static Check unwatched(Criterion property) {
    return Check.failed(
        tr("{0} watches none of the requests, so nothing was checked", property.word()));
  }

  private static Function<Races, Check> ofOutcome(Function<Outcome, Check> check) {
    return races ->
        races
            .latestOutcome()
            .map(
                outcome ->
                    outcome.complete()
                        ? check.apply(outcome)
                        : Check.failed(tr("the check stopped early, so it proves no count")))
            .orElse(Check.failed(tr("there has been no check yet")));
  }

  private static Command verdict(Arguments arguments, boolean broken) {
    Function<Context, Criterion> named = criterion(arguments);
    return context -> {
      Criterion criterion = named.apply(context);
      Referee referee = context.races().referee();
      context.note(verdict(referee, criterion, broken));
      criterion
          .rule()
          .filter(referee::isOver)
          .ifPresent(rule -> context.note(new Judged(referee.judge(rule))));
    };
  }

  private static Check verdict(Referee referee, Criterion criterion, boolean broken) {
    Optional<String> breach = referee.breach(criterion);
    if (breach.isEmpty() && !referee.isOver(criterion)) {
      return Check.failed(
          referee.isOver()
              ? tr("a deadlock, a replica's log or a migration has yet to end")
              : tr("a request or a queued write has yet to end"));
    }
    if (breach.isEmpty() && !referee.watches(criterion)) {
      return unwatched(criterion);
    }
    return Check.that(
        breach.isPresent() == broken,
        () -> {
          String found =
              breach.isPresent()
                  ? tr("the run {0}", criterion.predicate(true))
                  : tr("nothing in the run {0}", criterion.predicate(true));
          String evidence = criterion.rule().map(referee::judge).map(Ruling::evidence).orElse("");
          return evidence.isEmpty() ? found : tr("{0} ({1})", found, evidence);
        });
  }
}
