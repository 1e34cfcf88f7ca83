package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.system.eviction.Structure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * The hash map of LRU or MRU above its doubly linked list, with the newest key at the head. The
 * map's entries stay put while the nodes move, and the pointers that the latest turn changed are
 * drawn heavy.
 */
final class LinkedListInside {
  private static final Pen KEPT = Pen.solid(Ink.MUTED, 1.5);
  private static final Pen CHANGED = Pen.solid(Ink.BLUE, 3.5);

  /** A node, or with no key an end of the list. */
  private record Pointer(Optional<String> from, boolean forwards) {
    String name() {
      return from.map(key -> Phrases.key(key) + (forwards ? ".next" : ".prev"))
          .orElse(forwards ? "head.next" : "tail.prev");
    }
  }

  private final LaneTiles tiles;
  private final Sketch sketch;
  private final Rect body;
  private final List<String> keys;
  private final Map<Pointer, Optional<String>> pointers;
  private final Map<Pointer, Optional<String>> changed = new LinkedHashMap<>();
  private final boolean narrow;
  private final boolean tall;

  LinkedListInside(LaneTiles tiles, Rect body) {
    this.tiles = tiles;
    this.body = body;
    sketch = tiles.sketch;
    List<Structure.Node<String>> list = nodes(tiles.lane.structure()).orElseThrow();
    keys = list.stream().map(Structure.Node::key).toList();
    narrow = body.width() < 960;
    tall = body.height() > 300;
    pointers = pointers(list);
    Optional<List<Structure.Node<String>>> earlier =
        tiles.latest.flatMap(turn -> nodes(tiles.lane.before().get()));
    if (earlier.isPresent()) {
      changed.putAll(pointers);
      changed.entrySet().removeAll(pointers(earlier.get()).entrySet());
    }
  }

  private static Optional<List<Structure.Node<String>>> nodes(Structure<String> structure) {
    if (structure instanceof Structure.Mru<String> it) {
      return Optional.of(newestFirst(it.nodes()));
    }
    return structure instanceof Structure.Lru<String> it
        ? Optional.of(newestFirst(it.nodes()))
        : Optional.empty();
  }

  /** A structure lists its oldest node first, while lectures draw the list from its other end. */
  private static List<Structure.Node<String>> newestFirst(List<Structure.Node<String>> nodes) {
    List<Structure.Node<String>> mirrored = new ArrayList<>();
    nodes.forEach(
        node -> mirrored.add(new Structure.Node<>(node.key(), node.next(), node.previous())));
    Collections.reverse(mirrored);
    return mirrored;
  }

  void draw() {
    Rect room =
        tall ? body.dropBottom(56).inset(0, Math.max(10, body.height() - 56 - 400) / 2) : body;
    Rect map = room.takeTop(tall ? 56 : Math.max(26, room.height() * 0.23));
    Rect list = room.takeBottom(tall ? 124 : Math.max(38, room.height() * 0.45));
    double gap = narrow ? 28 : 60;
    double end = narrow ? 44 : 64;
    Rect out = list.takeRight(narrow ? 0 : tiles.leastWidth(130));
    Rect head = list.takeLeft(end);
    Rect row = list.from(head.right() + gap).dropRight(end + gap + (narrow ? 0 : out.width() + 24));
    Shelf shelf =
        new Shelf(
            row, tiles.lane.capacity(), tiles.leastWidth(narrow ? 70 : 100), tall ? 400 : 240, gap);
    List<Shelf.Place> places = tiles.row("list", keys, shelf, 0, this::fields);
    if (!narrow) {
      tiles.departed(out, OptionalDouble.empty());
    }
    Rect tail = shelf.place(places.size()).takeLeft(end);
    end("head", head);
    end("tail", tail);
    links(head, places, tail);
    map(places, shelf, map);
    if (tall) {
      sketch.text(
          "ends",
          tr("linked list, most recently used first"),
          TextStyle.SMALL_BOLD,
          Ink.TEAL,
          list.takeBottom(24).moved(0, 30).from(head.x()),
          Align.LEFT);
      changes(body.takeBottom(26));
    }
  }

