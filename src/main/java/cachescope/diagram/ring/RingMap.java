package cachescope.diagram.ring;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.RingWords;
import cachescope.sim.ring.Keys;
import cachescope.sim.ring.News;
import cachescope.sim.ring.Spread;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A ring with its shards' points on it, its keys inside it, and their names outside. */
final class RingMap {
  static final TextStyle FIGURE = new TextStyle(Face.BOLD, 40);

  private static final TextStyle SMALLER_FIGURE = new TextStyle(Face.BOLD, 30);
  private static final double DISC = 17;
  private static final double KEY_LANE = -31;
  private static final int MOST_DISCS = 40;
  private static final int MOST_NAMED = 12;
  private static final int LONGEST_NAME = 6;

  private final Lane lane;
  private final Ring ring;
  private final Rect area;
  private final Dial dial;
  private final Clearing clearing;

  RingMap(Lane lane, Ring ring, Rect area) {
    this.lane = lane;
    this.ring = ring;
    this.area = area;
    double radius = Math.min(area.height() * 0.405, area.width() * 0.31);
    dial = new Dial(area.centre(), radius);
    clearing = new Clearing(area);
  }

  void draw(Sketch sketch) {
    boolean few = lane.spread().keys() <= Keys.SAMPLE;
    Arcs arcs = new Arcs(lane, dial);
    if (arcs.simplified()) {
      note(0, tr("arcs simplified"), Align.LEFT, sketch);
    }
    if (!few) {
      note(1, tr("band: key density"), Align.RIGHT, sketch);
      band(sketch);
    }
    arcs.draw(sketch);
    List<Key> keys = few ? lane.keys(Keys.SAMPLE) : lane.lab().located().stream().toList();
    dots(keys, sketch);
    lane.lab().located().ifPresent(key -> walk(key, sketch));
    points(sketch);
    keys.stream()
        .filter(key -> keys.size() <= MOST_NAMED || loud(key))
        .filter(key -> lane.spread().move().isEmpty() || loud(key))
        .sorted(Comparator.comparing(key -> !loud(key)))
        .limit(MOST_NAMED)
        .forEach(key -> name(key, sketch));
    centre(sketch);
  }

  private void note(int index, String words, Align align, Sketch sketch) {
    Rect line = area.takeBottom(22).inset(6, 0);
    clearing.claim(sketch.text("note " + index, words, TextStyle.SMALL, Ink.MUTED, line, align));
  }

  /** A bar for each slice of the ring, as long as the slice has keys. */
  private void band(Sketch sketch) {
    int[] counts = IntStream.range(0, Spread.SECTORS).map(lane.spread()::keysInSector).toArray();
    int most = IntStream.of(counts).max().orElseThrow();
    double depth = dial.radius() * 0.13;
    double width = 2 * Math.PI * (dial.radius() - 22 - depth) / Spread.SECTORS - 3;
    for (int sector = 0; sector < counts.length; sector++) {
      double turn = (sector + 0.5) / Spread.SECTORS;
      if (counts[sector] > 0) {
        Point tip = dial.at(turn, -22 - Math.max(1, depth * counts[sector] / most));
        sketch.line("sector " + sector, Pen.solid(Ink.BORDER, width), dial.at(turn, -22), tip);
      }
    }
  }

  /** A dot steps inwards to clear an earlier one, as far as there is room. */
  private void dots(List<Key> keys, Sketch sketch) {
    Clearing lanes = new Clearing(area);
    int depth = dial.radius() > 180 ? 4 : 2;
    for (Key key : keys) {
      Point place =
          IntStream.range(0, lane.located(key) ? 0 : depth)
              .mapToObj(step -> dial.at(turn(key), KEY_LANE - 14 * step))
              .filter(point -> lanes.claim(Rect.around(point, 10, 10)))
              .findFirst()
              .orElse(dial.at(turn(key), KEY_LANE));
      Ink ink = lane.hue(lane.spread().owner(key)).strong();
      Shape dot = Dial.dot(place, loud(key) ? 9 : 5.5, ink, Optional.of(Pen.solid(Ink.PAPER, 1)));
      Sketch own = lane.origin(key).isPresent() ? sketch.late() : sketch;
      own.entering(dial.centre().minus(place)).add("key " + key.text(), dot);
    }
  }

  private void walk(Key key, Sketch sketch) {
    double from = turn(key);
    double to = (double) ring.position(ring.successor(ring.position(key))) / ring.size();
    to += to < from ? 1 : 0;
    if ((to - from) * 2 * Math.PI * (dial.radius() + KEY_LANE) > 26) {
      Pen pen = Pen.solid(lane.hue(lane.spread().owner(key)).strong(), 4);
      sketch.late().arrow("walk " + lane.lab().step(), pen, dial.arc(from, to, KEY_LANE));
    }
  }

