package cachescope.diagram.practice;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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

/**
 * Keys in a tray, each to be taken to its shard: its point on the ring, or its box at the side.
 * There is a round for each change of the ring. When a shard joins, every key is asked about again,
 * and when one leaves, its own keys are.
 */
final class RingPuzzle implements Puzzle {
  private static final List<Hue> HUES =
      List.of(Hue.TEAL, Hue.AMBER, Hue.PURPLE, Hue.GREEN, Hue.RED);
  private static final double TRAY = 200;
  private static final double BOXES = 350;
  private static final double DISC = 27;
  private static final double GAP = 12;

  private final List<Placement> rounds;
  private final List<Key> keys;

  /** Of all the rounds, in the order in which they come. */
  private final List<String> shards;

  /** What {@link Puzzle} counts as keys. */
  private final List<Ask> asks = new ArrayList<>();

  /** A key that is to be placed in a round. */
  private record Ask(int round, Key key) {}

  /** Each of {@code rounds} has one shard more or less than the one before. */
  RingPuzzle(List<Placement> rounds, List<Key> keys) {
    this.rounds = rounds;
    this.keys = keys;
    shards = rounds.stream().flatMap(it -> it.nodes().stream()).distinct().toList();
    for (int round = 0; round < rounds.size(); round++) {
      for (Key key : keys) {
        if (leaver(round).isEmpty() || owner(round - 1, key) != owner(round, key)) {
          asks.add(new Ask(round, key));
        }
      }
    }
  }