  private List<String> fields(String key) {
    if (!tall) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(tiles.note(key)));
    for (boolean forwards : List.of(false, true)) {
      Pointer pointer = new Pointer(Optional.of(key), forwards);
      lines.add((forwards ? "next: " : "prev: ") + target(pointer));
    }
    return lines;
  }

  private String target(Pointer pointer) {
    return pointers
        .getOrDefault(pointer, Optional.empty())
        .map(Phrases::key)
        .orElse(pointer.forwards() ? "tail" : "head");
  }

  private void end(String name, Rect area) {
    Rect box = area.inset(0, Math.max(0, area.height() - 64) / 2);
    sketch.box(name, box, Ink.TEAL_SOFT);
    sketch.text(name + ".name", name, TextStyle.SMALL_BOLD, Ink.TEAL, box, Align.CENTRE);
  }

  /** Between each two neighbours, the left one's next above the right one's prev. */
  private void links(Rect head, List<Shelf.Place> places, Rect tail) {
    double y = head.centre().y();
    double apart = tall ? 14 : 8;
    for (int i = 0; i <= places.size(); i++) {
      double left = (i == 0 ? head : places.get(i - 1).area()).right() + 2;
      double right = (i == places.size() ? tail : places.get(i).area()).x() - 2;
      int after = i == places.size() ? keys.size() : places.get(i).index();
      link(
          new Pointer(keyAt(after - 1), true),
          new Point(left, y - apart),
          new Point(right, y - apart));
      link(
          new Pointer(keyAt(after), false),
          new Point(right, y + apart),
          new Point(left, y + apart));
    }
  }

  /** A pointer with a new target is a new mark, so it grows once the nodes have moved. */
  private void link(Pointer pointer, Point from, Point to) {
    boolean fresh = changed.containsKey(pointer);
    Sketch own =
        sketch
            .part("pointer " + pointer)
            .part(pointers.getOrDefault(pointer, Optional.empty()).toString());
    (fresh ? own.late() : own).arrow("arrow", fresh ? CHANGED : KEPT, from, to);
  }

  private Optional<String> keyAt(int index) {
    return index >= 0 && index < keys.size() ? Optional.of(keys.get(index)) : Optional.empty();
  }

  /** A map has no order, so its entries are drawn in the slots that they took on arrival. */
  private void map(List<Shelf.Place> places, Shelf shelf, Rect row) {
    sketch.text(
        "map",
        narrow ? tr("map") : tr("hash map"),
        TextStyle.SMALL_BOLD,
        Ink.TEAL,
        row.upTo(shelf.place(0).x() - 14),
        Align.RIGHT);
    List<Shelf.Place> entries = new ArrayList<>(places);
    entries.sort(
        Comparator.comparingInt(
            place ->
                place.shown()
                    ? tiles.ledger.entry(keys.get(place.index())).orElseThrow().slot()
                    : Integer.MAX_VALUE));
    for (int i = 0; i < entries.size(); i++) {
      Shelf.Place node = entries.get(i);
      Rect cell = row.from(shelf.place(i).x()).takeLeft(shelf.place(i).width());
      if (!node.shown()) {
        Shelf.count(new Shelf.Place(node.index(), node.hidden(), cell), sketch.part("map"));
        continue;
      }
      String key = keys.get(node.index());
      Sketch own = sketch.part("map").part(key);
      Tile.Look look = tiles.look(key);
      boolean used = look == Tile.Look.HIT || look == Tile.Look.NEW;
      new Tile(key, List.of(), used ? look : Tile.Look.PLAIN).draw(cell, own);
      Pen pen =
          used
              ? Pen.solid(look == Tile.Look.HIT ? Ink.GREEN : Ink.BLUE, 2.5)
              : Pen.solid(Ink.GUIDE, 1.5);
      double lean = Math.signum(node.area().x() - cell.x()) * cell.width() * 0.3;
      own.arrow(
          "pointer",
          pen,
          new Point(cell.centre().x() + lean, cell.bottom()),
          new Point(node.area().centre().x() - lean, node.area().y() - 2));
    }
  }

  private void changes(Rect line) {
    if (tiles.latest.filter(turn -> turn.handedOver().isEmpty()).isEmpty()) {
      return;
    }
    String count =
        changed.isEmpty()
            ? tr("No pointer changes")
            : trn(changed.size(), "{0} pointer changes:", "{0} pointers change:");
    Rect taken =
        sketch.part(count).text("count", count, TextStyle.BODY, Ink.TEXT, line, Align.LEFT);
    String writes =
        changed.keySet().stream()
            .limit(8)
            .map(pointer -> pointer.name() + " → " + target(pointer))
            .collect(Collectors.joining(",  "));
    sketch
        .part(writes)
        .late()
        .text(
            "writes",
            writes,
            TextStyle.SMALL_CODE,
            Ink.BLUE,
            line.from(taken.right() + 14),
            Align.LEFT);
  }

  private static Map<Pointer, Optional<String>> pointers(List<Structure.Node<String>> nodes) {
    Map<Pointer, Optional<String>> pointers = new LinkedHashMap<>();
    pointers.put(
        new Pointer(Optional.empty(), true), nodes.stream().findFirst().map(Structure.Node::key));
    Optional<String> last = Optional.empty();
    for (Structure.Node<String> node : nodes) {
      last = Optional.of(node.key());
      pointers.put(new Pointer(last, false), node.previous());
      pointers.put(new Pointer(last, true), node.next());
    }
    pointers.put(new Pointer(Optional.empty(), false), last);
    return pointers;
  }
}
