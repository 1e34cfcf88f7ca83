package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Cells;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.TaggedRows.Item;
import cachescope.system.model.Column;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rows of one table under their column names, with the latest change marked. */
public final class TableRows {
  public static final double COLUMN_NAMES = 24;
  private static final double GAP = 20;
  private static final double TAG_ROOM = 96;
  private static final double NARROWEST_COLUMN = 76;

  /** Where a column stands. */
  private record Place(int index, double x, double width) {}

  private final SqlTable table;
  private final boolean whole;
  private final TaggedRows rows;
  private final Set<Integer> updated;

  /** {@code whole} asks for every column and for timestamps with their dates. */
  public TableRows(Still still, SqlTable table, boolean whole) {
    this.table = table;
    this.whole = whole;
    rows = new TaggedRows(still, table, Optional.empty());
    updated = still.cast().updatedColumns(table);
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public TableRows(Still still, Table table, boolean whole) {
    this(still, table.sqlTable(), whole);
  }

  /** The rows on one machine's own disk. */
  public TableRows(Still still, SqlTable table, String machine) {
    this.table = table;
    whole = false;
    rows = new TaggedRows(still, table, Optional.of(machine));
    updated = still.cast().updatedColumns(table);
  }

  /** How many rows there are, shown or not. */
  public int size() {
    return rows.size();
  }

  /** Draws the rows, and returns the area of the one that this step is about. */
  public Optional<Rect> draw(Rect room, Sketch sketch) {
    Sketch own = sketch.part(table.sqlName());
    // The names give way before rows are left out with no count of them.
    double count = rows.size() > 1 ? Panel.MORE : 0;
    boolean named = room.height() + 1 >= COLUMN_NAMES + Panel.PITCH + count;
    Rect body = named ? room.dropTop(COLUMN_NAMES) : room;
    List<Item> items = rows.items((int) (room.height() / Panel.PITCH) + 1, whole);
    List<Panel.Slot<Item>> slots =
        Panel.place(items, rows.size() + rows.ghosts(), rows::weight, body, own.late());
    Rect names = room.takeTop(COLUMN_NAMES - 4).inset(12, 0).moved(0, -2);
    List<Place> columns = columns(slots, names, own.measure());
    if (named) {
      names(columns, names, own);
    }
    if (slots.isEmpty()) {
      Panel.empty(tr("no rows"), body, own.late());
    }
    for (Panel.Slot<Item> slot : slots) {
      Item item = slot.item();
      Sketch row =
          own.late()
              .part(
                  table.keyOf(item.row()).cells().stream()
                      .map(cell -> cell.length() + ":" + cell)
                      .collect(joining()));
      Rect inside = item.tag().draw(slot.area(), row);
      for (Place column : columns) {
        Excerpt text =
            new Excerpt(
                shown(item.row(), column.index()), Cells.text(table, item.row(), column.index()));
        row.text(
            "cell" + column.index(),
            text,
            TextStyle.CODE,
            item.tag().textInk(),
            cell(column, inside),
            Align.LEFT);
      }
    }
    return slots.stream()
        .filter(slot -> slot.item().tag().loud())
        .map(Panel.Slot::area)
        .findFirst();
  }

  private static Rect cell(Place column, Rect row) {
    return row.from(column.x()).upTo(Math.min(row.right(), column.x() + column.width()));
  }

  private void names(List<Place> columns, Rect strip, Sketch sketch) {
    int hidden = table.isBuiltIn() ? 0 : table.columns().size() - columns.size();
    String more = hidden == 0 ? "" : trn(hidden, "+ {0} column", "+ {0} columns");
    Rect room =
        strip.upTo(
            sketch.text("hidden columns", more, TextStyle.SMALL, Ink.MUTED, strip, Align.RIGHT).x()
                - (hidden == 0 ? 0 : 8));
    for (Place column : columns) {
      sketch.text(
          "name" + column.index(),
          table.columns().get(column.index()),
          TextStyle.SMALL,
          Ink.MUTED,
          cell(column, room),
          Align.LEFT);
    }
  }

  /** Of a table that is too wide, the key stays, and the columns that change, now or ever. */
  private void dropColumns(Map<Integer, Double> widths, List<Panel.Slot<Item>> slots, double room) {
    List<Integer> expendable = new ArrayList<>(widths.keySet());
    expendable.sort(
        Comparator.comparing(
                (Integer index) -> index == 0 || table.key().contains(table.columns().get(index)))
            .thenComparing(
                index -> slots.stream().anyMatch(slot -> slot.item().changed().contains(index)))
            .thenComparing(updated::contains)
            .thenComparing(Comparator.reverseOrder()));
    while (widths.size() > 1
        && total(widths, NARROWEST_COLUMN) + GAP * (widths.size() - 1) + TAG_ROOM > room) {
      widths.remove(expendable.remove(0));
    }
  }

  private String shown(Row row, int column) {
    String cell = Cells.text(table, row, column);
    boolean timestamp = table.definitions().get(column).type() == Column.Type.TIMESTAMP;
    return timestamp && !whole ? StatusLine.time(cell) : Phrases.brief(cell);
  }

  /** Columns take the width that they need. The widest are squeezed until all fit. */
  private List<Place> columns(List<Panel.Slot<Item>> slots, Rect room, TextMeasure measure) {
    Map<Integer, Double> widths = new LinkedHashMap<>();
    for (int index = 0; index < table.columns().size(); index++) {
      int column = index;
      double cells =
          slots.stream()
              .mapToDouble(slot -> measure.width(shown(slot.item().row(), column), TextStyle.CODE))
              .max()
              .orElse(0);
      String name = table.columns().get(index);
      // A username starts as a copy of the name, so a small panel spends its room on the others.
      if (whole
          || !table.equals(SqlTable.USERS)
          || index < 2
          || (cells > 0 && !name.equals("username"))) {
        widths.put(index, Math.max(cells, measure.width(name, TextStyle.SMALL)));
      }
    }
    int last = table.columns().size() - 1;
    if (!whole
        && (table.equals(SqlTable.USERS) || table.equals(SqlTable.SESSIONS))
        && total(widths, room.width()) + GAP * widths.size() + TAG_ROOM / 2 > room.width()) {
      // A hash or an expiry that is cut to a few characters says nothing, and squeezes the rest.
      widths.remove(last);
    }
    if (!table.isBuiltIn()) {
      dropColumns(widths, slots, room.width());
    }
    double free = room.width() - GAP * (widths.size() - 1);
    double cap = free - TAG_ROOM;
    while (cap > (table.isBuiltIn() ? 150 : NARROWEST_COLUMN)
        && total(widths, cap) > free - TAG_ROOM) {
      cap -= 4;
    }
    while (total(widths, cap) > free && cap > 4) {
      cap -= 4;
    }
    double spare = Math.max(0, free - 2 * TAG_ROOM - total(widths, cap));
    List<Place> columns = new ArrayList<>();
    double x = room.x();
    for (Map.Entry<Integer, Double> entry : widths.entrySet()) {
      double width = Math.min(cap, entry.getValue()) + Math.min(48, spare / widths.size());
      columns.add(new Place(entry.getKey(), x, width));
      x += width + GAP;
    }
    return columns;
  }

  private static double total(Map<Integer, Double> widths, double cap) {
    return widths.values().stream().mapToDouble(width -> Math.min(cap, width)).sum();
  }
}
