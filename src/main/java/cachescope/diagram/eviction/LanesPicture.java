package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.lesson.command.Durations;
import cachescope.sim.lanes.LaneState;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Each policy's keys in a row, next victim first, with what has just left and why. */
public final class LanesPicture implements Picture {
  private static final double ALONE = 220;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Board.draw(
        shot, area, sketch, (board, room) -> lanes(board, Strip.draw(board, room, sketch), sketch));
  }

  /** A lane on its own leaves room for its history. */
  private static void lanes(Board board, Rect room, Sketch sketch) {
    boolean alone = board.lanes().size() == 1;
    for (int i = 0; i < board.lanes().size(); i++) {
      LaneState lane = board.lanes().get(i);
      Rect place = alone ? room.takeTop(ALONE) : board.place(i, room);
      lane(new LaneTiles(board, lane, sketch.part("lane " + lane.id())), place);
    }
    if (alone) {
      new SlotTable(board, room.dropTop(ALONE + 2 * Board.GAP), sketch).draw();
    }
  }

  private static void lane(LaneTiles tiles, Rect area) {
    LaneState lane = tiles.lane;
    Rect room = tiles.board.frame(lane, Wording.fill(lane), area, tiles.sketch);
    boolean narrow = area.width() < 1000;
    Rect line = room.takeBottom(area.height() < 160 ? 28 : 40);
    Rect row = room.dropBottom(line.height());
    row = row.inset(0, Math.max(0, row.height() - 130) / 2);
    Rect out = row.takeLeft(tiles.leastWidth(narrow ? 84 : 130));
    Rect kept = row.from(out.right() + (narrow ? 34 : 64));
    Shelf shelf =
        new Shelf(kept, lane.capacity(), tiles.leastWidth(narrow ? 86 : 112), 400, narrow ? 8 : 12);
    tiles.free(shelf, tiles.row("row", lane.order(), shelf, 0, key -> notes(tiles, key)).size());
    tiles.departed(out, OptionalDouble.of(kept.x()));
    String reason = tiles.reason();
    Ink ink = tiles.latest.isPresent() ? Ink.TEXT : Ink.MUTED;
    TextStyle style = narrow ? TextStyle.SMALL : TextStyle.BODY;
    tiles.sketch.part(reason).text("reason", reason, style, ink, line, Align.LEFT);
  }

  /** An entry of the user system also has a value, and may have a time to live. */
  private static List<String> notes(LaneTiles tiles, String key) {
    List<String> notes = new ArrayList<>(List.of(tiles.note(key)));
    tiles
        .board
        .own()
        .ifPresent(
            state -> {
              Item item = state.cache().peek(key).orElseThrow();
              String value = Phrases.value(key, item.value());
              notes.add(state.isStale(key) ? tr("! stale: {0}", value) : "= " + value);
              if (!item.expiresAt().equals(Expiry.NEVER)) {
                notes.add(
                    tr(
                        "{0} left",
                        Durations.brief(Duration.between(state.now(), item.expiresAt()))));
              }
            });
    return notes;
  }
}
