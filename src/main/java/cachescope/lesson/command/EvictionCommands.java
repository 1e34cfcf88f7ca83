package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Sequence;
import cachescope.sim.replay.Comparison;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.PastedList;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.Workload;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The commands that put eviction policies side by side on a sequence of keys. */
final class EvictionCommands {
  private static final int MOST_CAPACITIES = 12;

  private static final List<Spec> OWN =
      List.of(
          spec(
              "lanes POLICY [POLICY...]",
              msg(
                  "The policies that run side by side, opt among them. At first fifo lru lfu. A"
                      + " lane such as fifo:4 has a capacity of its own."),
              EvictionCommands::lanes),
          spec(
              "slots N",
              msg(
                  "The capacity of the lanes. At first 3. After this or \"lanes\", the requests so"
                      + " far are served again."),
              EvictionCommands::slots),
          spec(
              "sequence KEY...|none",
              msg(
                  "Empties the lanes, and gives them these requests, with spaces or commas between"
                      + " them. With none, the views follow the user system's cache again."),
              EvictionCommands::sequence),
          spec(
              "generate skewed|scan|loop|shifting REQUESTS KEYS [seed N]",
              msg(
                  "The same with a made-up sequence over so many keys. The seed is 1 unless"
                      + " given."),
              EvictionCommands::generate),
          spec(
              "advance [N|all]",
              msg("Serves the next request, or the next N, in every lane. Each is a step."),
              it -> serve(it, false)),
          spec("skip N|all", msg("Serves so many requests in one step."), it -> serve(it, true)),
          spec(
              "ask KEY...",
              msg("Serves these keys now, a step each, ahead of the rest of the sequence."),
              EvictionCommands::ask),
          spec(
              "rewind",
              msg("Empties the lanes, and goes back to the start of the sequence."),
              it -> context -> setUp(context, new Lanes(withSequence(context).contest(), 0, 0))),
          spec(
              "curves [POLICY...] [at N...]",
              msg(
                  "Runs the whole sequence for each policy at each capacity, and charts the misses."
                      + " Unless named, the policies are the lanes', opt and caffeine."),
              EvictionCommands::curves));

  static final List<Spec> SPECS =
      Stream.concat(OWN.stream(), EvictionExpectations.SPECS.stream()).toList();

