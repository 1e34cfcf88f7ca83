package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How the step's key found its machine: the ring, a formula, or a list of tables. */
final class Dial {
  /** A ring with more points than this is sampled. */
  private static final int MOST_ARCS = 180;

  private static final int MOST_DOTS = 60;

  private record Arc(double from, double to, Machine owner) {}

  private final Fleet fleet;
  private final Topology topology;
  private final boolean onCache;
  private final Placement placement;
  private final Optional<String> key;
  private final Optional<Table> table;

  Dial(Fleet fleet) {
    this.fleet = fleet;
    topology = fleet.topology();
    Operation operation =
        fleet.still().event(Event.OfCall.class).map(step -> step.call().operation()).orElse(null);
    boolean aboutNode =
        fleet.subject().filter(topology.caches().nodes()::contains).isPresent()
            || (operation == null && topology.databases().size() == 1);
    onCache =
        topology.caches().nodes().size() > 1
            && (operation instanceof Operation.OnCache || aboutNode);
    placement = (onCache ? topology.caches() : topology.shards()).placement();
    Incident incident = fleet.incident().orElse(null);
    Optional<Partition> moved =
        Optional.ofNullable(
            incident instanceof Incident.Copied it
                ? it.first()
                : incident instanceof Incident.Switched it ? it.first() : null);
    key =
        moved
            .map(Partition::key)
            .or(
                () ->
                    fleet.hops().stream()
                        .map(Hop::key)
                        .filter(
                            it ->
                                !it.isEmpty()
                                    && onCache == (operation instanceof Operation.OnCache))
                        .findFirst())
            .map(it -> onCache ? it : topology.ringKey(it));
    table =
        moved
            .map(Partition::table)
            .or(
                () ->
                    Optional.ofNullable(
                        operation instanceof Operation.Read read
                            ? read.query().table()
                            : operation instanceof Operation.Update update
                                ? update.writes().get(0).sql().table()
                                : null));
  }

  void draw(Rect area, Sketch sketch) {
    if (placement.nodes().size() == 1 || table.filter(topology.homes()::containsKey).isPresent()) {
      tables(
          MachineBox.frame(tr("Where tables live"), Pen.BORDER, area, sketch),
          sketch.part("tables"));
      return;
    }
    Optional<Ring> ring = placement.ring();
    String title =
        ring.isPresent()
            ? onCache ? tr("Cache ring") : tr("Shard ring")
            : onCache ? tr("Cache numbers") : tr("Shard numbers");
    Rect room = MachineBox.frame(title, Pen.BORDER, area, sketch);
    ring.ifPresentOrElse(
        it -> ring(it, room, sketch.part(title)), () -> numbers(room, sketch.part(title)));
  }

  private void tables(Rect room, Sketch sketch) {
    Set<Table> tables = EnumSet.of(Table.USERS);
    tables.addAll(fleet.still().trace().extent().rows().keySet());
    tables.addAll(topology.homes().keySet());
    List<String> shards = topology.shards().nodes();
    List<Listed> lines = new ArrayList<>();
    for (Table each : tables) {
      String home = topology.homes().getOrDefault(each, shards.size() == 1 ? shards.get(0) : "");
      Tag tag =
          home.isEmpty()
              ? Tag.quiet(tr("→ the ring"), Hue.GREY)
              : new Tag(
                  "→ " + topology.primary(home).name(),
                  fleet.hue(topology.primary(home)),
                  table.equals(Optional.of(each)),
                  false);
      lines.add(new Listed(each.name(), each.sqlName(), tag));
    }
    Listed.place(lines, room, sketch)
        .forEach(slot -> slot.item().draw(slot.area(), sketch.part(slot.item().id())));
  }

  private void numbers(Rect room, Sketch sketch) {
    int count = placement.nodes().size();
    Optional<Key> placed = key.map(Key::of);
    String number =
        placed
            .map(it -> it.number().toString().equals(it.text()) ? it.text() : "hash")
            .orElse(onCache ? "hash" : "id");
    String formula =
        placement.scheme().equals(Scheme.MODULO)
            ? number + " % " + count
            : "jump(" + number + ", " + count + ")";
    sketch.text(
        "formula",
        formula + placed.map(it -> " = " + placement.shard(it)).orElse(""),
        TextStyle.CODE,
        Ink.TEXT,
        room.takeTop(30),
        Align.CENTRE);
    List<Listed> lines = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      boolean chosen = placed.map(placement::shard).equals(Optional.of(index));
      lines.add(
          new Listed(
              "n" + index,
              String.valueOf(index),
              new Tag("→ " + machine(index).name(), fleet.hue(machine(index)), chosen, false)));
    }
    Listed.place(lines, room.dropTop(36), sketch)
        .forEach(slot -> slot.item().draw(slot.area(), sketch.part(slot.item().id())));
  }

  private void ring(Ring ring, Rect room, Sketch sketch) {
    Point centre = room.centre().plus(0, -3);
    double radius = Math.min(room.width() / 2 - 40, room.height() / 2 - 22);
    List<Arc> arcs = arcs(ring);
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
    if (key.isEmpty() && !onCache) {
      fleet.still().state().rows(Table.USERS).keySet().stream()
          .limit(MOST_DOTS)
          .map(id -> topology.ringKey(id.cell(0)))
          .forEach(
              user ->
                  dot(
                      "dot " + user,
                      at(centre, radius - 14, turn(ring, user)),
                      7,
                      fleet.hue(machine(placement.shard(Key.of(user)))).strong(),
                      sketch));
    }
    Rect middle = Rect.around(centre, 2 * radius - 44, 44);
    String shown =
        key.map(Phrases::key)
            .orElse(
                onCache
                    ? tr("{0} nodes", placement.nodes().size())
                    : tr("{0} shards", placement.nodes().size()));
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
                at(centre, radius - 25, turn(ring, it)),
                at(centre, radius - 5, turn(ring, it))));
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
  private List<Arc> arcs(Ring ring) {
    List<Arc> arcs = new ArrayList<>();
    boolean sampled = ring.points() > MOST_ARCS;
    int count = sampled ? MOST_ARCS : ring.points();
    double from = sampled ? 0 : (double) ring.position(count - 1) / ring.size() - 1;
    for (int index = 0; index < count; index++) {
      long end = sampled ? ring.size() * (index + 1) / count - 1 : ring.position(index);
      Machine owner = machine(ring.shard(sampled ? ring.successor(end) : index));
      if (!arcs.isEmpty() && arcs.get(arcs.size() - 1).owner().equals(owner)) {
        from = arcs.remove(arcs.size() - 1).from();
      }
      arcs.add(new Arc(from, (double) end / ring.size(), owner));
      from = (double) end / ring.size();
    }
    return arcs;
  }

  private String owners(String placed) {
    return onCache
        ? topology.cacheFor(placed).orElse(tr("none"))
        : placement.owners(placed, topology.copies()).stream()
            .map(it -> topology.primary(it).name())
            .collect(joining(", "));
  }

  private Machine machine(int index) {
    String node = placement.nodes().get(index);
    return onCache ? topology.machine(node) : topology.primary(node);
  }

  private static double turn(Ring ring, String key) {
    return (double) ring.position(Key.of(key)) / ring.size();
  }

  private static Point at(Point centre, double radius, double turn) {
    return centre.plus(
        radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn));
  }

  private static void dot(String id, Point centre, double size, Ink ink, Sketch sketch) {
    sketch.add(id, new Shape.Box(Rect.around(centre, size, size), size / 2, ink, Optional.empty()));
  }
}
