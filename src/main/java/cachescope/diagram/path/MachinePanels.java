package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.MachineHistory;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Extent;
import cachescope.system.model.SqlTable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** With several machines, a panel for each that takes part, with its own entries or rows. */
final class MachinePanels {
  private static final double HEADER = 35;
  private static final double LEAST = HEADER + Panel.PITCH + Panel.FOOTER / 2;
  private static final double GAP = 6;
  private static final double MORE = 22;
  private static final int MOST_WANTED = 3;

  /** The height of two columns of three small panels, and the width of the aisle between them. */
  static final double PAIRED_HEIGHT = 3 * (LEAST + GAP) - GAP;

  private static final double AISLE = 44;

  private enum Kind {
    SERVER,
    CACHE,
    DATABASE
  }

  private final Still still;
  private final ClusterState cluster;

  /** Those that take part, the nearest to this step first. */
  private final List<String> ranked;

  private MachinePanels(Still still, ClusterState cluster) {
    this.still = still;
    this.cluster = cluster;
    MachineHistory history = still.cast().machines();
    int position = still.position();
    List<String> names = cluster.topology().names();
    Set<Kind> used =
        names.stream()
            .filter(name -> history.distance(name, position).isPresent())
            .map(this::kind)
            .collect(Collectors.toSet());
    List<String> asked =
        still.step().stream()
            .flatMap(
                step ->
                    Stream.concat(
                        Destinations.of(step, cluster.topology()).stream(),
                        history.caller(position).stream()))
            .toList();
    ranked =
        names.stream()
            .filter(
                name ->
                    used.isEmpty()
                        || asked.contains(name)
                        || used.contains(kind(name))
                        || (kind(name) == Kind.CACHE && Floorplan.hasCache(still)))
            .sorted(
                Comparator.comparing((String name) -> !asked.contains(name))
                    .thenComparing(name -> !history.isStale(name, position))
                    .thenComparingInt(
                        name -> history.distance(name, position).orElse(Integer.MAX_VALUE)))
            .toList();
  }

  /** Empty while the system is still one cache and one database. */
  static Optional<MachinePanels> of(Still still) {
    return still.state().cluster().map(cluster -> new MachinePanels(still, cluster));
  }

  List<String> ranked() {
    return ranked;
  }

  /** App servers, then cache nodes, then each shard's machines. One that has gone comes last. */
  Comparator<String> order() {
    Topology topology = cluster.topology();
    List<String> order =
        Stream.of(
                topology.servers().stream(),
                topology.all(Machine.Role.CACHE).stream().map(Machine::name),
                topology.databases().stream()
                    .flatMap(
                        shard ->
                            topology.machines().stream()
                                .filter(it -> it.shard().equals(shard))
                                .map(Machine::name)))
            .flatMap(names -> names)
            .toList();
    return Comparator.comparingInt(
        name -> order.contains(name) ? order.indexOf(name) : order.size());
  }

  double wantedHeight() {
    return ranked.stream().mapToDouble(name -> wanted(name) + GAP).sum() - GAP;
  }

  /** Draws them, and returns for each name the strip at which its messages arrive. */
  Map<String, Rect> draw(Rect area, Sketch sketch) {
    return column(ranked, area, sketch);
  }

  /** The same in two columns: caches and databases, or if all are of one sort, half in each. */
  Map<String, Rect> drawPaired(Rect area, Sketch sketch) {
    List<String> caches = ranked.stream().filter(name -> kind(name) != Kind.DATABASE).toList();
    Set<String> left =
        caches.isEmpty() || caches.size() == ranked.size()
            ? ranked.stream()
                .sorted(order())
                .limit((ranked.size() + 1) / 2)
                .collect(Collectors.toSet())
            : Set.copyOf(caches);
    Map<String, Rect> strips = new HashMap<>();
    for (boolean first : List.of(true, false)) {
      strips.putAll(
          column(
              ranked.stream().filter(name -> left.contains(name) == first).toList(),
              area.column(first ? 0 : 1, 2, AISLE),
              sketch.part(first ? "left" : "right")));
    }
    return strips;
  }

