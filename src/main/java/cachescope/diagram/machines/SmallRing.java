package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.sim.cluster.Machine;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Ring;
import cachescope.system.model.SqlTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A tier's ring in little, with a needle on the step's key.
 *
 * @param key as the ring knows it
 */
record SmallRing(Fleet fleet, Tier tier, Ring ring, Optional<String> key) {
  /** A ring with more points than this is sampled. */
  private static final int MOST_ARCS = 180;

  private static final int MOST_DOTS = 60;

  private record Arc(double from, double to, Machine owner) {}

  void draw(Rect room, Sketch sketch) {
    Point centre = room.centre().plus(0, -3);
    double radius = Math.min(room.width() / 2 - 40, room.height() / 2 - 22);
    List<Arc> arcs = arcs();
    for (Arc arc : arcs) {
      int pieces = (int) Math.ceil((arc.to() - arc.from()) * 72) + 1;
      Point[] points =
          IntStream.rangeClosed(0, pieces)
              .mapToObj(i -> at(centre, radius, arc.from() + (arc.to() - arc.from()) * i / pieces))
              .toArray(Point[]::new);
      sketch.line(
          "arc " + arc.from() + arc.to(),
          arc.owner().up()
              ? Pen.solid(fleet.hue(arc.owner()).strong(), 8)
              : Pen.solid(Ink.BORDER, 3),
          points);
    }
    names(arcs, centre, radius, room, sketch);
    if (key.isEmpty() && !tier.caches()) {
      fleet.still().state().rows(SqlTable.USERS).keySet().stream()
          .limit(MOST_DOTS)
          .map(id -> fleet.topology().ringKey(id.cell(0)))
          .forEach(
              user ->
                  dot(
                      "dot " + user,
                      at(centre, radius - 14, turn(user)),
                      7,
                      fleet.hue(tier.machine(tier.placement().shard(Key.of(user)))).strong(),
                      sketch));
    }
    Rect middle = Rect.around(centre, 2 * radius - 44, 44);
    String shown =
        key.map(Phrases::key)
            .orElse(
                tier.caches()
                    ? tr("{0} nodes", tier.placement().nodes().size())
                    : tr("{0} shards", tier.placement().nodes().size()));
    Sketch own = sketch.part(shown);
    own.text(
        "key",
        shown,
        key.isPresent() ? TextStyle.SMALL_CODE : TextStyle.SMALL_BOLD,
        Ink.TEXT,
        middle.row(0, 2, 0),
        Align.CENTRE);
    own.text(
        "owner",
        key.map(it -> "→ " + owners(it)).orElse(tr("{0} points", ring.points())),
        key.isPresent() ? TextStyle.SMALL_BOLD : TextStyle.SMALL,
        key.isPresent() ? Ink.TEXT : Ink.MUTED,
        middle.row(1, 2, 0),
        Align.CENTRE);
    key.ifPresent(
        it ->
            sketch.arrow(
                "needle",
                Pen.solid(Ink.TEXT, 2.5),
                at(centre, radius - 25, turn(it)),
                at(centre, radius - 5, turn(it))));
  }

  /** Names the widest arcs, where that leaves the names apart. */
  private void names(List<Arc> arcs, Point centre, double radius, Rect room, Sketch sketch) {
    List<Rect> taken = new ArrayList<>();
    for (Arc arc :
        arcs.stream().sorted(Comparator.comparingDouble(it -> it.from() - it.to())).toList()) {
      String name = (arc.owner().up() ? "" : "✗") + arc.owner().name();
      double width = Math.min(50, sketch.measure().width(name, TextStyle.SMALL_BOLD));
      double turn = (arc.from() + arc.to()) / 2;
      Rect place =
          Rect.around(
              at(
                  centre,
                  radius + 15 + Math.abs(Math.sin(2 * Math.PI * turn)) * (width / 2 - 4),
                  turn),
              width,
              20);
      boolean free =
          taken.stream()
              .noneMatch(
                  it ->
                      Math.abs(it.centre().x() - place.centre().x()) < (it.width() + width) / 2 + 6
                          && Math.abs(it.y() - place.y()) < 20);
      if (free
          && arc.to() - arc.from() > 0.015
          && place.x() >= room.x()
          && place.right() <= room.right()) {
        taken.add(place);
        sketch.text(
            "name " + turn,
            name,
            TextStyle.SMALL_BOLD,
            arc.owner().up() ? fleet.hue(arc.owner()).strong() : Ink.MUTED,
            place,
            Align.CENTRE);
      }
    }
  }

  /** In turns of the circle. Neighbours with one owner are one arc. */
  private List<Arc> arcs() {
    List<Arc> arcs = new ArrayList<>();
    boolean sampled = ring.points() > MOST_ARCS;
    int count = sampled ? MOST_ARCS : ring.points();
    double from = sampled ? 0 : (double) ring.position(count - 1) / ring.size() - 1;
    for (int index = 0; index < count; index++) {
      long end = sampled ? ring.size() * (index + 1) / count - 1 : ring.position(index);
      Machine owner = tier.machine(ring.shard(sampled ? ring.successor(end) : index));
      if (!arcs.isEmpty() && arcs.get(arcs.size() - 1).owner().equals(owner)) {
        from = arcs.remove(arcs.size() - 1).from();
      }
      arcs.add(new Arc(from, (double) end / ring.size(), owner));
      from = (double) end / ring.size();
    }
    return arcs;
  }

  private String owners(String placed) {
    return tier.caches()
        ? fleet.topology().cacheFor(placed).orElse(tr("none"))
        : tier.placement().owners(placed, fleet.topology().copies()).stream()
            .map(it -> fleet.topology().primary(it).name())
            .collect(joining(", "));
  }

  private double turn(String placed) {
    return (double) ring.position(Key.of(placed)) / ring.size();
  }

  private static Point at(Point centre, double radius, double turn) {
    return centre.plus(
        radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn));
  }

  private static void dot(String id, Point centre, double size, Ink ink, Sketch sketch) {
    sketch.add(id, new Shape.Box(Rect.around(centre, size, size), size / 2, ink, Optional.empty()));
  }
}
