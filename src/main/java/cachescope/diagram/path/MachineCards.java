package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Cells;
import cachescope.diagram.scene.Still;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.trace.Change;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * A card for each step that the machines could take by themselves, numbered after the requests'.
 */
final class MachineCards {
  private static final double HEIGHT = 38;
  private static final double GAP = 7;
  private static final int MOST_ROWS = 2;
  private static final int MOST_SHOWN = 2 * MOST_ROWS;

  /** A step: who takes it, what it is about, and the commands for it and for all like it. */
  private record Move(String name, String subject, String command, String all) {}

  private final Still still;
  private final List<Move> moves = new ArrayList<>();

  MachineCards(Still still) {
    this.still = still;
    still
        .state()
        .cluster()
        .map(ClusterState::directory)
        .ifPresent(
            directory -> {
              directory
                  .behind()
                  .forEach(
                      replica ->
                          moves.add(delivery(replica.name(), directory.log(replica.name()))));
              if (directory.canMove()) {
                moves.add(
                    new Move(
                        tr("Migration"),
                        trn(directory.keysToMove(), "{0} key to move", "{0} keys to move"),
                        "move",
                        "move all"));
              }
            });
  }

  /** What so many cards take, with the gap above them. */
  static double height(int cards) {
    return Math.min(cards, MOST_ROWS) * (HEIGHT + GAP);
  }

  double height() {
    return height(moves.size());
  }

  /** Draws them at the bottom of an area. */
  void draw(Rect area, boolean live, Sketch sketch) {
    int columns = moves.size() > MOST_ROWS ? 2 : 1;
    int shown = moves.size() > MOST_SHOWN ? MOST_SHOWN - 1 : moves.size();
    IntFunction<Rect> cell =
        i ->
            area.takeBottom(height() - GAP)
                .column(i % columns, columns, GAP)
                .takeTop(HEIGHT)
                .moved(0, (HEIGHT + GAP) * Math.floorDiv(i, columns));
    for (int i = 0; i < shown; i++) {
      Move move = moves.get(i);
      Rect box = cell.apply(i);
      Sketch own = sketch.late().part(move.command());
      OptionalInt number = Cards.number(still.state().cards().size() + i);
      own.box("frame", box, Ink.PAPER, Pen.solid(Ink.PURPLE, 1.5));
      Rect room = RequestCard.key(live ? number : OptionalInt.empty(), box.inset(14, 5), own);
      Rect name = own.text("name", move.name(), TextStyle.HEADING, Ink.PURPLE, room, Align.LEFT);
      own.text(
          "subject",
          move.subject(),
          TextStyle.SMALL,
          Ink.TEXT,
          room.from(name.right() + 10),
          Align.LEFT);
      sketch.hotspot(
          new Hotspot(
              box, Optional.of(move.command()), number, List.of(move.command(), move.all())));
    }
    if (shown < moves.size()) {
      sketch.text(
          "more",
          tr("+ {0} more", moves.size() - shown),
          TextStyle.SMALL,
          Ink.MUTED,
          cell.apply(shown),
          Align.CENTRE);
    }
  }

  /** A write as it travels in a log: "users (1, Grace)". */
  static String words(Change.InTable write) {
    return (write.after().isEmpty() ? "DELETE " : "")
        + write.sqlTable().sqlName()
        + " "
        + Cells.tuple(write.sqlTable(), write.row());
  }

  private static Move delivery(String replica, Collection<Change.InTable> log) {
    String oldest = words(log.iterator().next());
    return new Move(
        replica,
        log.size() == 1
            ? tr("has yet to apply {0}", oldest)
            : tr("has {0} writes to apply, first {1}", log.size(), oldest),
        Words.line("deliver", replica),
        "deliver all");
  }
}
