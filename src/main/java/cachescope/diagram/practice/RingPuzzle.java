package cachescope.diagram.practice;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keys in a tray, each to be taken to its shard: its point on the ring, or its box at the side. */
final class RingPuzzle implements Puzzle {
  private static final List<Hue> HUES = List.of(Hue.TEAL, Hue.AMBER, Hue.PURPLE, Hue.GREEN);
  private static final double TRAY = 200;
  private static final double BOXES = 350;
  private static final double DISC = 27;
  private static final double GAP = 12;

  private final Placement placement;
  private final List<Key> keys;
  private final List<String> shards;

  RingPuzzle(Placement placement, List<Key> keys) {
    this.placement = placement;
    this.keys = keys;
    shards = placement.nodes();
  }

  @Override
  public List<String> keys() {
    return keys.stream().map(Key::text).toList();
  }

  @Override
  public List<String> shortcuts() {
    return shards;
  }

  @Override
  public boolean inOrder() {
    return false;
  }

  @Override
  public String task(int key) {
    return tr(
        "Drag {0} to its shard, or press the shard's letter. ↑ and ↓ choose another key.",
        keys().get(key));
  }

  @Override
  public String done() {
    return tr("Every key has a shard. Now work out what a shard's joining or leaving changes.");
  }

  @Override
  public Optional<Mistake> judge(Map<Integer, Integer> placed, int key, int place) {
    int right = placement.shard(keys.get(key));
    return Optional.of(
            new Mistake(
                tr(
                    "Start at {0}° and go clockwise, past 0° if need be. Which shard comes first?",
                    angleOf(keys.get(key))),
                tr(
                    "Clockwise from {0}°, the first shard is {1}, at {2}°.",
                    angleOf(keys.get(key)), shards.get(right), angleOf(right)),
                right))
        .filter(mistake -> place != right);
  }

  @Override
  public Layout draw(
      Map<Integer, Integer> placed, Optional<Integer> held, Rect area, Sketch sketch) {
    Rect face = area.dropLeft(TRAY).dropRight(BOXES);
    double radius = Math.min(face.width(), face.height()) / 2 - 84;
    Point centre = face.centre();
    dial(centre, radius, sketch);
    List<List<Rect>> places = new ArrayList<>();
    for (int shard = 0; shard < shards.size(); shard++) {
      Rect box = area.takeRight(BOXES).row(shard, shards.size(), GAP);
      Point point = at(centre, angleOf(shard), radius);
      Sketch own = sketch.part("shard" + shard);
      Rect room = Rect.around(point, 2 * DISC, 2 * DISC);
      own.add("disc", disc(point, DISC, hue(shard).strong(), Optional.empty()));
      own.text("name", shards.get(shard), TextStyle.TITLE, Ink.PAPER, room, Align.CENTRE);
      String angle = angleOf(shard) + "°";
      own.text(
          "angle",
          angle,
          TextStyle.BODY,
          Ink.TEXT,
          Rect.around(at(centre, angleOf(shard), radius + 56), 60, 24),
          Align.CENTRE);
      own.box("box", box, Ink.PAPER, Pen.dashed(hue(shard).strong(), 1.5));
      own.text(
          "title",
          shards.get(shard) + "  " + angle,
          TextStyle.HEADING,
          hue(shard).strong(),
          box.takeTop(38).inset(14, 0),
          Align.LEFT);
      places.add(List.of(box, room.inset(-16, -16)));
    }
    Map<Integer, Rect> chips = new LinkedHashMap<>();
    int[] filled = new int[shards.size()];
    for (int key = 0; key < keys.size(); key++) {
      int shard = placed.getOrDefault(key, -1);
      boolean chosen = held.equals(Optional.of(key));
      Rect chip =
          area.takeLeft(TRAY - GAP).inset(0, area.height() / 2 - 190).row(key, keys.size(), GAP);
      if (shard >= 0) {
        int index = filled[shard]++;
        chip =
            places
                .get(shard)
                .get(0)
                .dropTop(38)
                .inset(8, 0)
                .dropBottom(6)
                .row(index / 2, 3, 3)
                .column(index % 2, 2, 4);
      } else {
        chips.put(key, chip);
      }
      Hue hue = shard >= 0 ? hue(shard) : chosen ? Hue.BLUE : Hue.GREY;
      Sketch own = sketch.part("key" + key);
      int angle = angleOf(keys.get(key));
      own.box("chip", chip, chosen ? hue.strong() : hue.soft());
      own.text(
          "name",
          keys().get(key) + " " + angle + "°",
          shard >= 0 ? TextStyle.SMALL_CODE : TextStyle.CODE,
          chosen ? Ink.PAPER : Ink.TEXT,
          chip,
          Align.CENTRE);
      own.add(
          "dot", disc(at(centre, angle, radius), chosen ? 12 : 8, hue.strong(), Optional.empty()));
      if (chosen) {
        own.text(
            "angle",
            angle + "°",
            TextStyle.HEADING,
            Ink.BLUE,
            Rect.around(at(centre, angle, radius - 44), 60, 24),
            Align.CENTRE);
      }
    }
    return new Layout(chips, places);
  }

  private static void dial(Point centre, double radius, Sketch sketch) {
    sketch.add("ring", disc(centre, radius, Ink.PAPER, Optional.of(Pen.solid(Ink.GUIDE, 3))));
    sketch.line(
        "zero", Pen.solid(Ink.GUIDE, 3), at(centre, 0, radius - 9), at(centre, 0, radius + 9));
    sketch.text(
        "way",
        tr("clockwise, from 0° at the top"),
        TextStyle.SMALL,
        Ink.MUTED,
        Rect.around(centre.plus(0, 34), radius * 1.4, 24),
        Align.CENTRE);
    sketch.arrow(
        "turn",
        Pen.solid(Ink.GUIDE, 2.5),
        IntStream.rangeClosed(-4, 5).mapToObj(i -> at(centre, i * 15, 44)).toArray(Point[]::new));
  }

  private static Hue hue(int shard) {
    return HUES.get(shard % HUES.size());
  }

  private int angleOf(Key key) {
    Ring ring = placement.ring().orElseThrow();
    return (int) (ring.position(key) * 360 / ring.size());
  }

  private int angleOf(int shard) {
    Ring alone = Placement.of(placement.scheme(), List.of(shards.get(shard))).ring().orElseThrow();
    return (int) (alone.position(0) * 360 / alone.size());
  }

  private static Point at(Point centre, double degrees, double distance) {
    double angle = Math.toRadians(degrees);
    return centre.plus(distance * Math.sin(angle), -distance * Math.cos(angle));
  }

  private static Shape disc(Point centre, double radius, Ink fill, Optional<Pen> outline) {
    return new Shape.Box(Rect.around(centre, 2 * radius, 2 * radius), radius, fill, outline);
  }
}