  @Override
  public List<String> keys() {
    return asks.stream().map(it -> it.key().text()).toList();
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
  public int round(int key) {
    return asks.get(key).round();
  }

  @Override
  public boolean offers(int key, int place) {
    return place < shown(round(key));
  }

  @Override
  public String task(int key) {
    int round = round(key);
    String name = keys().get(key);
    if (round == 0) {
      return tr(
          "Drag {0} to its shard, or press the shard's letter. ↑ and ↓ choose another key.", name);
    }
    return leaver(round)
        .map(it -> tr("Shard {0} has left. Drag {1} to the shard that holds it now.", it, name))
        .orElseGet(
            () ->
                tr(
                    "Shard {0} has joined. Does {1} stay on {2}? Drag it to its shard.",
                    shards.get(shown(round) - 1),
                    name,
                    shards.get(owner(round - 1, asks.get(key).key()))));
  }

  @Override
  public String done() {
    return tr("Every key has a shard again. Now answer the questions from what you did.");
  }

  @Override
  public Optional<Mistake> judge(Map<Integer, Integer> placed, int key, int place) {
    Ask ask = asks.get(key);
    int right = owner(ask.round(), ask.key());
    int angle = angleOf(ask.key());
    return Optional.of(
            new Mistake(
                isOn(ask.round(), place)
                    ? tr(
                        "Start at {0}° and go clockwise, past 0° if need be. Which shard comes"
                            + " first?",
                        angle)
                    : tr("Go on clockwise past the shard that left."),
                tr(
                    "Clockwise from {0}°, the first shard is {1}, at {2}°.",
                    angle, shards.get(right), angleOf(right)),
                right))
        .filter(mistake -> place != right);
  }

  @Override
  public Layout draw(
      Map<Integer, Integer> placed, Optional<Integer> held, Rect area, Sketch sketch) {
    int round = held.map(this::round).orElse(rounds.size() - 1);
    Rect face = area.dropLeft(TRAY).dropRight(BOXES);
    double radius = Math.min(face.width(), face.height()) / 2 - 84;
    Point centre = face.centre();
    dial(centre, radius, sketch);
    List<List<Rect>> places = new ArrayList<>();
    for (int shard = 0; shard < shown(round); shard++) {
      Rect box = area.takeRight(BOXES).row(shard, shown(round), GAP);
      Rect point = drawShard(round, shard, box, centre, radius, sketch.part("shard" + shard));
      places.add(List.of(box, point.inset(-16, -16)));
    }
    Map<Integer, Rect> chips = new LinkedHashMap<>();
    int[] filled = new int[shards.size()];
    for (int key = 0; key < keys.size(); key++) {
      int ask = asks.indexOf(new Ask(round, keys.get(key)));
      int shard = ask < 0 ? owner(round, keys.get(key)) : placed.getOrDefault(ask, -1);
      boolean chosen = held.equals(Optional.of(ask));
      Rect chip =
          area.takeLeft(TRAY - GAP).inset(0, area.height() / 2 - 190).row(key, keys.size(), GAP);
      if (shard >= 0) {
        int index = filled[shard]++;
        Rect box = places.get(shard).get(0).dropTop(38).inset(8, 0).dropBottom(6);
        chip = box.row(index / 2, 3, 3).column(index % 2, 2, 4);
      } else {
        chips.put(ask, chip);
      }
      // A key keeps the colour of its first shard, so those that have moved stand out.
      Hue hue =
          chosen
              ? Hue.BLUE
              : round > 0 ? hue(owner(0, keys.get(key))) : shard >= 0 ? hue(shard) : Hue.GREY;
      Sketch own = sketch.part("key" + key);
      int angle = angleOf(keys.get(key));
      own.box("chip", chip, chosen ? hue.strong() : hue.soft());
      own.text(
          "name",
          keys.get(key).text() + " " + angle + "°",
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

  /** Returns where its point is. */
  private Rect drawShard(int round, int shard, Rect box, Point centre, double radius, Sketch own) {
    boolean on = isOn(round, shard);
    Ink ink = (on ? hue(shard) : Hue.GREY).strong();
    Pen dashes = Pen.dashed(ink, 1.5);
    Point point = at(centre, angleOf(shard), radius);
    Rect room = Rect.around(point, 2 * DISC, 2 * DISC);
    own.add("disc", disc(point, DISC, on ? ink : Ink.PAPER, Optional.of(dashes).filter(it -> !on)));
    own.text("name", shards.get(shard), TextStyle.TITLE, on ? Ink.PAPER : ink, room, Align.CENTRE);
    String angle = angleOf(shard) + "°";
    own.text(
        "angle",
        angle,
        TextStyle.BODY,
        on ? Ink.TEXT : ink,
        Rect.around(at(centre, angleOf(shard), radius + 56), 60, 24),
        Align.CENTRE);
    own.box("box", box, on ? Ink.PAPER : Ink.PANEL, dashes);
    Rect heading = box.takeTop(38).inset(14, 0);
    own.text(
        "title", shards.get(shard) + "  " + angle, TextStyle.HEADING, ink, heading, Align.LEFT);
    if (!on || !isOn(0, shard)) {
      own.text(
          "news",
          on ? news(round, shard) : tr("has left"),
          TextStyle.BODY,
          ink,
          heading,
          Align.RIGHT);
    }
    return room;
  }

  /** Once a newcomer's round is over, it says what the student gave it. */
  private String news(int round, int shard) {
    return isOn(round - 1, shard)
        ? trn(
            keys.stream().filter(key -> owner(round - 1, key) == shard).count(),
            "took {0} key when it joined",
            "took {0} keys when it joined")
        : tr("has joined");
  }

  /** How many of the shards have come by this round. One that has left is still drawn. */
  private int shown(int round) {
    return (int)
        rounds.stream().limit(round + 1L).flatMap(it -> it.nodes().stream()).distinct().count();
  }

  private boolean isOn(int round, int shard) {
    return rounds.get(round).nodes().contains(shards.get(shard));
  }

  private Optional<String> leaver(int round) {
    return rounds.get(Math.max(0, round - 1)).nodes().stream()
        .filter(shard -> !rounds.get(round).nodes().contains(shard))
        .findFirst();
  }

  private int owner(int round, Key key) {
    Placement placement = rounds.get(round);
    return shards.indexOf(placement.nodes().get(placement.shard(key)));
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
    Ring ring = rounds.get(0).ring().orElseThrow();
    return (int) (ring.position(key) * 360 / ring.size());
  }

  private int angleOf(int shard) {
    Ring alone =
        Placement.of(rounds.get(0).scheme(), List.of(shards.get(shard))).ring().orElseThrow();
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
