package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Draws a machine with what it holds. A click kills it, or revives it. */
final class MachineBox {
  private static final double HEADER = 38;
  private static final double MARGIN = 7;

  private final Fleet fleet;
  private final Floor floor;

  MachineBox(Fleet fleet, Floor floor) {
    this.fleet = fleet;
    this.floor = floor;
  }

  static double height(int lines) {
    return HEADER + lines * Listed.PITCH + MARGIN - 3;
  }

  /** Draws a box's outline and title, and returns the room for its lines. */
  static Rect frame(String title, Pen pen, Rect area, Sketch sketch) {
    sketch.box("frame", area, Ink.PAPER, pen);
    sketch.text(
        "title", title, TextStyle.HEADING, Ink.TEXT, area.takeTop(HEADER).inset(14, 0), Align.LEFT);
    return inside(area);
  }

  /** Only the box, so that rows on their way are drawn over every box. */
  void drawFrame(Machine machine, Rect area, Sketch sketch) {
    Hue hue = machine.up() ? fleet.hue(machine) : Hue.RED;
    boolean loud = fleet.subject().equals(Optional.of(machine.name()));
    Pen calm =
        fleet.host().equals(Optional.of(machine.name()))
            ? Pen.solid(fleet.still().hue().strong(), 2)
            : Pen.BORDER;
    Pen pen = !machine.up() || loud ? new Pen(hue.strong(), loud ? 3.5 : 2, !machine.up()) : calm;
    sketch.box("frame", area, machine.up() ? Ink.PAPER : Ink.RED_SOFT, pen);
    Rect header = area.takeTop(HEADER).inset(MARGIN, 5);
    Rect name =
        sketch.pill(
            "name",
            machine.name(),
            TextStyle.SMALL_BOLD,
            fleet.hue(machine),
            header.takeLeft(Math.max(header.width() * 0.55, header.width() - 90)),
            Align.LEFT);
    Rect rest = header.from(name.right() + 6).dropRight(5);
    if (machine.up()) {
      sketch
          .late()
          .text(
              "detail",
              detail(machine, area, rest.width(), sketch),
              TextStyle.SMALL,
              Ink.MUTED,
              rest,
              Align.RIGHT);
    } else {
      sketch.text("down", tr("✗ down"), TextStyle.SMALL_BOLD, Ink.RED, rest, Align.RIGHT);
    }
    Share.of(fleet, machine)
        .ifPresent(
            share -> {
              Sketch own = sketch.late().part("share");
              if (hasFooter(machine, area)) {
                share.draw(inside(area).takeBottom(Share.HEIGHT).inset(4, 0), hue, own);
              } else {
                share.bar(area.dropTop(HEADER - 4).takeTop(3).inset(MARGIN, 0), hue, own);
              }
            });
    offer(machine, area, sketch);
  }

  /** A low box gives its room to its lines, and has its share in its heading. */
  private boolean hasFooter(Machine machine, Rect area) {
    return area.height() >= height(3) + Share.HEIGHT && Share.of(fleet, machine).isPresent();
  }

  private void offer(Machine machine, Rect area, Sketch sketch) {
    if (!fleet.isServer(machine)) {
      sketch.hotspot(hotspot(machine, area));
    }
  }

  void drawContents(Machine machine, Rect area, Sketch sketch) {
    List<Listed> lines =
        machine.role() == Machine.Role.CACHE
            ? new EntryLines(fleet, machine).all()
            : new RowLines(fleet, machine).all();
    Rect room = inside(area).dropBottom(hasFooter(machine, area) ? Share.HEIGHT + 2 : 0);
    if (lines.isEmpty()) {
      sketch
          .late()
          .text("empty", tr("empty"), TextStyle.SMALL, Ink.MUTED, room.dropBottom(8), Align.CENTRE);
    }
    for (Panel.Slot<Listed> slot : Listed.place(lines, room, sketch.late())) {
      Sketch own = sketch.part(slot.item().id());
      slot.item()
          .draw(
              slot.area(),
              floor
                  .find(slot.item().source())
                  .map(from -> own.entering(from.centre().minus(slot.area().centre())))
                  .orElse(own.late()));
    }
  }