  /** Names the points while they are few. After that, only those that the step is about. */
  private void points(Sketch sketch) {
    Placement placement =
        lane.lab().news() instanceof News.Left
            ? lane.spread().move().orElseThrow().before()
            : lane.spread().placement();
    Ring drawn = placement.ring().orElseThrow();
    IntFunction<String> shard = point -> placement.nodes().get(drawn.shard(point));
    Optional<Integer> reached = lane.lab().located().map(key -> ring.successor(ring.position(key)));
    IntPredicate news =
        point -> reached.map(it -> it == point).orElseGet(() -> lane.inFocus(shard.apply(point)));
    Stream<Integer> shown = reached.stream();
    if (drawn.points() <= MOST_DISCS) {
      shown =
          IntStream.range(0, drawn.points())
              .boxed()
              .sorted(Comparator.comparing(it -> !news.test(it)));
    } else if (reached.isEmpty() && drawn.points() <= Arcs.MOST) {
      shown = IntStream.range(0, drawn.points()).filter(news).limit(MOST_DISCS).boxed();
    }
    shown.forEach(
        point -> disc(shard.apply(point), drawn.position(point), news.test(point), sketch));
  }

  /** A disc sits on the ring, or if that place is taken, on a stalk outside it. */
  private void disc(String shard, long position, boolean loud, Sketch sketch) {
    double turn = (double) position / ring.size();
    String shown = sketch.measure().fit(shard, TextStyle.SMALL_BOLD, 44);
    double width = Math.max(2 * DISC, sketch.measure().width(shown, TextStyle.SMALL_BOLD) + 12);
    Hue hue = lane.hue(shard);
    boolean filled = loud && !lane.left(shard);
    Sketch own =
        sketch.part(shard + " at " + position).entering(dial.at(turn, 40).minus(dial.at(turn, 0)));
    for (double offset : new double[] {0, 2 * DISC + 4, 3 * DISC + 2}) {
      Rect place = Rect.around(dial.at(turn, offset), width, 2 * DISC);
      Rect ground = filled ? place.inset(-3, -3) : place;
      if (clearing.claim(ground)) {
        if (offset > 0) {
          own.line("stalk", Pen.solid(hue.strong(), 2), dial.at(turn, DISC), place.centre());
        }

        Pen pen = new Pen(filled ? Ink.PAPER : hue.strong(), 3, lane.left(shard));
        own.add(
            "disc",
            new Shape.Box(
                ground, ground.height() / 2, filled ? hue.strong() : Ink.PAPER, Optional.of(pen)));
        Ink ink = filled ? Ink.PAPER : hue.strong();
        own.text("name", new Excerpt(shown, shard), TextStyle.SMALL_BOLD, ink, place, Align.CENTRE);
        lane.offer(shard, place, sketch);
        return;
      }
    }
  }

  private void name(Key key, Sketch sketch) {
    String owner = lane.spread().owner(key);
    String whole = key.text() + lane.origin(key).map(it -> " " + it + "→" + owner).orElse("");
    String text =
        sketch.measure().fit(key.text(), TextStyle.SMALL_CODE, 110)
            + lane.origin(key).map(it -> " " + clip(it) + "→" + clip(owner)).orElse("");
    double width = sketch.measure().width(text, TextStyle.SMALL_CODE);
    Ink ink = loud(key) ? lane.hue(owner).strong() : Ink.MUTED;
    for (double offset : new double[] {19, 30, 44, 60}) {
      Rect place = dial.beyond(turn(key), offset, width + 4, 20);
      if (clearing.claim(place)) {
        Sketch own = sketch.part("name " + whole).late();
        own.text("text", new Excerpt(text, whole), TextStyle.SMALL_CODE, ink, place, Align.CENTRE);
        return;
      }
    }
  }

  private void centre(Sketch sketch) {
    double width = 2 * (dial.radius() - (dial.radius() > 180 ? 85 : 52));
    Rect upper = Rect.around(dial.centre().plus(0, -13), width, 50);
    Rect lower = Rect.around(dial.centre().plus(0, 26), width, 22);
    Lane.Headline headline = lane.lab().located().map(this::lookUp).orElse(lane.headline());
    TextStyle style =
        Stream.of(FIGURE, SMALLER_FIGURE)
            .filter(it -> sketch.measure().width(headline.figure(), it) <= width)
            .findFirst()
            .orElse(TextStyle.HEADING);
    Sketch own = sketch.part(headline.toString());
    own.text("figure", headline.figure(), style, Ink.TEXT, upper, Align.CENTRE);
    own.text("words", headline.words(), TextStyle.BODY, Ink.MUTED, lower, Align.CENTRE);
  }

  private Lane.Headline lookUp(Key key) {
    String place = RingWords.degrees(ring, ring.position(key));
    return new Lane.Headline(key.text(), tr("at {0} → {1}", place, lane.spread().owner(key)));
  }

  private boolean loud(Key key) {
    return lane.located(key) || lane.origin(key).isPresent();
  }

  private double turn(Key key) {
    return (double) ring.position(key) / ring.size();
  }

  private static String clip(String name) {
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
  }
}
