package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table that the story is at, or two of own code's. The Tables view has them all. */
final class DatabasePanel {
  /** How far to look for a moment that touches a table, so that a frame's cost is bounded. */
  private static final int REACH = 200;

  private static final double GAP = 8;

  /** With room for one row, and a count of the others. */
  private static final double LEAST = Panel.height(1) + TableRows.COLUMN_NAMES + 18;

  private DatabasePanel() {}

  /** Draws the panel, and returns the area of the row that this step is about. */
  static Optional<Rect> draw(Still still, Rect area, Sketch sketch) {
    List<SqlTable> tables = tables(still);
    boolean both = tables.size() > 1 && area.height() >= 2 * LEAST + GAP;
    List<SqlTable> shown = both ? tables.stream().sorted().toList() : tables.subList(0, 1);
    Optional<Rect> focus = Optional.empty();
    for (int i = 0; i < shown.size(); i++) {
      SqlTable table = shown.get(i);
      Rect box = area.row(i, shown.size(), GAP);
      Sketch own = sketch.part("panel" + i);
      String detail = still.trace().engine().title() + " · " + table.sqlName();
      Optional<Rect> row =
          new TableRows(still, table, false)
              .draw(Panel.frame(tr("Database"), detail, box, own), own);
      if (table.equals(tables.get(0))) {
        focus = both ? row.or(() -> Optional.of(box)) : row;
      }
    }
    return focus;
  }

  /** The table that was touched last, or else will be first; and any other that its race uses. */
  static List<SqlTable> tables(Still still) {
    List<Moment> moments = still.trace().moments();
    int position = still.position();
    List<Moment> near =
        IntStream.concat(
                IntStream.range(0, Math.min(position, REACH)).map(back -> position - 1 - back),
                IntStream.range(position, Math.min(moments.size(), position + REACH)))
            .mapToObj(moments::get)
            .toList();
    List<Actor> actors =
        still.state().cards().stream().map(Card::actor).filter(Actor::own).toList();
    List<SqlTable> own =
        near.stream()
            .filter(
                moment ->
                    moment.event() instanceof Event.OfCall step && actors.contains(step.actor()))
            .flatMap(DatabasePanel::touched)
            .distinct()
            .limit(2)
            .toList();
    Optional<SqlTable> first =
        still.step().stream()
            .flatMap(DatabasePanel::touched)
            .findFirst()
            .or(() -> own.stream().findFirst())
            .or(
                () ->
                    near.stream()
                        .flatMap(DatabasePanel::touched)
                        .filter(still.tables()::contains)
                        .findFirst())
            .or(() -> still.tables().stream().findFirst());
    return Stream.concat(Stream.of(first.orElse(SqlTable.USERS)), own.stream())
        .distinct()
        .limit(2)
        .toList();
  }

  private static Stream<SqlTable> touched(Moment moment) {
    if (moment.event() instanceof Event.OfCall step
        && step.call().operation() instanceof Operation.OnDatabase operation
        && !operation.tables().isEmpty()) {
      return operation.tables().stream();
    }
    return moment.changes(Change.InTable.class).stream().map(Change.InTable::sqlTable);
  }
}
