package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.system.eviction.Structure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** The structures that are one row of keys, or two. Each row has its oldest key at the left. */
final class Queues {
  private static final double LABEL = 22;

  private final LaneTiles tiles;
  private final Sketch sketch;
  private final Rect body;
  private final boolean narrow;

  Queues(LaneTiles tiles, Rect room) {
    this.tiles = tiles;
    sketch = tiles.sketch;
    body = room.inset(0, Math.max(0, room.height() - 200) / 2);
    narrow = room.width() < 960;
  }

  /** One row, with its two ends named. */
  void single(List<String> keys, String left, String right) {
    Rect row = afterDeparted(body.dropTop(LABEL + 2));
    Shelf shelf = shelf(row, 8);
    tiles.free(shelf, tiles.row("row", keys, shelf, 0, key -> List.of(tiles.note(key))).size());
    Rect labels =
        body.takeTop(LABEL)
            .from(row.x())
            .upTo(Math.max(row.x() + 320, shelf.place(shelf.places() - 1).right()));
    label("left", left, labels, Align.LEFT);
    label("right", right, labels, Align.RIGHT);
  }

  /** LFU's chain of buckets, each a box around the keys with one count. */
  void buckets(List<Structure.Bucket<String>> buckets) {
    double padding = 6;
    Rect row = afterDeparted(body.dropTop(LABEL + 4).dropBottom(padding)).inset(padding, 0);
    Shelf shelf = shelf(row, narrow ? 34 : 48);
    List<String> keys = tiles.lane.order();
    List<Shelf.Place> places = shelf.arrange(keys.size(), List.of(tiles.focusIn(keys), 0));
    Map<String, Rect> boxes = new LinkedHashMap<>();
    for (Shelf.Place place : places) {
      String count = tiles.note(keys.get(place.index()));
      boolean mixed =
          !place.shown() && !count.equals(tiles.note(keys.get(place.index() + place.hidden() - 1)));
      Rect box = body.from(place.area().x() - padding).upTo(place.area().right() + padding);
      boxes.merge(
          mixed ? "?" + place.index() : count, box, (left, right) -> left.upTo(right.right()));
    }
    Optional<Rect> previous = Optional.empty();
    for (Map.Entry<String, Rect> bucket : boxes.entrySet()) {
      Sketch own = sketch.part("bucket " + bucket.getKey());
      Rect box = bucket.getValue();
      boolean mixed = bucket.getKey().startsWith("?");
      own.box("box", box, Ink.PAPER, mixed ? Pen.GUIDE : Pen.solid(Ink.TEAL, 1.5));
      own.text(
          "count",
          mixed ? "…" : bucket.getKey(),
          TextStyle.SMALL_BOLD,
          Ink.TEAL,
          box.takeTop(LABEL + 4).inset(8, 0),
          Align.LEFT);
      double y = box.centre().y();
      previous.ifPresent(
          left ->
              own.arrow(
                  "link",
                  Pen.solid(Ink.TEAL, 2),
                  new Point(left.right(), y),
                  new Point(box.x(), y)));
      previous = Optional.of(box);
    }
    tiles.row("row", keys, shelf, 0, key -> List.of());
    if (buckets.isEmpty()) {
      label("empty", tr("no buckets yet: there is one for each count of uses"), body, Align.CENTRE);
    }
  }

  /** The keys and their bits, with the hand over the one that it will look at next. */
  void swept(List<Structure.Bit<String>> bits, int hand, String kind) {
    boolean tall = body.height() > 115;
    Rect row = afterDeparted(body.dropTop(LABEL + 6).dropBottom(tall ? LABEL + 10 : 8));
    Shelf shelf = shelf(row, 8);
    List<String> keys = bits.stream().map(Structure.Bit::key).toList();
    List<Shelf.Place> places = tiles.row("row", keys, shelf, hand, key -> List.of(tiles.note(key)));
    tiles.free(shelf, places.size());
    places.stream()
        .filter(place -> place.index() <= hand)
        .reduce((earlier, later) -> later)
        .ifPresent(
            place -> {
              Rect above = place.area().takeTop(LABEL + 2).moved(0, -LABEL - 6);
              sketch.pill(
                  "hand",
                  tr("hand ↓"),
                  TextStyle.SMALL_BOLD,
                  Hue.TEAL,
                  above.inset(-4, 0),
                  Align.CENTRE);
            });
    double from = shelf.place(shelf.places() - 1).right() - 16;
    double y = row.bottom() + 9;
    sketch.arrow(
        "round",
        Pen.solid(Ink.TEAL, 1.5),
        new Point(from, row.bottom()),
        new Point(from, y),
        new Point(row.x() + 4, y));
    if (tall) {
      label("kind", kind, body.takeBottom(LABEL - 2).moved(0, 2).from(row.x()), Align.LEFT);
    }
  }

