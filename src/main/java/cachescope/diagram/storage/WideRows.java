package cachescope.diagram.storage;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Partition;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.cluster.Key;
import cachescope.system.model.ColumnKey;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Wide rows as strips: the row key, then its cells in the order of their column keys. */
final class WideRows {
  private static final double PITCH = 62;
  private static final double KEY = 122;
  private static final double GAP = 6;
  private static final double COUNT = 52;
  private static final String FIRST_DAY = "2025-01-01T";

  private record Cell(ColumnKey column, String value, Tag tag) {}

  private final Still still;
  private final boolean hints;
  private final Map<String, NavigableMap<String, Cell>> rows =
      new TreeMap<>(
          Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
  private final Set<String> touched = new HashSet<>();

  WideRows(Still still, boolean hints) {
    this.hints = hints;
    this.still = still;
    still.state().rows(SqlTable.CELLS).values().forEach(row -> put(row, Tag.NONE));
    for (Change.InTable write :
        still.step().map(step -> step.changes(Change.InTable.class)).orElse(List.of())) {
      if (write.sqlTable().equals(SqlTable.CELLS)) {
        put(
            write.row(),
            write.after().isEmpty()
                ? Tag.loud(tr("deleted"), Hue.AMBER).asGhost()
                : Tag.loud(tr("new"), Hue.AMBER));
        touched.add(write.row().cell(0));
      }
    }
    still
        .operation(Operation.Read.class)
        .filter(read -> read.query().sqlTable().equals(SqlTable.CELLS))
        .ifPresent(
            read -> {
              String key = Partition.of(read.query()).orElseThrow().key();
              touched.add(key);
              Result.Rows found =
                  (Result.Rows) still.event(Event.Operated.class).orElseThrow().result();
              found
                  .rows()
                  .forEach(
                      cell ->
                          put(
                              Row.of(key, cell.cell(1), cell.cell(0)),
                              Tag.loud(tr("read"), still.hue())));
            });
  }

  Set<String> keys() {
    return rows.keySet();
  }

  /** Draws a panel of the rows whose keys pass a test, or else how to get some. */
  void draw(
      String title, String layout, Predicate<String> test, String hint, Rect area, Sketch sketch) {
    Rect room = Panel.frame(title, layout, area, sketch);
    List<String> keys = rows.keySet().stream().filter(test).toList();
    if (keys.isEmpty()) {
      Panel.empty(
          hints
              ? tr("No wide rows yet. Try: {0}, then {1}", "use friends wide-column", hint)
              : tr("No wide rows yet."),
          room,
          sketch);
      return;
    }
    Rect names = room.takeTop(20).moved(0, -2);
    sketch.text(
        "row key",
        tr("row key, hashed"),
        TextStyle.SMALL,
        Ink.MUTED,
        names.takeLeft(KEY + 10),
        Align.LEFT);
    sketch.text(
        "column key",
        tr("column keys, sorted →"),
        TextStyle.SMALL,
        Ink.MUTED,
        names.dropLeft(KEY + 3 * GAP).takeLeft(200),
        Align.LEFT);
    room = room.dropTop(TableRows.COLUMN_NAMES);
    int fitting = (int) ((room.height() + GAP) / PITCH);
    Set<String> shown =
        keys.stream()
            .sorted(Comparator.comparing(key -> !touched.contains(key)))
            .limit(fitting)
            .collect(Collectors.toSet());
    if (shown.size() < keys.size()) {
      sketch.text(
          "more",
          trn(keys.size() - shown.size(), "+ {0} more row", "+ {0} more rows"),
          TextStyle.SMALL,
          Ink.MUTED,
          names.takeRight(180),
          Align.RIGHT);
    }
    int index = 0;
    for (String key : keys.stream().filter(shown::contains).toList()) {
      row(key, room.takeTop(PITCH - GAP).moved(0, index++ * PITCH), sketch.part(key));
    }
  }

  private void put(Row row, Tag tag) {
    rows.computeIfAbsent(row.cell(0), key -> new TreeMap<>())
        .put(row.cell(1), new Cell(new ColumnKey(row.cell(1)), row.cell(2), tag));
  }

  private void row(String key, Rect strip, Sketch sketch) {
    Rect head = strip.takeLeft(KEY);
    boolean loud = touched.contains(key);
    sketch.box("head", head, loud ? Ink.BLUE : Ink.BLUE_SOFT);
    String place =
        still
            .state()
            .cluster()
            .filter(it -> it.topology().databases().size() > 1)
            .map(
                it ->
                    tr(
                        "on {0}",
                        String.join(
                            ", ", it.directory().holders(new Partition(SqlTable.CELLS, key)))))
            .orElse(String.format(Locale.ROOT, "#%08x", Key.of(key).hash()));
    sketch.text(
        "key",
        key,
        TextStyle.SMALL_CODE,
        loud ? Ink.PAPER : Ink.TEXT,
        head.inset(10, 6).row(0, 2, 0),
        Align.LEFT);
    sketch.text(
        "place",
        place,
        TextStyle.SMALL,
        loud ? Ink.PAPER : Ink.BLUE,
        head.inset(10, 6).row(1, 2, 0),
        Align.LEFT);

    List<Cell> cells = List.copyOf(requireNonNull(rows.get(key)).values());
    Rect room = strip.dropLeft(KEY + 3 * GAP);
    double width =
        22
            + Math.min(
                190,
                cells.stream()
                    .limit(50)
                    .mapToDouble(
                        it ->
                            Math.max(
                                sketch.measure().width(label(it), TextStyle.SMALL_CODE) + 18,
                                sketch.measure().width(it.value(), TextStyle.SMALL)))
                    .max()
                    .orElse(0));
    boolean fits = cells.size() * (width + GAP) <= room.width() + GAP;
    int count = fits ? cells.size() : (int) ((room.width() - 2 * COUNT + GAP) / (width + GAP));
    int focus =
        IntStream.range(0, cells.size())
            .filter(it -> cells.get(it).tag().loud())
            .findFirst()
            .orElse(0);
    int first = Math.min(focus, cells.size() - count);
    if (first > 0) {
      sketch.text(
          "before", "+" + first, TextStyle.SMALL, Ink.MUTED, room.takeLeft(COUNT), Align.CENTRE);
      room = room.dropLeft(COUNT);
    }
    for (Cell cell : cells.subList(first, first + count)) {
      cell(
          cell,
          room.takeLeft(width),
          sketch.part(cell.column().stored()).entering(new Point(0, -24)));
      room = room.dropLeft(width + GAP);
    }
    if (first + count < cells.size()) {
      sketch.text(
          "after",
          "+" + (cells.size() - first - count),
          TextStyle.SMALL,
          Ink.MUTED,
          room.takeLeft(COUNT - GAP),
          Align.CENTRE);
    }
  }

  private static void cell(Cell cell, Rect box, Sketch sketch) {
    Tag tag = cell.tag();
    Hue hue = tag.hue();
    sketch.box(
        "ground",
        box,
        tag.ghost() ? Ink.PAPER : hue.soft(),
        tag.loud() ? new Pen(hue.strong(), 2, tag.ghost()) : Pen.BORDER);
    Rect top = box.inset(10, 6).row(0, 2, 0);
    String mark = !tag.loud() ? "" : tag.ghost() ? "✗" : tag.word().equals(tr("new")) ? "+" : "✓";
    sketch.text(
        "column",
        new Excerpt(label(cell), String.join(", ", cell.column().parts())),
        TextStyle.SMALL_CODE,
        tag.textInk(),
        top.dropRight(16),
        Align.LEFT);
    sketch.text(
        "mark",
        new Excerpt(mark, tag.word()),
        TextStyle.SMALL_BOLD,
        hue.strong(),
        top.takeRight(16),
        Align.RIGHT);
    sketch.text(
        "value",
        cell.value(),
        TextStyle.SMALL,
        Ink.MUTED,
        box.inset(10, 6).row(1, 2, 0),
        Align.LEFT);
  }

  /** A time is shown without the day on which every run starts, or a fraction that is zero. */
  private static String label(Cell cell) {
    return cell.column().parts().stream()
        .map(
            part ->
                part.startsWith(FIRST_DAY)
                    ? part.substring(FIRST_DAY.length()).replace(".000", "")
                    : part)
        .collect(joining(","));
  }
}
