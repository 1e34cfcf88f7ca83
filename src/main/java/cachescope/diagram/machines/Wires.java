package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Machine;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What runs between the boxes: a request's message, rows on the move, and replication logs. */
final class Wires {
  private static final double CLEARANCE = 3;
  private static final double BEND = 10;
  private static final int MOST_MOVES = 8;

  private final Fleet fleet;
  private final Floor floor;
  private final Rect lane;
  private final Rect origin;
  private final Point start;

  /**
   * Where the call leaves the app server or cache node that makes it, if it goes to another
   * machine.
   */
  private final Optional<Point> exit;

  /** Requests set out from the box at the left. */
  Wires(Fleet fleet, Floor floor, Rect origin) {
    this.origin = origin;
    this.fleet = fleet;
    this.floor = floor;
    lane = floor.lane();
    start = new Point(origin.right() + CLEARANCE, lane.centre().y());
    exit =
        fleet
            .still()
            .cast()
            .machines()
            .caller(fleet.still().position())
            .or(fleet::host)
            .flatMap(floor::find)
            .filter(
                host ->
                    fleet.hops().stream()
                        .noneMatch(hop -> floor.find(hop.machine()).equals(Optional.of(host))))
            .map(this::door);
  }

  void draw(Sketch sketch) {
    floor
        .boxes()
        .forEach(
            (machine, box) -> {
              if (machine.role() == Machine.Role.REPLICA) {
                log(machine, box, sketch.part("log " + machine.name()));
              } else if (fleet.hops().isEmpty() && moves().isEmpty() && unsent().isEmpty()) {
                sketch
                    .part("guide " + machine.name())
                    .line("stub", Pen.GUIDE, new Point(box.centre().x(), start.y()), door(box));
              }
            });
    Sketch message = sketch.part("message " + fleet.still().position());
    if (!fleet.hops().isEmpty()) {
      request(message);
    } else if (!moves().isEmpty()) {
      migration(message);
    } else if (unsent().isPresent()) {
      Event.OfCall step = unsent().get();
      message.chip(
          "words",
          Phrases.pill(step) + (step instanceof Event.Blocked ? " · " + tr("waits") : ""),
          TextStyle.SMALL_CODE,
          step instanceof Event.Failed ? Hue.RED : fleet.still().hue(),
          lane.inset(0, 14),
          Align.LEFT);
    } else {
      double end =
          floor.boxes().values().stream()
              .filter(box -> box.y() <= lane.bottom() + 1)
              .mapToDouble(box -> box.centre().x())
              .max()
              .orElseThrow();
      sketch.line("guide", Pen.GUIDE, start, new Point(end, start.y()));
    }
  }

  /** The step's call, if it reaches no machine. A message between app servers has its own strip. */
  private Optional<Event.OfCall> unsent() {
    return fleet
        .still()
        .event(Event.OfCall.class)
        .filter(
            step ->
                step.call().operation().kind() != Operation.Kind.SEND || fleet.servers().isEmpty());
  }

  private void request(Sketch sketch) {
    Event.OfCall step = fleet.still().event(Event.OfCall.class).orElse(null);
    Hue hue = step instanceof Event.Failed ? Hue.RED : fleet.still().hue();
    NavigableSet<Double> turns = new TreeSet<>();
    // The dead come first, so that the way that was taken lies on top.
    for (Hop hop :
        fleet.hops().stream()
            .distinct()
            .sorted(Comparator.comparing(it -> it.kind() != Hop.Kind.DOWN))
            .toList()) {
      Rect box = floor.find(hop.machine()).orElse(null);
      if (box != null) {
        List<Point> way = way(box);
        boolean down = hop.kind() == Hop.Kind.DOWN;
        sketch.add(
            hop.toString(),
            new Shape.Line(
                fromExit(way),
                new Pen(down ? Ink.RED : hue.strong(), down ? 2.5 : 3.5, down),
                true));
        turns.add(way.get(1).x());
      }
    }
    if (step != null && !turns.isEmpty()) {
      label(step, hue, turns, sketch);
    }
  }

  /**
   * A way that begins at the app server, or at the request's box where that ends above the lane.
   */
  private List<Point> fromExit(List<Point> way) {
    Point side = new Point(start.x(), origin.bottom() - BEND);
    List<Point> lead =
        exit.map(door -> List.of(door, new Point(door.x(), start.y())))
            .orElse(
                start.y() <= side.y()
                    ? List.of(start)
                    : List.of(side, side.plus(BEND, 0), start.plus(BEND, 0)));
    return Stream.concat(lead.stream(), way.stream().skip(1)).toList();
  }

  /**
   * The words go in the first stretch of the lane between turns that has room, or else the longest.
   */
  private void label(Event.OfCall step, Hue hue, NavigableSet<Double> turns, Sketch sketch) {
    String words = Phrases.pill(step);
    exit.ifPresent(door -> turns.add(door.x()));
    double wanted = sketch.pillWidth(words, TextStyle.SMALL_CODE);
    Rect strip = lane.inset(0, 14);
    List<Rect> stretches = new ArrayList<>();
    double from = start.x();
    for (double turn : turns) {
      stretches.add(strip.from(from + 12).upTo(turn - 12));
      from = turn;
    }
    double last = turns.last();
    stretches.add(strip.from(last + 14));
    if (exit.isPresent()) {
      // No wire runs along the first stretch, so it is the last choice.
      stretches.add(stretches.remove(0));
    }
    Rect room =
        stretches.stream()
            .filter(it -> it.width() >= wanted)
            .findFirst()
            .orElse(Collections.max(stretches, Comparator.comparingDouble(Rect::width)));
    boolean onLine = room.x() < last;
    Rect taken =
        sketch
            .entering(
                new Point(
                    exit.orElse(start).x()
                        - room.x()
                        - (onLine ? Math.max(0, room.width() - wanted) : 0),
                    0))
            .pill(
                "words", words, TextStyle.SMALL_CODE, hue, room, onLine ? Align.RIGHT : Align.LEFT);
    String answer = step instanceof Event.Operated done ? Phrases.answer(done) : tr("✗ fails");
    Rect rest = strip.from(Math.max(last + 14, taken.right() + 8));
    if (!answer.isEmpty() && rest.width() >= sketch.pillWidth(answer, TextStyle.SMALL_CODE)) {
      sketch.late().chip("answer", answer, TextStyle.SMALL_CODE, hue, rest, Align.LEFT);
    }
  }

