package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Turn;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.Score;
import cachescope.sim.trace.State;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The commands that prove claims about the lanes, or with "at" about the latest curves. */
final class EvictionExpectations {

  static final List<Spec> SPECS =
      List.of(
          spec(
              "expect victim POLICY KEY|none",
              msg("What that lane evicted for the latest request."),
              EvictionExpectations::victim),
          spec(
              "expect lane POLICY KEY...|none",
              msg("Exactly these keys are in that lane, next victim first."),
              EvictionExpectations::lane),
          spec(
              "expect hits POLICY N [at N]",
              msg(
                  "That lane's hits so far; or, with a capacity, that policy's in the latest"
                      + " curves."),
              it -> count(it, score -> score.requests() - score.misses())),
          spec(
              "expect misses POLICY N [at N]",
              msg("The same for misses."),
              it -> count(it, Score::misses)),
          spec(
              "expect beats POLICY POLICY [at N]",
              msg("The first has fewer misses than the second."),
              EvictionExpectations::beats));

  private EvictionExpectations() {}

  private static Spec spec(
      String usage, String help, Function<Arguments, Function<State, Check>> parser) {
    return new Spec(
        Spec.Group.EXPECT,
        usage,
        help,
        parser.andThen(
            check -> context -> context.note(check.apply(context.simulation().state()))));
  }

  private static Function<State, Check> victim(Arguments arguments) {
    Lane lane = Lane.named(arguments.word(tr("the lane")));
    List<String> wanted = List.of(arguments.name(tr("the key")));
    return state -> {
      List<String> victims =
          having(lane, state).latest(lane).stream()
              .flatMap(turn -> turn.departures().stream())
              .map(Turn.Departure::key)
              .toList();
      return Check.that(
          matches(victims, wanted),
          () ->
              victims.isEmpty()
                  ? tr("{0} evicted nothing", lane.title())
                  : tr("{0} evicted {1}", lane.title(), Words.listed(victims)));
    };
  }

  private static Function<State, Check> lane(Arguments arguments) {
    Lane lane = Lane.named(arguments.word(tr("the lane")));
    List<String> wanted = KeyWords.read(arguments, tr("the list of keys"));
    return state -> {
      Lanes lanes = having(lane, state);
      List<String> keys = lanes.contest().state(lane, lanes.served()).order();
      return Check.that(
          matches(keys, wanted),
          () ->
              keys.isEmpty()
                  ? tr("the lane is empty")
                  : tr("the keys are {0}", Words.listed(keys)));
    };
  }

  private static Function<State, Check> count(Arguments arguments, ToIntFunction<Score> counter) {
    String policy = arguments.word(tr("the policy"));
    long wanted = arguments.number(tr("the count"), 0, Integer.MAX_VALUE);
    Function<State, Score> score = score(policy, capacity(arguments));
    return state -> {
      int count = counter.applyAsInt(score.apply(state));
      return Check.that(count == wanted, () -> tr("the count is {0}", count));
    };
  }

  private static Function<State, Check> beats(Arguments arguments) {
    String first = arguments.word(tr("the policy"));
    String second = arguments.word(tr("the second policy"));
    OptionalInt capacity = capacity(arguments);
    Function<State, Score> winner = score(first, capacity);
    Function<State, Score> loser = score(second, capacity);
    return state -> {
      int fewer = winner.apply(state).misses();
      int more = loser.apply(state).misses();
      return Check.that(fewer < more, () -> tr("their misses are {0} and {1}", fewer, more));
    };
  }

  private static OptionalInt capacity(Arguments arguments) {
    return arguments.accept("at")
        ? OptionalInt.of(Lane.capacity(arguments.word(tr("the capacity"))))
        : OptionalInt.empty();
  }

  private static Function<State, Score> score(String policy, OptionalInt capacity) {
    if (capacity.isEmpty()) {
      Lane lane = Lane.named(policy);
      return state -> {
        Lanes lanes = having(lane, state);
        int slots = lane.slots().orElse(lanes.contest().slots());
        return new Score(lane.policy(), slots, lanes.served(), lanes.misses(lane));
      };
    }
    Contender contender = Contender.named(policy);
    String run = contender.word() + " at " + capacity.getAsInt();
    return state ->
        state
            .exhibit(Curves.class)
            .flatMap(curves -> curves.score(contender, capacity.getAsInt()))
            .orElseThrow(
                () ->
                    new InputException(
                        tr(
                            "the latest curves do not have {0}. Put \"curves {0}\" before this"
                                + " line.",
                            run)));
  }

  private static Lanes having(Lane lane, State state) {
    Lanes lanes = Lanes.of(state);
    if (!lanes.hasSequence()) {
      throw new InputException(
          tr(
              "the lanes have no sequence. Give one, or use \"expect keys\" for the user system's"
                  + " cache."));
    }
    if (!lanes.contest().lanes().contains(lane)) {
      throw Choices.unknown(
          tr("lane"), lane.word(), lanes.contest().lanes().stream().map(Lane::word).toList());
    }
    return lanes;
  }

  private static boolean matches(List<String> keys, List<String> wanted) {
    return keys.equals(wanted) || (keys.isEmpty() && EvictionCommands.isNone(wanted));
  }
}
