package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Card;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Lists what can take the next step of a race. A click, or its number, takes it. */
record NextList(Still still, boolean live) {
  private static final int MOST_LINES = 5;
  private static final int MOST_NUMBERED = 9;

  /** The same all through one race, and zero where a request runs alone. */
  double height() {
    int cards = still.cast().cardsAt(still.position());
    return cards < 2
        ? 0
        : MachineBox.height(Math.min(MOST_LINES, cards + still.cast().machines().mostMoves()));
  }

  void draw(Rect area, Sketch sketch) {
    Rect room = MachineBox.frame(tr("Can happen next"), Pen.BORDER, area, sketch);
    Map<Listed, NextMove> moves = new LinkedHashMap<>();
    NextMove.all(still.state()).forEach(move -> moves.put(line(move), move));
    if (moves.isEmpty()) {
      sketch
          .late()
          .text("none", tr("All have ended."), TextStyle.SMALL, Ink.MUTED, room, Align.CENTRE);
    }
    for (Panel.Slot<Listed> slot :
        Listed.drawAll(List.copyOf(moves.keySet()), room, sketch.late())) {
      NextMove move = requireNonNull(moves.get(slot.item()));
      List<String> menu =
          move.card()
              .map(
                  card ->
                      Stream.of("step", "finish", "fail", "timeout", "crash")
                          .map(verb -> Words.line(verb, card.actor().name()))
                          .toList())
              .orElse(List.of(move.command()));
      sketch.hotspot(
          new Hotspot(
              slot.area(),
              Optional.of(move.command()),
              move.number() <= MOST_NUMBERED ? OptionalInt.of(move.number()) : OptionalInt.empty(),
              menu));
    }
  }

  private Listed line(NextMove move) {
    String digit = live && move.number() <= MOST_NUMBERED ? "[" + move.number() + "] " : "";
    return new Listed(
        move.command(),
        digit + move.words(),
        move.card().map(this::tag).orElse(Tag.quiet("", Hue.PURPLE)));
  }

  private Tag tag(Card card) {
    Hue hue = still.hue(card.actor());
    if (card.waitingFor().isPresent() && still.cast().wasBlocked(card.actor(), still.position())) {
      return Tag.quiet(tr("waits"), hue);
    }
    return NextMove.isInFlight(card) ? Tag.quiet(tr("sent"), hue).asGhost() : Tag.quiet("", hue);
  }
}