  /** A replica is reached round its primary, and from below. */
  private List<Point> way(Rect box) {
    if (box.y() <= lane.bottom() + 1) {
      return List.of(start, new Point(box.centre().x(), start.y()), door(box));
    }
    double left =
        floor.boxes().values().stream()
                .filter(
                    other ->
                        other.y() < box.y()
                            && other.y() > lane.y()
                            && other.x() <= box.centre().x())
                .mapToDouble(Rect::x)
                .max()
                .orElse(box.x())
            - Floor.GAP / 2;
    double under = box.bottom() + Floor.UNDERPASS + 1;
    double x = box.centre().x();
    return List.of(
        start,
        new Point(left, start.y()),
        new Point(left, under),
        new Point(x, under),
        new Point(x, box.bottom() + CLEARANCE));
  }

  private Point door(Rect box) {
    return new Point(
        box.centre().x(), box.y() < lane.y() ? box.bottom() + CLEARANCE : box.y() - CLEARANCE);
  }

  /** The pairs of primaries between which rows have just gone. */
  private List<List<String>> moves() {
    Stream<List<String>> copied =
        fleet.stored().stream()
            .filter(it -> !it.source().isEmpty())
            .map(it -> List.of(it.source(), it.machine()))
            .distinct();
    return copied
        .filter(
            pair ->
                pair.stream()
                    .allMatch(
                        name ->
                            floor
                                .find(name)
                                .filter(box -> box.y() <= lane.bottom() + 1)
                                .isPresent()))
        .filter(pair -> !floor.find(pair.get(0)).equals(floor.find(pair.get(1))))
        .limit(MOST_MOVES)
        .toList();
  }

  private void migration(Sketch sketch) {
    List<List<String>> moves = moves();
    for (List<String> move : moves) {
      Point from = door(floor.find(move.get(0)).orElseThrow());
      Point to = door(floor.find(move.get(1)).orElseThrow());
      double side = Math.signum(to.x() - from.x()) * 14;
      sketch.arrow(
          move.toString(),
          Pen.solid(Ink.PURPLE, 3.5),
          from.plus(side, 0),
          new Point(from.x() + side, start.y()),
          new Point(to.x() - side, start.y()),
          to.plus(-side, 0));
    }
    double from = floor.find(moves.get(0).get(0)).orElseThrow().centre().x();
    double to = floor.find(moves.get(0).get(1)).orElseThrow().centre().x();
    long rows =
        fleet.stored().stream()
            .filter(it -> moves.contains(List.of(it.source(), it.machine())))
            .count();
    sketch
        .entering(new Point((from - to) / 2, 0))
        .pill(
            "rows",
            trn(rows, "{0} row", "{0} rows"),
            TextStyle.SMALL_CODE,
            Hue.PURPLE,
            Rect.around(new Point((from + to) / 2, start.y()), Floor.GAP + 120, 30),
            Align.CENTRE);
  }

  private void log(Machine replica, Rect box, Sketch sketch) {
    Rect primary = floor.find(fleet.topology().primary(replica.shard()).name()).orElseThrow();
    Collection<Change.InTable> log = fleet.directory().log(replica.name());
    boolean flowing = fleet.stored().stream().anyMatch(it -> it.machine().equals(replica.name()));
    double x = box.x() + 20;
    sketch.arrow(
        "arrow",
        flowing ? Pen.solid(Ink.PURPLE, 3.5) : Pen.dashed(Ink.GUIDE, 2),
        new Point(x, primary.bottom() + CLEARANCE),
        new Point(x, box.y() - CLEARANCE));
    Rect room =
        new Rect(
            x + 12, primary.bottom() + 8, box.right() - x - 12, box.y() - primary.bottom() - 16);
    if (log.isEmpty()) {
      String words = fleet.directory().isAhead(replica.name()) ? tr("diverged") : tr("up to date");
      sketch.late().text("idle", words, TextStyle.SMALL, Ink.MUTED, room, Align.LEFT);
      return;
    }
    String count = tr("{0} behind", log.size());
    String writes =
        tr(
            "{0} · log: {1}",
            count,
            log.stream()
                .limit(4)
                .map(
                    it -> {
                      String row = RowLines.text(it.sqlTable(), it.row(), Phrases::brief);
                      return it.after().isEmpty() ? tr("delete {0}", row) : row;
                    })
                .collect(joining("; ")));
    Rect taken =
        sketch
            .late()
            .chip(
                "lag",
                room.width() > 240 ? writes : count,
                TextStyle.SMALL_BOLD,
                Hue.PURPLE,
                room,
                Align.LEFT);
    String deliver = Words.line("deliver", replica.name());
    sketch.hotspot(Hotspot.click(taken, deliver, List.of(deliver, "deliver all")));
  }
}
