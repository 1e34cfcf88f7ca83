package cachescope.diagram.tables;

import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.system.model.Table;
import java.util.List;
import java.util.Map;

/**
 * Every table that the run uses, with its real rows. The users take the top, as they are widest.
 */
public final class TablesPicture implements Picture {
  private static final double GAP = 14;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    StatusLine.draw(still, area.takeTop(StatusLine.HEIGHT), sketch);
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropTop(StatusLine.HEIGHT + 10).dropBottom(CaptionBar.HEIGHT + GAP);
    Map<Table, Integer> most = still.trace().extent().rows();
    List<Table> others =
        most.keySet().stream().filter(table -> !table.equals(Table.USERS)).toList();
    int columns = Math.min(2, others.size());
    int bands = (others.size() + 1) / 2;
    double wanted =
        Panel.height(Math.max(2, most.getOrDefault(Table.USERS, 0))) + TableRows.COLUMN_NAMES;
    double height =
        others.isEmpty()
            ? room.height()
            : Math.min(wanted, (room.height() - bands * GAP) / (bands + 1));
    table(still, Table.USERS, room.takeTop(height), sketch);
    for (int i = 0; i < others.size(); i++) {
      Rect band = room.dropTop(height + GAP).row(i / 2, bands, GAP);
      table(still, others.get(i), band.column(i % 2, columns, GAP), sketch);
    }
  }

  private static void table(Still still, Table table, Rect area, Sketch sketch) {
    int rows = still.state().rows(table).size();
    String detail = still.trace().engine().title() + " · " + trn(rows, "{0} row", "{0} rows");
    Sketch own = sketch.part("table " + table.sqlName());
    new TableRows(still, table, true).draw(Panel.frame(table.sqlName(), detail, area, own), own);
  }
}
