package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.system.model.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one table that the story is at. The Tables view has them all. */
final class DatabasePanel {
  /** How far to look for a moment that touches a table, so that a frame's cost is bounded. */
  private static final int REACH = 200;

  private DatabasePanel() {}

  /** Draws the panel, and returns the area of the row that this step is about. */
  static Optional<Rect> draw(Still still, Rect area, Sketch sketch) {
    Table table = table(still);
    String detail = still.trace().engine().title() + " · " + table.sqlName();
    return new TableRows(still, table, false)
        .draw(Panel.frame(tr("Database"), detail, area, sketch), sketch);
  }

  /** The table that was touched last, or else the one that will be touched first. */
  private static Table table(Still still) {
    List<Moment> moments = still.trace().moments();
    int position = still.position();
    return IntStream.concat(
            IntStream.range(0, Math.min(position, REACH)).map(back -> position - 1 - back),
            IntStream.range(position, Math.min(moments.size(), position + REACH)))
        .mapToObj(moments::get)
        .flatMap(DatabasePanel::touched)
        .findFirst()
        .or(() -> still.trace().extent().rows().keySet().stream().findFirst())
        .orElse(Table.USERS);
  }

  private static Stream<Table> touched(Moment moment) {
    if (moment.event() instanceof Event.OfCall step
        && step.call().operation() instanceof Operation.OnDatabase operation
        && !operation.tables().isEmpty()) {
      return operation.tables().stream();
    }
    return moment.changes(Change.InTable.class).stream().map(Change.InTable::table);
  }
}
