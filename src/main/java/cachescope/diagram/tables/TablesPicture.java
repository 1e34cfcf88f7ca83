package cachescope.diagram.tables;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.RulingPanel;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.search.Ruling;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every table that the run uses, with its real rows. */
public final class TablesPicture implements Picture {
  private static final double GAP = 14;
  private static final double MORE = 26;

  /** A table with no more columns than this needs only half the width. */
  private static final int NARROW = 4;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    StatusLine.draw(still, area.takeTop(StatusLine.HEIGHT), sketch);
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropTop(StatusLine.HEIGHT + 10).dropBottom(CaptionBar.HEIGHT + GAP);
    if (shot.ruling().isPresent()) {
      Ruling ruling = shot.ruling().get();
      Rect band =
          room.takeBottom(
              Math.min(
                  room.height() * 0.3, RulingPanel.height(ruling, room.width(), sketch.measure())));
      RulingPanel.draw(ruling, band, sketch);
      room = room.dropBottom(band.height() + GAP);
    }
    List<SqlTable> others =
        still.tables().stream().filter(table -> !table.equals(SqlTable.USERS)).toList();
    if (others.stream().allMatch(SqlTable::isBuiltIn)
        && !(shot.ruling().isPresent() && others.size() > 2)) {
      userSystem(still, others, room, sketch);
    } else {
      grid(still, still.tables(), room, sketch);
    }
  }

  /** If not all tables fit, those that the step or the latest write is about stay. */
  private static void grid(Still still, List<SqlTable> tables, Rect area, Sketch sketch) {
    int columns =
        tables.size() > 2
                || (tables.size() == 2
                    && tables.stream().allMatch(it -> it.columns().size() <= NARROW))
            ? 2
            : 1;
    int most =
        columns
            * (int)
                ((area.height() - MORE + GAP) / (Panel.height(2) + TableRows.COLUMN_NAMES + GAP));
    List<SqlTable> touched =
        Stream.concat(
                still.event(Event.OfCall.class).stream()
                    .flatMap(
                        step ->
                            step.call().operation() instanceof Operation.OnDatabase it
                                ? it.tables().stream()
                                : Stream.empty()),
                still.state().latestWrites().stream().map(Change.InTable::sqlTable))
            .toList();
    List<SqlTable> shown =
        Stream.concat(touched.stream(), tables.stream()).distinct().limit(most).sorted().toList();
    Rect room = shown.size() < tables.size() ? area.dropBottom(MORE) : area;
    int bands = (shown.size() + columns - 1) / columns;
    for (int i = 0; i < shown.size(); i++) {
      table(
          still,
          shown.get(i),
          room.row(i / columns, bands, GAP).column(i % columns, columns, GAP),
          sketch);
    }
    if (shown.size() < tables.size()) {
      String names =
          tables.stream()
              .filter(it -> !shown.contains(it))
              .map(SqlTable::sqlName)
              .collect(joining(", "));
      sketch.text(
          "more",
          tr("+ {0} more", tables.size() - shown.size()) + ": " + names,
          TextStyle.SMALL,
          Ink.MUTED,
          area.takeBottom(MORE - 4).inset(18, 0),
          Align.LEFT);
    }
  }

  /** The users take the top, as they are widest. */
  private static void userSystem(Still still, List<SqlTable> others, Rect room, Sketch sketch) {
    Map<SqlTable, Integer> most = still.trace().extent().tableRows();
    int columns = Math.min(2, others.size());
    int bands = (others.size() + 1) / 2;
    double wanted =
        Panel.height(Math.max(2, most.getOrDefault(SqlTable.USERS, 0))) + TableRows.COLUMN_NAMES;
    double height =
        others.isEmpty()
            ? room.height()
            : Math.min(wanted, (room.height() - bands * GAP) / (bands + 1));
    table(still, SqlTable.USERS, room.takeTop(height), sketch);
    for (int i = 0; i < others.size(); i++) {
      Rect band = room.dropTop(height + GAP).row(i / 2, bands, GAP);
      table(still, others.get(i), band.column(i % 2, columns, GAP), sketch);
    }
  }

  private static void table(Still still, SqlTable table, Rect area, Sketch sketch) {
    int rows = still.state().rows(table).size();
    String detail = still.trace().engine().title() + " · " + trn(rows, "{0} row", "{0} rows");
    Sketch own = sketch.part("table " + table.sqlName());
    new TableRows(still, table, true).draw(Panel.frame(table.sqlName(), detail, area, own), own);
  }
}