  private Map<String, Rect> column(List<String> names, Rect area, Sketch sketch) {
    boolean all = names.size() * (LEAST + GAP) - GAP <= area.height() + 0.01;
    Rect room = all ? area : area.dropBottom(MORE);
    List<String> shown =
        names.stream()
            .limit(all ? names.size() : (int) ((room.height() + GAP) / (LEAST + GAP)))
            .sorted(order())
            .toList();
    double spare = room.height() + GAP - shown.size() * (LEAST + GAP);
    double wishes = shown.stream().mapToDouble(name -> wanted(name) - LEAST).sum();
    Map<String, Rect> strips = new HashMap<>();
    for (String name : shown) {
      double wish = wanted(name) - LEAST;
      Rect box =
          room.takeTop(
              LEAST
                  + (spare < wishes
                      ? spare * wish / wishes
                      : wish + (spare - wishes) / shown.size()));
      Rect row = panel(name, box, sketch.part(name)).orElse(box);
      strips.put(name, new Rect(box.x(), row.y(), box.width(), row.height()));
      room = room.dropTop(box.height() + GAP);
    }
    if (!all) {
      List<String> others =
          names.stream().filter(name -> !shown.contains(name)).sorted(order()).toList();
      sketch.text(
          "more",
          tr("+ {0} more", others.size()) + ": " + String.join(", ", others),
          TextStyle.SMALL,
          Ink.MUTED,
          area.takeBottom(MORE - 2).inset(18, 0),
          Align.LEFT);
    }
    return strips;
  }

  private Optional<Rect> panel(String name, Rect box, Sketch sketch) {
    boolean down = still.cast().machines().isDown(name, still.position());
    sketch.box("frame", box, Ink.PAPER, down ? Pen.dashed(Ink.RED, 2) : Pen.BORDER);
    Rect header = box.takeTop(HEADER).inset(16, 4);
    Rect body = box.dropTop(HEADER).dropBottom(Panel.FOOTER / 2).inset(12, 0);
    Rect rest =
        header.from(
            sketch
                    .text(
                        "name",
                        name,
                        TextStyle.HEADING,
                        down ? Ink.RED : Ink.TEXT,
                        header.takeLeft(header.width() * 0.45),
                        Align.LEFT)
                    .right()
                + 10);
    if (down) {
      rest =
          rest.upTo(
              sketch
                      .late()
                      .pill("down", tr("✗ down"), TextStyle.SMALL_BOLD, Hue.RED, rest, Align.RIGHT)
                      .x()
                  - 8);
    }
    if (kind(name) != Kind.DATABASE) {
      String role = kind(name) == Kind.SERVER ? tr("the server's own cache") : tr("cache node");
      describe(
          List.of(role, trn(cluster.cache(name).size(), "{0} entry", "{0} entries")), rest, sketch);
      return new CachePanel(still, Optional.of(name)).entries(body, sketch);
    }
    Machine machine = cluster.topology().machine(name);
    SqlTable table = DatabasePanel.tables(still).get(0);
    TableRows rows = new TableRows(still, table, name);
    String role =
        machine.role() == Machine.Role.REPLICA
            ? tr("replica of {0}", cluster.topology().primary(machine.shard()).name())
            : cluster.topology().databases().size() > 1
                ? tr("shard")
                : cluster.topology().replicas(machine.shard()).isEmpty()
                    ? tr("database")
                    : tr("primary");
    describe(List.of(role, table.sqlName(), trn(rows.size(), "{0} row", "{0} rows")), rest, sketch);
    return rows.draw(body, sketch);
  }

  /** As many of the parts as fit whole, and at least the first. */
  private static void describe(List<String> parts, Rect room, Sketch sketch) {
    String words = String.join(" · ", parts);
    if (parts.size() > 1 && sketch.measure().width(words, TextStyle.SMALL) > room.width()) {
      describe(parts.subList(0, parts.size() - 1), room, sketch);
    } else {
      sketch.text("role", words, TextStyle.SMALL, Ink.MUTED, room, Align.LEFT);
    }
  }

  private double wanted(String name) {
    Extent extent = still.trace().extent();
    boolean database = kind(name) == Kind.DATABASE;
    int rows =
        database
            ? extent.tableRows().values().stream().reduce(1, Math::max)
            : Math.max(1, extent.entries());
    return LEAST
        + (Math.min(MOST_WANTED, rows) - 1) * Panel.PITCH
        + (database ? TableRows.COLUMN_NAMES : 0)
        + 4;
  }

  private Kind kind(String name) {
    return cluster.topology().servers().contains(name)
        ? Kind.SERVER
        : cluster.topology().machine(name).role() == Machine.Role.CACHE
            ? Kind.CACHE
            : Kind.DATABASE;
  }
}