  void drawRoster(Floor.Roster roster, Sketch sketch) {
    Set<String> involved = fleet.involved();
    List<Listed> lines =
        roster.machines().stream()
            .map(it -> new Listed(it.name(), it.name() + " · " + size(it), rosterTag(it, involved)))
            .toList();
    Rect room = frame(tr("{0} more", lines.size()), Pen.BORDER, roster.area(), sketch);
    for (Panel.Slot<Listed> slot : Listed.drawAll(lines, room, sketch)) {
      offer(roster.machines().get(lines.indexOf(slot.item())), slot.area(), sketch);
    }
  }

  private Tag rosterTag(Machine machine, Set<String> involved) {
    if (!machine.up()) {
      return Tag.quiet(tr("✗ down"), Hue.RED);
    }
    if (involved.contains(machine.name())) {
      return Tag.loud("✓", fleet.still().hue());
    }
    if (fleet.still().cast().machines().isStale(machine.name(), fleet.still().position())) {
      return Tag.quiet(tr("! stale"), Hue.RED);
    }
    if (!fleet.directory().log(machine.name()).isEmpty()) {
      return Tag.quiet(tr("old"), Hue.AMBER);
    }
    return Share.of(fleet, machine).filter(Share::hot).isPresent()
        ? Tag.quiet(tr("! hot"), Hue.RED)
        : Tag.NONE;
  }

  private static Rect inside(Rect area) {
    return area.dropTop(HEADER).dropBottom(MARGIN).inset(MARGIN, 0);
  }

  /** As many whole facts as fit. */
  private Excerpt detail(Machine machine, Rect area, double width, Sketch sketch) {
    List<String> facts = new ArrayList<>(List.of(role(machine), size(machine)));
    if (machine.role() != Machine.Role.CACHE
        && fleet.topology().reads() == Topology.Reads.REPLICAS) {
      facts.add(1, trn(fleet.cluster().reads(machine.name()), "{0} query", "{0} queries"));
    }
    facts.remove("");
    if (!hasFooter(machine, area)) {
      Share.of(fleet, machine)
          .ifPresent(
              share ->
                  facts.add(
                      share.hot() ? 0 : 1, share.words(Math.min(width, 130), sketch.measure())));
    }
    String whole = String.join(" · ", facts);
    while (facts.size() > 1
        && sketch.measure().width(String.join(" · ", facts), TextStyle.SMALL) > width) {
      facts.remove(facts.size() - 1);
    }
    return new Excerpt(String.join(" · ", facts), whole);
  }

  private String role(Machine machine) {
    Topology topology = fleet.topology();
    if (fleet.isServer(machine)) {
      return tr("app server");
    }
    if (machine.role() != Machine.Role.PRIMARY) {
      return machine.role() == Machine.Role.CACHE
          ? machine.name().equals(Topology.FIRST_CACHE) ? "" : tr("cache")
          : tr("replica");
    }
    if (topology.isLeaving(machine.shard())) {
      return tr("leaving");
    }
    if (!topology.replicas(machine.shard()).isEmpty()) {
      return tr("primary");
    }
    String tables =
        topology.tableHomes().entrySet().stream()
            .filter(it -> it.getValue().equals(machine.shard()))
            .map(it -> it.getKey().sqlName())
            .collect(joining(", "));
    return !tables.isEmpty() ? tables : topology.shards().nodes().size() == 1 ? tr("database") : "";
  }

  private String size(Machine machine) {
    return machine.role() == Machine.Role.CACHE
        ? trn(fleet.cluster().cache(machine.name()).size(), "{0} entry", "{0} entries")
        : trn(fleet.cluster().rows(machine.name()).size(), "{0} row", "{0} rows");
  }

  private Hotspot hotspot(Machine machine, Rect area) {
    String name = machine.name();
    String toggle = Words.line(machine.up() ? "kill" : "revive", name);
    List<String> menu = new ArrayList<>(List.of(toggle));
    if (machine.role() == Machine.Role.PRIMARY) {
      if (!machine.up() && !fleet.topology().replicas(machine.shard()).isEmpty()) {
        menu.add(Words.line("failover", machine.shard()));
      }
      menu.add(Words.line("remove", "shard", machine.shard()));
    } else if (machine.role() == Machine.Role.CACHE) {
      if (!machine.up()) {
        menu.add(toggle + " empty");
      }
      menu.add(Words.line("remove", "cache", name));
    } else {
      menu.add(Words.line("remove", "replica", name));
    }
    return Hotspot.click(area, toggle, List.copyOf(menu));
  }
}
