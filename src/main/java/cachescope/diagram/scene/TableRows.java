package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.sim.RowId;
import cachescope.sim.cluster.Hop;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of one table under their column names, with the latest change marked. */
public final class TableRows {
  public static final double COLUMN_NAMES = 24;
  private static final double GAP = 20;
  private static final double TAG_ROOM = 96;
  private static final Pattern CONDITION = Pattern.compile("WHERE (\\w+) = \\?");

  private record Item(Row row, Tag tag) {}

  /** Every query of the services picks its rows by one column. */
  private record Condition(int column, String wanted) {}

  private record Column(int index, double x, double width) {}

  private final Still still;
  private final Table table;
  private final boolean whole;
  private final NavigableMap<Row, Row> rows;
  private final Set<String> named;

  /** {@code whole} asks for every column and for timestamps with their dates. */
  public TableRows(Still still, Table table, boolean whole) {
    this.still = still;
    this.table = table;
    this.whole = whole;
    rows = still.state().rows(table);
    named =
        still.state().cards().stream()
            .flatMap(card -> Stream.of(card.actor().title().split(" ", 4)))
            .collect(Collectors.toSet());
  }

  /** Draws the rows, and returns the area of the one that this step is about. */
  public Optional<Rect> draw(Rect room, Sketch sketch) {
    Sketch own = sketch.part(table.sqlName());
    NavigableMap<Row, Item> items = items((int) (room.height() / Panel.PITCH) + 1);
    int total =
        rows.size() + (int) items.keySet().stream().filter(key -> !rows.containsKey(key)).count();
    List<Panel.Slot<Item>> slots =
        Panel.place(
            List.copyOf(items.values()),
            total,
            this::weight,
            room.dropTop(COLUMN_NAMES),
            own.late());
    Rect names = room.takeTop(COLUMN_NAMES - 4).inset(12, 0).moved(0, -2);
    List<Column> columns = columns(slots, names, own.measure());
    for (Column column : columns) {
      String name = table.columns().get(column.index());
      own.text(name, name, TextStyle.SMALL, Ink.MUTED, cell(column, names), Align.LEFT);
    }
    if (slots.isEmpty()) {
      Panel.empty(tr("no rows"), room.dropTop(COLUMN_NAMES), own.late());
    }
    for (Panel.Slot<Item> slot : slots) {
      Item item = slot.item();
      Sketch row = own.late().part(table.keyOf(item.row()).encode().text());
      Rect inside = item.tag().draw(slot.area(), row);
      for (Column column : columns) {
        Excerpt text =
            new Excerpt(shown(item.row(), column.index()), item.row().cell(column.index()));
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

  private static Rect cell(Column column, Rect row) {
    return row.from(column.x()).upTo(Math.min(row.right(), column.x() + column.width()));
  }

  /** When not all rows fit, those that the step or its requests are about stay. */
  private int weight(Item item) {
    return item.tag().loud()
        ? 3
        : table.equals(Table.USERS) && named.contains(item.row().cell(0))
            ? 2
            : item.tag().word().isEmpty() ? 0 : 1;
  }

  /** The first rows, and those that could displace them, so a long table costs no more to draw. */
  private NavigableMap<Row, Item> items(int most) {
    NavigableMap<Row, Item> items = new TreeMap<>(State.KEY_ORDER);
    Optional<Sql> query = still.operation(Operation.Read.class).map(Operation.Read::query);
    Stream<Row> users =
        table.equals(Table.USERS)
            ? named.stream().flatMap(id -> matching(0, id, 1).stream())
            : Stream.empty();
    Stream<Row> unsettled =
        still.state().uncommitted().stream()
            .map(Change.Uncommitted::change)
            .filter(write -> write.table().equals(table))
            .flatMap(write -> Stream.ofNullable(rows.get(table.keyOf(write.row()))));
    Optional<Condition> condition = query.flatMap(this::condition);
    Stream.of(
            rows.values().stream().limit(most),
            users,
            unsettled,
            condition.stream().flatMap(it -> matching(it.column(), it.wanted(), most).stream()))
        .forEach(some -> some.forEach(row -> items.put(table.keyOf(row), new Item(row, Tag.NONE))));
    List<Change.InTable> now =
        still.step().map(step -> step.changes(Change.InTable.class)).orElse(List.of());
    for (Change.InTable write : still.state().latestWrites()) {
      boolean loud = now.contains(write);
      if (write.table().equals(table) && (loud || whole || write.after().isPresent())) {
        Tag tag = new Tag(news(write), Hue.AMBER, loud, write.after().isEmpty());
        items.put(table.keyOf(write.row()), new Item(write.row(), tag));
      }
    }
    for (Change.Uncommitted pending : still.state().uncommitted()) {
      if (pending.change().table().equals(table)) {
        boolean loud = still.step().filter(step -> step.changes().contains(pending)).isPresent();
        items.compute(
            table.keyOf(pending.change().row()),
            (key, old) ->
                new Item(
                    pending.change().before().isEmpty() || old == null
                        ? pending.change().row()
                        : old.row(),
                    new Tag(
                        intent(pending.change()),
                        Hue.PURPLE,
                        loud,
                        pending.change().before().isEmpty())));
      }
    }
    condition.ifPresent(it -> markRead(it, items));
    return items;
  }

  private Optional<Condition> condition(Sql query) {
    Matcher where = CONDITION.matcher(query.text());
    return query.table().equals(table) && where.find()
        ? Optional.of(
            new Condition(
                table.columns().indexOf(where.group(1)), query.parameters().get(0).toString()))
        : Optional.empty();
  }

  /** The first few rows with this cell. Rows are in the order of their first column. */
  private List<Row> matching(int column, String wanted, int most) {
    Collection<Row> range =
        column == 0 ? rows.tailMap(new Row(List.of(wanted))).values() : rows.values();
    List<Row> found = new ArrayList<>();
    for (Row row : range) {
      boolean matches = row.cell(column).equals(wanted);
      if (found.size() == most || (column == 0 && !matches)) {
        break;
      }
      if (matches) {
        found.add(row);
      }
    }
    return found;
  }

  private void markRead(Condition condition, Map<Row, Item> items) {
    items.replaceAll(
        (key, item) ->
            !item.tag().ghost()
                    && item.row().cell(condition.column()).equals(condition.wanted())
                    && wasAnswer(key, item.row())
                ? new Item(
                    item.row(),
                    Tag.loud(
                        item.tag().hue() == Hue.PURPLE
                            ? tr("read · {0}", item.tag().word())
                            : tr("read"),
                        still.hue()))
                : item);
  }

  /** A replica that lags answers with its own old copy, which is not the row shown here. */
  private boolean wasAnswer(Row key, Row row) {
    return still
        .state()
        .cluster()
        .map(
            cluster ->
                Hop.of(still.step().orElseThrow()).stream()
                    .anyMatch(
                        hop -> row.equals(cluster.rows(hop.machine()).get(new RowId(table, key)))))
        .orElse(true);
  }

  private static String news(Change.InTable write) {
    if (write.before().isEmpty() || write.after().isEmpty()) {
      return write.before().isEmpty() ? tr("new") : tr("deleted");
    }
    String old = differing(write.before().get(), write.after().get());
    return old.isEmpty() ? tr("changed") : tr("was {0}", old);
  }

  private static String intent(Change.InTable write) {
    if (write.before().isEmpty() || write.after().isEmpty()) {
      return write.before().isEmpty() ? tr("uncommitted") : tr("delete pending");
    }
    return tr("{0} uncommitted", differing(write.after().get(), write.before().get()));
  }

  /** The first cell of a row that another version of it does not share. */
  private static String differing(Row row, Row other) {
    return IntStream.range(0, row.cells().size())
        .filter(index -> !row.cell(index).equals(other.cell(index)))
        .mapToObj(index -> Phrases.brief(row.cell(index)))
        .findFirst()
        .orElse("");
  }

  private String shown(Row row, int column) {
    String cell = row.cell(column);
    boolean timestamp = table.columns().get(column).endsWith("_at");
    return timestamp && !whole ? StatusLine.time(cell) : Phrases.brief(cell);
  }

  /** Columns take the width that they need. The widest are squeezed until all fit. */
  private List<Column> columns(List<Panel.Slot<Item>> slots, Rect room, TextMeasure measure) {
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
          || !table.equals(Table.USERS)
          || index < 2
          || (cells > 0 && !name.equals("username"))) {
        widths.put(index, Math.max(cells, measure.width(name, TextStyle.SMALL)));
      }
    }
    int last = table.columns().size() - 1;
    if (!whole
        && (table.equals(Table.USERS) || table.equals(Table.SESSIONS))
        && total(widths, room.width()) + GAP * widths.size() + TAG_ROOM / 2 > room.width()) {
      // A hash or an expiry that is cut to a few characters says nothing, and squeezes the rest.
      widths.remove(last);
    }
    double free = room.width() - GAP * (widths.size() - 1);
    double cap = free - TAG_ROOM;
    while (cap > 150 && total(widths, cap) > free - TAG_ROOM) {
      cap -= 4;
    }
    while (total(widths, cap) > free && cap > 4) {
      cap -= 4;
    }
    double spare = Math.max(0, free - 2 * TAG_ROOM - total(widths, cap));
    List<Column> columns = new ArrayList<>();
    double x = room.x();
    for (Map.Entry<Integer, Double> entry : widths.entrySet()) {
      double width = Math.min(cap, entry.getValue()) + Math.min(48, spare / widths.size());
      columns.add(new Column(entry.getKey(), x, width));
      x += width + GAP;
    }
    return columns;
  }

  private static double total(Map<Integer, Double> widths, double cap) {
    return widths.values().stream().mapToDouble(width -> Math.min(cap, width)).sum();
  }
}
