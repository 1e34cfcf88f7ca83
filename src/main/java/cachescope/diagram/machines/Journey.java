package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Incident;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The box that messages set out from: one request's way so far, the rows yet to move, or the latest
 * commands.
 */
final class Journey {
  /** How far back to look for a request's steps, so that a frame's cost is bounded. */
  static final int REACH = 2000;

  private final Fleet fleet;
  private final Still still;

  /** Whether a rule's verdict on the requests stands below. */
  private final boolean judged;

  Journey(Fleet fleet, boolean judged) {
    this.judged = judged;
    this.fleet = fleet;
    still = fleet.still();
  }

  void draw(Rect area, Sketch sketch) {
    Optional<Card> card =
        still.state().cards().stream()
            .filter(
                it ->
                    still
                        .event(Event.OfRequest.class)
                        .map(step -> step.actor().equals(it.actor()))
                        .orElse(!still.stepped() && it.running()))
            .findFirst()
            .or(this::lingering);
    if (card.isPresent()) {
      new Itinerary(still, fleet.topology(), card.get()).draw(area, sketch.part("request"));
    } else if (fleet.directory().misplaced().findAny().isPresent()) {
      migration(area, sketch.part("migration"));
    } else {
      history(area, sketch.part("history"));
    }
  }

  /** The request that moved last stays in view while a log is delivered, and above a ruling. */
  private Optional<Card> lingering() {
    if (!judged && fleet.incident().filter(Incident.Delivered.class::isInstance).isEmpty()) {
      return Optional.empty();
    }
    for (int index = still.position() - 1;
        index >= Math.max(0, still.position() - REACH);
        index--) {
      if (still.trace().moments().get(index).event() instanceof Event.OfRequest step) {
        return still.state().cards().stream()
            .filter(it -> it.actor().equals(step.actor()))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  private void history(Rect area, Sketch sketch) {
    Rect room = MachineBox.frame(tr("So far"), Pen.BORDER, area, sketch);
    List<Listed> lines = new ArrayList<>();
    int oldest = Math.max(0, still.position() - REACH);
    for (int index = still.position() - 1;
        index >= oldest && (lines.size() + 1) * Listed.LARGE_PITCH <= room.height();
        index--) {
      Event event = still.trace().moments().get(index).event();
      Optional<String> line =
          event instanceof Event.Exhibited shown ? shown.line() : Optional.empty();
      String text =
          event instanceof Event.Started started
              ? started.actor().server().map(it -> it + ": ").orElse("") + started.actor().title()
              : line.orElse("");
      if (!text.isEmpty()) {
        lines.add(
            0,
            new Listed(
                "at " + index,
                text,
                still.stepped() && index == still.position() - 1
                    ? Tag.loud("", Hue.BLUE)
                    : Tag.NONE));
      }
    }
    if (lines.isEmpty()) {
      sketch.paragraph(
          "hint",
          tr("Nothing yet. Requests and changes to the machines are listed here."),
          TextStyle.BODY,
          Ink.MUTED,
          room.inset(12, 12),
          Align.CENTRE);
    }
    Listed.drawAll(lines, room, sketch);
  }

  private void migration(Rect area, Sketch sketch) {
    Directory directory = fleet.directory();
    Map<String, Listed> lines = new LinkedHashMap<>();
    directory
        .misplaced()
        .forEach(
            partition ->
                lines.computeIfAbsent(
                    partition.key(),
                    key -> {
                      List<String> holders = directory.holders(partition);
                      List<String> owners = fleet.topology().owners(partition);
                      String text =
                          Phrases.brief(key)
                              + "  "
                              + without(holders, owners)
                              + " → "
                              + without(owners, holders);
                      return new Listed(
                          key,
                          text,
                          directory.isCopied(partition)
                              ? Tag.quiet(tr("copied"), Hue.PURPLE)
                              : Tag.NONE);
                    }));
    Rect room =
        MachineBox.frame(
            trn(lines.size(), "{0} key to move", "{0} keys to move"),
            Pen.solid(Ink.PURPLE, 2),
            area,
            sketch);
    Listed.drawAll(List.copyOf(lines.values()), room, sketch);
    sketch.hotspot(Hotspot.click(area, "move", List.of("move", "move all")));
  }

  /** The shards that the others lack or, if there are none, all of them. */
  private static String without(List<String> shards, List<String> others) {
    List<String> own = shards.stream().filter(it -> !others.contains(it)).toList();
    return String.join(",", own.isEmpty() ? shards : own);
  }
}
