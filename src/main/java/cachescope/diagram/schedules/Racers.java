package cachescope.diagram.schedules;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Still;
import cachescope.lesson.Race;
import cachescope.sim.search.Occurrence;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The requests of a checked race, in the colours of their cards. */
final class Racers {
  private static final List<Hue> HUES = List.of(Hue.BLUE, Hue.AMBER, Hue.TEAL, Hue.PURPLE);
  private static final double GAP = 8;
  private static final double WIDEST = 330;
  private static final double MORE = 110;

  private final Map<String, String> entries = new LinkedHashMap<>();
  private final Map<String, Hue> hues = new HashMap<>();
  private final Set<String> strategies = new LinkedHashSet<>();

  Racers(Race race, Still still) {
    for (String entry : race.entrants()) {
      String name = entry.split("[ :]", 2)[0];
      Optional<Actor> actor =
          still.state().cards().stream()
              .map(Card::actor)
              .filter(it -> it.entry(it.name()).equals(entry))
              .findFirst();
      hues.put(name, actor.map(still::hue).orElse(HUES.get(entries.size() % HUES.size())));
      entries.put(name, entry);
      actor.flatMap(Actor::strategy).ifPresent(it -> strategies.add(it.name()));
    }
  }

  /** Who they are, and at the right the strategy that they run. */
  void drawLegend(Rect area, Sketch sketch) {
    Rect rest = area;
    if (!strategies.isEmpty()) {
      Rect chip =
          sketch.chip(
              "strategy",
              String.join(", ", strategies),
              TextStyle.SMALL_BOLD,
              Hue.BLUE,
              area.takeRight(area.width() / 3),
              Align.RIGHT);
      rest = area.upTo(chip.x() - GAP);
    }
    int left = entries.size();
    for (Map.Entry<String, String> entry : entries.entrySet()) {
      double width =
          Math.min(WIDEST, sketch.measure().width(entry.getValue(), TextStyle.SMALL_BOLD));
      if (width + (left > 1 ? MORE : 0) > rest.width()) {
        sketch.text("more", tr("+ {0} more", left), TextStyle.SMALL, Ink.MUTED, rest, Align.LEFT);
        return;
      }
      sketch
          .part(entry.getKey())
          .text(
              "entry",
              entry.getValue(),
              TextStyle.SMALL_BOLD,
              hue(entry.getKey()).strong(),
              rest.takeLeft(width),
              Align.LEFT);
      rest = rest.dropLeft(width + 3 * GAP);
      left--;
    }
  }

  /**
   * Draws a move as a pill, on one line or on two.
   *
   * @param loud whether it is one of those that make its schedule bad
   */
  void drawMove(
      Occurrence move, TextStyle style, boolean stacked, boolean loud, Rect area, Sketch sketch) {
    Hue hue =
        move.kind().isFault()
            ? Hue.RED
            : move.kind().movesRequest() ? hue(move.target()) : Hue.GREY;
    Ink ink = loud ? Ink.PAPER : hue.strong();
    sketch.add(
        "pill",
        new Shape.Box(
            area,
            stacked ? Sketch.RADIUS : area.height() / 2,
            loud ? hue.strong() : Ink.PAPER,
            Optional.of(Pen.solid(hue.strong(), 1.5))));
    Rect room = area.inset(3, 2);
    if (stacked && !move.what().isEmpty()) {
      sketch.text("who", move.who(), TextStyle.SMALL_BOLD, ink, room.row(0, 2, 0), Align.CENTRE);
      sketch.text("what", move.what(), TextStyle.SMALL, ink, room.row(1, 2, 0), Align.CENTRE);
    } else {
      sketch.text("who", move.label(), style, ink, room, Align.CENTRE);
    }
  }

  /**
   * A request that was sent, such as W.1, has no card at the start, and so takes a spare colour.
   */
  private Hue hue(String name) {
    return hues.computeIfAbsent(
        name,
        sent ->
            HUES.stream()
                .filter(it -> !hues.containsValue(it))
                .findFirst()
                .orElse(HUES.get(hues.size() % HUES.size())));
  }
}
