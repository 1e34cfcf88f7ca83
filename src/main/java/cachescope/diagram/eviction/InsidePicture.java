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
import cachescope.sim.lanes.LaneState;
import cachescope.system.eviction.Structure;

/** The data structure that each policy really keeps. */
public final class InsidePicture implements Picture {
  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Board.draw(
        shot, area, sketch, (board, room) -> lanes(board, Strip.draw(board, room, sketch), sketch));
  }

  private static void lanes(Board board, Rect room, Sketch sketch) {
    for (int i = 0; i < board.lanes().size(); i++) {
      LaneState lane = board.lanes().get(i);
      LaneTiles tiles = new LaneTiles(board, lane, sketch.part("lane " + lane.id()));
      Rect place = board.place(i, room);
      boolean roomy = place.height() > 260;
      String brief =
          tiles.departures().stream()
              .map(gone -> Phrases.key(gone.key()) + " " + gone.cause().title())
              .findFirst()
              .orElse(Wording.fill(lane));
      String subtitle = roomy ? Wording.fill(lane) : place.width() > 1000 ? tiles.reason() : brief;
      Rect body = board.frame(lane, subtitle, place, tiles.sketch).dropBottom(4);
      if (roomy) {
        String reason = tiles.reason();
        tiles
            .sketch
            .part(reason)
            .text("reason", reason, TextStyle.BODY, Ink.TEXT, body.takeBottom(32), Align.LEFT);
        body = body.dropBottom(38);
      }
      structure(tiles, body);
    }
  }

  private static void structure(LaneTiles tiles, Rect body) {
    Structure<String> structure = tiles.lane.structure();
    Queues queues = new Queues(tiles, body);
    if (structure instanceof Structure.Lru<String> || structure instanceof Structure.Mru<String>) {
      new LinkedListInside(tiles, body).draw();
    } else if (structure instanceof Structure.Fifo<String> it) {
      queues.single(it.queue(), tr("head: leaves first"), tr("tail: newcomers join"));
    } else if (structure instanceof Structure.Opt<String>) {
      queues.single(tiles.lane.order(), tr("needed last"), tr("needed soonest"));
    } else if (structure instanceof Structure.Lfu<String> it) {
      queues.buckets(it.buckets());
    } else if (structure instanceof Structure.Clock<String> it) {
      queues.swept(
          it.slots(),
          it.hand(),
          tr("a ring: a newcomer takes its victim's slot, and the hand goes round"));
    } else if (structure instanceof Structure.Sieve<String> it) {
      queues.swept(
          it.queue(),
          it.hand(),
          tr("a queue: a newcomer joins at the right, and the hand goes round"));
    } else if (structure instanceof Structure.Arc<String> it) {
      queues.arc(it);
    } else if (structure instanceof Structure.S3Fifo<String> it) {
      queues.s3fifo(it);
    }
  }
}