  void arc(Structure.Arc<String> arc) {
    String target = tr("aims for {0}", String.format(Locale.ROOT, "%.1f", arc.target()));
    tier(0, tr("used once"), target, arc.recentGhosts(), arc.recent(), key -> List.of());
    tier(1, tr("used again"), "", arc.frequentGhosts(), arc.frequent(), key -> List.of());
  }

  void s3fifo(Structure.S3Fifo<String> queues) {
    Map<String, List<String>> hits = new HashMap<>();
    Stream.concat(queues.small().stream(), queues.main().stream())
        .forEach(counted -> hits.put(counted.key(), List.of(Wording.hits(counted))));
    Function<String, List<String>> notes = key -> hits.getOrDefault(key, List.of());
    List<String> small = queues.small().stream().map(Structure.Counted::key).toList();
    List<String> main = queues.main().stream().map(Structure.Counted::key).toList();
    tier(
        0, tr("small queue"), tr("share: {0}", queues.smallShare()), queues.ghosts(), small, notes);
    tier(1, tr("main queue"), "", List.of(), main, notes);
  }

  /** One of two rows: its name, the ghosts of its victims, and its keys. */
  private void tier(
      int index,
      String name,
      String detail,
      List<String> ghosts,
      List<String> keys,
      Function<String, List<String>> notes) {
    Sketch own = sketch.part(name);
    Rect row = body.row(index, 2, 6);
    Rect legend = row.takeLeft(narrow ? 104 : 130);
    Rect first =
        Rect.around(legend.centre(), legend.width(), 20).moved(0, detail.isEmpty() ? 0 : -10);
    own.text("name", name, TextStyle.SMALL_BOLD, Ink.TEAL, first, Align.LEFT);
    own.text("detail", detail, TextStyle.SMALL, Ink.MUTED, first.moved(0, 20), Align.LEFT);
    Rect rest = row.from(legend.right() + 4);
    Rect haunted = rest.takeLeft(rest.width() * (narrow ? 0.3 : 0.36));
    ghosts(ghosts, new Shelf(haunted, tiles.lane.capacity(), tiles.leastWidth(96), 150, 6), own);
    Shelf shelf =
        new Shelf(
            rest.from(haunted.right() + 14), tiles.lane.capacity(), tiles.leastWidth(96), 220, 6);
    if (tiles.row(name, keys, shelf, 0, notes).isEmpty()) {
      own.text("empty", tr("empty"), TextStyle.SMALL, Ink.MUTED, shelf.place(0), Align.CENTRE);
    }
  }

  private void ghosts(List<String> ghosts, Shelf shelf, Sketch own) {
    for (Shelf.Place place : shelf.arrange(ghosts.size(), List.of(ghosts.size() - 1))) {
      String key = ghosts.get(place.index());
      if (place.shown()) {
        boolean fresh = tiles.departures().stream().anyMatch(gone -> gone.key().equals(key));
        tiles.draw(
            new Tile(key, List.of(tr("ghost")), fresh ? Tile.Look.EVICTED : Tile.Look.GHOST),
            place.area());
      } else {
        String hidden = EvictionPhrases.number(place.hidden());
        Shelf.note("ghosts" + place.index(), tr("{0} ghosts", hidden), hidden, place.area(), own);
      }
    }
  }

  /** Draws what has just left at the start of a row, and returns the rest. */
  private Rect afterDeparted(Rect row) {
    Rect out = row.takeLeft(tiles.leastWidth(narrow ? 84 : 130));
    Rect rest = row.from(out.right() + (narrow ? 34 : 64));
    boolean fromTheEnd =
        !(tiles.lane.structure() instanceof Structure.Clock<String>
            || tiles.lane.structure() instanceof Structure.Sieve<String>);
    tiles.departed(out, fromTheEnd ? OptionalDouble.of(rest.x() - 4) : OptionalDouble.empty());
    return rest;
  }

  private Shelf shelf(Rect row, double gap) {
    return new Shelf(row, tiles.lane.capacity(), tiles.leastWidth(narrow ? 84 : 104), 260, gap);
  }

  private void label(String id, String words, Rect room, Align align) {
    sketch.text(id, words, TextStyle.SMALL, Ink.TEAL, room, align);
  }
}
