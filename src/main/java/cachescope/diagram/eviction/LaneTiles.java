package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.lesson.command.Words;
import cachescope.sim.lanes.LaneState;
import cachescope.sim.lanes.Ledger;
import cachescope.sim.lanes.Turn;
import cachescope.sim.replay.PastedList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** The keys of one lane as tiles, each marked for its part in the latest turn. */
final class LaneTiles {
  private static final Point FROM_ABOVE = new Point(0, -40);

  final Board board;
  final LaneState lane;
  final Ledger ledger;
  final Optional<Turn> latest;
  final Sketch sketch;

  private final Map<String, String> notes;
  private final double keyWidth;

  LaneTiles(Board board, LaneState lane, Sketch sketch) {
    this.board = board;
    this.lane = lane;
    this.sketch = sketch;
    ledger = lane.ledgers().apply(lane.turns().size());
    latest = board.latest(lane);
    notes = Wording.notes(lane, ledger);
    keyWidth = board.keyWidth(TextStyle.CODE, sketch.measure());
  }

  /** The width in which a tile shows its key, unless that would crowd out the other keys. */
  double leastWidth(double floor) {
    return Math.max(floor, Math.min(floor + (board.inTwoColumns() ? 10 : 60), keyWidth + 14));
  }

  String note(String key) {
    return notes.getOrDefault(key, "");
  }

  String reason() {
    return Wording.reason(lane, latest, ledger);
  }

  boolean isNextOut(String key) {
    return lane.full() && lane.order().get(0).equals(key);
  }

  /** Where the latest turn's key is in a list, or -1. */
  int focusIn(List<String> keys) {
    return latest.map(turn -> keys.indexOf(turn.key())).orElse(-1);
  }

  List<Turn.Departure> departures() {
    return latest.stream()
        .flatMap(turn -> turn.departures().stream())
        .filter(departure -> !notes.containsKey(departure.key()))
        .toList();
  }

  /** Draws a resident key. The next victim says so, if need be in the place of its first note. */
  void resident(String key, List<String> lines, Rect area) {
    List<String> said = new ArrayList<>(lines);
    if (isNextOut(key) && area.height() >= 46) {
      String both = lines.isEmpty() ? tr("next out") : lines.get(0) + " · " + tr("next out");
      if (lines.isEmpty() || sketch.measure().width(both, TextStyle.SMALL) <= area.width() - 10) {
        said = new ArrayList<>(lines.subList(Math.min(1, lines.size()), lines.size()));
        said.add(0, both);
      } else {
        said.add(area.height() >= 64 ? 1 : 0, tr("next out"));
      }
    }
    Tile.Look look = look(key);
    boolean unsaid = look == Tile.Look.NEXT_OUT && area.height() < 46;
    draw(new Tile(key, said, unsaid ? Tile.Look.PLAIN : look), area);
    sketch.hotspot(
        board.own().isPresent()
            ? Hotspot.menu(
                area,
                List.of(
                    Words.line("cache", "get", key),
                    Words.line("evict", key),
                    Words.line("expire", key)))
            : Hotspot.menu(area, List.of("ask " + PastedList.join(List.of(key)))));
  }

  /** Draws what has just left, and an arrow to it from an x. */
  void departed(Rect area, OptionalDouble fromX) {
    List<Turn.Departure> gone = departures();
    if (gone.isEmpty()) {
      return;
    }
    Turn.Departure first = gone.get(0);
    String more = gone.size() == 1 ? "" : " + " + EvictionPhrases.number(gone.size() - 1);
    draw(new Tile(first.key(), List.of(first.cause().title() + more), Tile.Look.of(first)), area);
    if (first.reason().isPresent() && fromX.isPresent()) {
      double y = area.centre().y();
      sketch
          .part("out " + board.served())
          .arrow(
              "arrow",
              Pen.solid(Ink.RED, 2.5),
              new Point(fromX.getAsDouble() - 5, y),
              new Point(area.right() + 5, y));
    }
  }

  /** Draws some of the resident keys on a shelf, and returns their places. */
  List<Shelf.Place> row(
      String id, List<String> keys, Shelf shelf, int marked, Function<String, List<String>> lines) {
    int victim = lane.full() ? keys.indexOf(lane.order().get(0)) : -1;
    List<Shelf.Place> places = shelf.arrange(keys.size(), List.of(focusIn(keys), marked, victim));
    for (Shelf.Place place : places) {
      if (place.shown()) {
        String key = keys.get(place.index());
        resident(key, lines.apply(key), place.area());
      } else {
        Shelf.count(place, sketch.part(id));
      }
    }
    return places;
  }

  /** Draws the slots that are still free, after the places that are taken. */
  void free(Shelf shelf, int taken) {
    int free = lane.capacity() - lane.order().size();
    int places = Math.min(free, shelf.places() - taken);
    if (places < free && places > 0) {
      Shelf.note("free", tr("{0} free", EvictionPhrases.number(free)), shelf.place(taken), sketch);
      return;
    }
    for (int i = taken; i < taken + places; i++) {
      Shelf.note("free" + i, tr("free"), shelf.place(i), sketch);
    }
  }

  void draw(Tile tile, Rect area) {
    tile.draw(area, sketch.part("key").part(tile.key()).entering(FROM_ABOVE));
  }

  Tile.Look look(String key) {
    Turn.Effect effect =
        latest.filter(turn -> turn.key().equals(key)).map(Turn::effect).orElse(Turn.Effect.NONE);
    if (effect == Turn.Effect.HIT) {
      return Tile.Look.HIT;
    }
    if (effect.admits() || effect.uses()) {
      return Tile.Look.NEW;
    }
    return isNextOut(key) ? Tile.Look.NEXT_OUT : Tile.Look.PLAIN;
  }
}