  private EvictionCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.EVICTION, usage, help, parser);
  }

  private static Command lanes(Arguments arguments) {
    List<Lane> lanes =
        list(arguments, tr("the list of policies")).stream().map(Lane::named).toList();
    return change(contest -> contest.withLanes(lanes));
  }

  private static Command slots(Arguments arguments) {
    int slots = (int) arguments.number(tr("the capacity"), 1, Lane.MOST_SLOTS);
    return change(contest -> contest.withSlots(slots));
  }

  private static Command change(UnaryOperator<Contest> change) {
    return context -> {
      Lanes now = now(context);
      setUp(context, new Lanes(change.apply(now.contest()), now.served(), 0));
    };
  }

  private static Command sequence(Arguments arguments) {
    List<String> keys = KeyWords.sequence(arguments, tr("the list of keys"));
    return start(isNone(keys) ? Sequence.NONE : Sequence.typed(keys));
  }

  private static Command generate(Arguments arguments) {
    Workload workload = arguments.choice(tr("kind of sequence"), Workload.values());
    int requests = (int) arguments.number(tr("the number of requests"), 1, Sequence.MOST_REQUESTS);
    int keys = (int) arguments.number(tr("the number of keys"), 1, Sequence.MOST_REQUESTS);
    long seed =
        arguments.accept("seed") ? arguments.number(tr("the seed"), 0, Integer.MAX_VALUE) : 1;
    return context -> start(Sequence.generated(workload, requests, keys, seed)).run(context);
  }

  private static Command start(Sequence sequence) {
    return context ->
        setUp(context, new Lanes(now(context).contest().withSequence(sequence), 0, 0));
  }

  private static Command serve(Arguments arguments, boolean atOnce) {
    boolean all = arguments.accept("all");
    int asked =
        all || !(atOnce || arguments.hasMore())
            ? 1
            : (int) arguments.number(tr("the number of requests"), 1, Sequence.MOST_REQUESTS);
    return context -> {
      int left = withSequence(context).left();
      if (left == 0) {
        throw new InputException(
            tr("the sequence has ended. Go on with \"ask KEY\", or start again with \"rewind\"."));
      }
      if (asked > left) {
        throw new InputException(
            tr("the sequence has only {0} more. Give a smaller number, or \"all\".", left));
      }
      int count = all ? left : asked;
      if (atOnce) {
        step(context, now(context).advanced(count), "skip " + count);
      } else {
        for (int i = 0; i < count; i++) {
          step(context, now(context).advanced(1), "advance");
        }
      }
    };
  }

  private static Command ask(Arguments arguments) {
    List<String> keys = KeyWords.read(arguments, tr("the key"));
    return context ->
        keys.forEach(
            key -> step(context, now(context).asked(key), "ask " + PastedList.join(List.of(key))));
  }

  private static Command curves(Arguments arguments) {
    List<String> words = arguments.hasMore() ? list(arguments, tr("the policy")) : List.of();
    int at = (int) words.stream().takeWhile(word -> !word.equalsIgnoreCase("at")).count();
    List<Contender> named = words.stream().limit(at).map(Contender::named).distinct().toList();
    List<Integer> sizes = words.stream().skip(at + 1L).map(Lane::capacity).distinct().toList();
    if ((at < words.size() && sizes.isEmpty()) || sizes.size() > MOST_CAPACITIES) {
      throw new InputException(
          tr("give 1 to {0} capacities after \"at\", as in \"at 10 20 50\".", MOST_CAPACITIES));
    }
    String line = Words.join(Stream.concat(Stream.of("curves"), words.stream()).toList());
    return context -> {
      Contest contest = withSequence(context).contest();
      KeySequence keys = KeySequence.of(contest.sequence().keys());
      Comparison comparison =
          new Comparison(
              named.isEmpty() ? usualContenders(contest) : named,
              sizes.isEmpty() ? Curves.usualCapacities(keys.distinctKeys()) : sizes);
      Curves curves = Curves.of(contest.sequence().source(), keys, comparison, Progress.IGNORED);
      context.show(View.CURVES);
      context.simulation().exhibit(curves, Optional.of(line));
    };
  }

  private static List<Contender> usualContenders(Contest contest) {
    return Stream.<Contender>concat(
            contest.lanes().stream().map(Lane::policy),
            Stream.of(new Contender.Optimal(), new Contender.Production()))
        .distinct()
        .toList();
  }

  /** The rest of the line, with commas between its words or without. */
  private static List<String> list(Arguments arguments, String what) {
    List<String> items = new ArrayList<>();
    do {
      KeyWords.COMMA
          .splitAsStream(arguments.word(what))
          .filter(item -> !item.isBlank())
          .forEach(item -> items.add(item.strip()));
    } while (arguments.hasMore() || items.isEmpty());
    return items;
  }

  static boolean isNone(List<String> keys) {
    return keys.size() == 1 && keys.get(0).equalsIgnoreCase("none");
  }

  private static Lanes now(Context context) {
    return Lanes.of(context.simulation().state());
  }

  private static Lanes withSequence(Context context) {
    if (!now(context).hasSequence()) {
      throw new InputException(
          tr(
              "there is no sequence yet. Give one first, as in \"sequence a b c a\" or \"generate"
                  + " skewed 20 6\"."));
    }
    return now(context);
  }

  private static void setUp(Context context, Lanes lanes) {
    if (lanes.hasSequence() && context.view().topic() != View.Topic.EVICTION) {
      context.show(View.EVICTION);
    }
    context.simulation().exhibit(lanes, Optional.empty());
  }

  /** A step is shown in a view that has the lanes in it. */
  private static void step(Context context, Lanes lanes, String line) {
    if (context.view().topic() != View.Topic.EVICTION || context.view() == View.CURVES) {
      context.show(View.EVICTION);
    }
    context.simulation().exhibit(lanes, Optional.of(line));
  }
}
