package cachescope.diagram.storage;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.trace.State;
import cachescope.system.model.SqlTable;
import cachescope.system.service.FeedService;
import cachescope.system.service.FriendshipService;

/** Friendships and the news feed, as SQL tables on the left and as wide rows on the right. */
public final class WideColumnPicture implements Picture {
  private static final double GAP = 14;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    Rect sql = room.takeLeft(room.width() * 0.45);
    Rect wide = room.from(sql.right() + 2 * GAP);
    heading("SQL", tr("fixed columns, found by any index"), sql, sketch.part("sql"));
    heading(
        tr("Wide-column"),
        tr("a model of Cassandra's layout, kept in {0}", still.trace().engine().title()),
        wide,
        sketch.part("wide"));
    sql = sql.dropTop(StatusLine.HEIGHT + 10);
    wide = wide.dropTop(StatusLine.HEIGHT + 10);

    table(still, friendships(still.state()), sql.row(0, 2, GAP), sketch);
    table(still, SqlTable.FEED, sql.row(1, 2, GAP), sketch);

    WideRows rows = new WideRows(still, shot.invitesCommand());
    rows.draw(
        tr("Friends"),
        "user_id → friend_id → details",
        key -> key.startsWith(FriendshipService.ROW),
        "befriend 1 2",
        wide.row(0, 2, GAP),
        sketch.part("friends"));
    boolean others =
        rows.keys().stream()
            .anyMatch(
                key -> !key.startsWith(FriendshipService.ROW) && !key.startsWith(FeedService.ROW));
    rows.draw(
        others ? tr("Feed and other rows") : tr("Feed"),
        others ? tr("row key → column key → value") : "owner_id → (created_at, tweet_id) → text",
        key -> !key.startsWith(FriendshipService.ROW),
        "post 1 Hello",
        wide.row(1, 2, GAP),
        sketch.part("feed"));
  }

  /** The SQL table in use or, beside wide rows, the one that has something to compare. */
  private static SqlTable friendships(State state) {
    return switch (state.settings().friends()) {
      case ONE_ROW -> SqlTable.FRIEND_PAIRS;
      case TWO_ROWS -> SqlTable.FRIEND_LINKS;
      case WIDE_COLUMN ->
          state.rows(SqlTable.FRIEND_LINKS).isEmpty()
              ? SqlTable.FRIEND_PAIRS
              : SqlTable.FRIEND_LINKS;
    };
  }

  private static void heading(String title, String detail, Rect column, Sketch sketch) {
    Rect line = column.takeTop(StatusLine.HEIGHT);
    Rect taken = sketch.chip("title", title, TextStyle.SMALL_BOLD, Hue.BLUE, line, Align.LEFT);
    sketch.text(
        "detail", detail, TextStyle.SMALL, Ink.MUTED, line.from(taken.right() + 10), Align.LEFT);
  }

  private static void table(Still still, SqlTable table, Rect area, Sketch sketch) {
    Sketch own = sketch.part("table " + table.sqlName());
    String detail = trn(still.state().rows(table).size(), "{0} row", "{0} rows");
    new TableRows(still, table, false).draw(Panel.frame(table.sqlName(), detail, area, own), own);
  }
}
