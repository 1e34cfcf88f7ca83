package cachescope.lesson.exercise;

import static cachescope.lesson.exercise.Manuscript.predict;
import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.ExerciseSet;
import cachescope.sim.ring.Lab;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;

/**
 * Keys on a hashed ring that gains a shard and loses one. The hashes are real, and are given in
 * whole degrees, far enough apart for that to decide.
 */
final class RingExercise {
  private static final List<String> NAMES = Lab.names(26);
  private static final int KEYS = 6;
  private static final int SHARDS_APART = 30;
  private static final int KEYS_APART = 14;

  private RingExercise() {}

  static Exercise make(Dice dice) {
    while (true) {
      List<String> shards = dice.some(5, NAMES);
      Placement after = Placement.of(new HashedRing(1), shards);
      List<Long> taken = new ArrayList<>();
      if (!shards.stream().allMatch(it -> claim(degrees(after, it), SHARDS_APART, taken))) {
        continue;
      }
      List<String> keys = new ArrayList<>();
      while (keys.size() < KEYS) {
        String key = "user:" + dice.between(10, 999);
        if (claim(degrees(Key.of(key).hash()), KEYS_APART, taken)) {
          keys.add(key);
        }
      }
      String newcomer = shards.get(4);
      String orphan = dice.one(keys.subList(1, KEYS));
      if (keys.stream().map(after::owner).anyMatch(newcomer::equals)
          && !after.owner(orphan).equals(newcomer)) {
        return write(after, newcomer, keys, orphan);
      }
    }
  }

  /** Takes a place on the circle, if it is clear of those that are taken. */
  private static boolean claim(long place, int apart, List<Long> taken) {
    return taken.stream()
            .map(it -> Math.abs(it - place))
            .allMatch(gap -> Math.min(gap, 360 - gap) >= apart)
        && taken.add(place);
  }

  private static Exercise write(
      Placement after, String newcomer, List<String> keys, String orphan) {
    List<String> shards = after.without(newcomer).nodes().stream().sorted().toList();
    String leaver = after.owner(orphan);
    String first = keys.get(0);
    return new Manuscript(ExerciseSet.Topic.RING)
        .say(
            tr(
                "Each shard has one point on a ring, and a key belongs to the first point"
                    + " clockwise. The shards and six keys hash to these angles."))
        .show(
            table(shards, shard -> degrees(after, shard), 4)
                + "\n\n"
                + table(keys, key -> degrees(Key.of(key).hash()), 2))
        .run("show ring", "ring new " + String.join(" ", shards), "ring points 1")
        .page(tr("Placing the keys"))
        .say(tr("From a key's angle, go up to the next shard's. Past 359°, go on from 0°."))
        .run(predict("shard " + first, tr("At first, which shard holds {0}?", first)))
        .run(keys.stream().map(key -> "ring key " + key).toArray(String[]::new))
        .page(tr("A shard joins"))
        .say(
            tr(
                "A newcomer takes the keys between the point before it and its own. No other key"
                    + " moves."))
        .run(
            predict(
                "moved",
                tr(
                    "Shard {0} joins, at {1}°. How many of the six keys move?",
                    newcomer, degrees(after, newcomer))),
            "ring add " + newcomer)
        .page(tr("A shard leaves"))
        .say(tr("When a shard leaves, its keys go on to the next point clockwise."))
        .run(
            predict(
                "shard " + orphan,
                tr("After that, shard {0} leaves. Which shard holds {1} then?", leaver, orphan)),
            "ring remove " + leaver)
        .finish();
  }

  private static String table(List<String> names, ToLongFunction<String> angle, int columns) {
    int width = names.stream().mapToInt(String::length).max().orElse(1);
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      table.append(i == 0 ? "" : i % columns == 0 ? "\n" : "   ");
      table.append(
          String.format(Locale.ROOT, "%-" + width + "s %3d°", name, angle.applyAsLong(name)));
    }
    return table.toString();
  }

  private static long degrees(Placement placement, String shard) {
    return degrees(
        Placement.of(placement.scheme(), List.of(shard)).ring().orElseThrow().position(0));
  }

  private static long degrees(long hash) {
    return hash * 360 / new HashedRing(1).size();
  }
}
