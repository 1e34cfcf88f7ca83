package cachescope.lesson.exercise;

import static cachescope.lesson.exercise.Manuscript.predict;
import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.ExerciseSet;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Sequence;
import cachescope.sim.lanes.Turn;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One policy on a short sequence, to be worked through by hand. */
final class EvictionExercise {
  private static final List<String> POLICIES = List.of("fifo", "lru", "lfu");
  private static final List<String> KEYS = List.of("a", "b", "c", "d", "e", "f");
  private static final String NEWCOMER = "z";

  private EvictionExercise() {}

  static Exercise make(Dice dice) {
    Lane lane = Lane.named(dice.one(POLICIES));
    int slots = dice.between(3, 4);
    while (true) {
      List<String> keys =
          Stream.generate(() -> dice.one(KEYS.subList(0, slots + 2))).limit(12).toList();
      Contest contest = Contest.FIRST.withSlots(slots).withSequence(Sequence.typed(keys));
      List<Turn> turns = contest.turns(lane);
      List<Integer> evicting =
          IntStream.range(0, keys.size())
              .filter(index -> !turns.get(index).departures().isEmpty())
              .boxed()
              .toList();
      if (evicting.size() >= 3
          && evicting.get(1) < keys.size() - 2
          && contest.hits(lane, keys.size()) >= 3
          && isTelling(contest, lane)) {
        return write(lane, slots, keys, evicting.get(1));
      }
    }
  }

  /** Working it with another policy's rule must give another number of misses. */
  private static boolean isTelling(Contest contest, Lane lane) {
    int all = contest.sequence().size();
    return contest.lanes().stream()
        .filter(other -> !other.equals(lane))
        .allMatch(other -> contest.hits(other, all) != contest.hits(lane, all));
  }

  private static Exercise write(Lane lane, int slots, List<String> keys, int asked) {
    String sequence = String.join(" ", keys);
    String in = "victim in " + lane.word();
    return new Manuscript(ExerciseSet.Topic.EVICTION)
        .say(
            tr(
                "An empty cache of {0} slots uses {1}. It gets these {2} requests, and brings in"
                    + " each key that misses.",
                slots, lane.title(), keys.size()))
        .show(sequence)
        .say(rule(lane))
        .run("show slots", "lanes " + lane.word(), "slots " + slots, "sequence " + sequence)
        .page(tr("Up to request {0}", asked + 1))
        .say(
            tr(
                "Keep the keys in the order in which they would leave, with the next victim on the"
                    + " left."))
        .say(rule(lane))
        .run(
            "show eviction",
            predict(in, tr("Which key does request {0} evict?", asked + 1)),
            "advance " + (asked + 1))
        .page(tr("To the end"))
        .say(tr("Go on in the same way. The first request for each key is a miss too."))
        .run(
            predict("misses " + lane.word(), tr("How many of the {0} requests miss?", keys.size())),
            "advance all")
        .page(tr("One more"))
        .say(tr("A new key must miss, and the cache is full. The table shows the whole run."))
        .run(
            "show slots",
            predict(
                in,
                tr(
                    "If a request for {0} came after them all, which key would it evict?",
                    NEWCOMER)),
            "ask " + NEWCOMER)
        .finish();
  }

  private static String rule(Lane lane) {
    return switch (lane.word()) {
      case "fifo" -> tr("FIFO evicts the key that came in first. A hit changes nothing.");
      case "lru" -> tr("LRU evicts the key that was used longest ago. A hit is a use.");
      default ->
          tr(
              "LFU evicts the key with the fewest uses since it came in, and of those the one used"
                  + " longest ago.");
    };
  }
}
