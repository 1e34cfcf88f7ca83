package cachescope.diagram.ring;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.lesson.command.Words;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.News;
import cachescope.sim.ring.Spread;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One scheme's part of the picture, and what its parts agree on. */
record Lane(Lab lab, Spread spread) {
  private static final List<Hue> HUES =
      List.of(Hue.BLUE, Hue.AMBER, Hue.GREEN, Hue.PURPLE, Hue.RED, Hue.TEAL);

  /** Up to this many keys, "3 of 12" says more than a percentage. */
  private static final int MOST_COUNTED = 99;

  /** A figure, and what it counts. */
  record Headline(String figure, String words) {}

  Hue hue(String shard) {
    return HUES.get(lab.seats().getOrDefault(shard, 0) % HUES.size());
  }

  /** Once colours repeat, a shard that joins or leaves could be taken for another. */
  boolean coloursRepeat() {
    return shards().size() > HUES.size();
  }

  /** The shards that are there, and in their old places any that have just left. */
  List<String> shards() {
    return lab.news() instanceof News.Left
        ? spread.move().orElseThrow().before().nodes()
        : lab.shards();
  }

  boolean joined(String shard) {
    return lab.news() instanceof News.Joined joined && joined.shards().contains(shard);
  }

  boolean left(String shard) {
    return lab.news() instanceof News.Left left && left.shards().contains(shard);
  }

  /** Whether the step is about this shard. */
  boolean inFocus(String shard) {
    return joined(shard)
        || left(shard)
        || lab.located().map(spread::owner).equals(Optional.of(shard));
  }

  /** Whether keys moved between shards that neither joined nor left. */
  boolean wasteful() {
    return spread.move().filter(move -> move.count() > needed()).isPresent();
  }

  /** Some of the keys, with the one that was just looked up among them. */
  List<Key> keys(int most) {
    List<Key> keys = new ArrayList<>(lab.keys().sample().stream().limit(most).toList());
    lab.located()
        .filter(key -> !keys.contains(key))
        .ifPresent(key -> keys.set(keys.size() - 1, key));
    return keys;
  }

  boolean located(Key key) {
    return lab.located().equals(Optional.of(key));
  }

  /** The shard that the key has just left, if it has moved. */
  Optional<String> origin(Key key) {
    return spread
        .move()
        .map(move -> move.before().nodes().get(move.before().shard(key)))
        .filter(from -> !from.equals(spread.owner(key)));
  }

  Headline headline() {
    int keys = spread.keys();
    if (spread.move().isEmpty() || keys == 0) {
      return new Headline(Figures.whole(keys), keys == 1 ? tr("key") : tr("keys"));
    }
    int moved = spread.move().get().count();
    return keys <= MOST_COUNTED
        ? new Headline(tr("{0} of {1}", moved, keys), moved == 1 ? tr("moves") : tr("keys move"))
        : new Headline(Figures.percent(spread.movedShare()), tr("of keys move"));
  }

  /** What a right click on a shard offers. */
  void offer(String shard, Rect area, Sketch sketch) {
    if (left(shard) || lab.shards().size() > 1) {
      String line = Words.line("ring", left(shard) ? "add" : "remove", shard);
      sketch.hotspot(Hotspot.menu(area, List.of(line)));
    }
  }

  private int needed() {
    return shards().stream()
        .mapToInt(it -> joined(it) ? spread.load(it) : left(it) ? spread.loadBefore(it) : 0)
        .sum();
  }
}
