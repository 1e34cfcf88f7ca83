package cachescope.sim.history;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Reply;
import cachescope.system.model.Profile;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Optional;

/**
 * A request's step, as its client sees it.
 *
 * @param reply present if the step was its last
 * @param failed whether a fault ended it
 */
public record Deed(String who, Intent intent, Optional<Reply> reply, boolean failed) {
  /**
   * A registration, or a lesson's own code, tells whom it writes only by the row that it writes.
   */
  public static Optional<Deed> of(
      String who,
      Optional<Intent> intent,
      Optional<Reply> reply,
      boolean failed,
      List<Change> changes) {
    return intent.or(() -> registration(changes)).map(it -> new Deed(who, it, reply, failed));
  }

  /** A name that was put in the table without a request. */
  public static Deed given(long id, String name) {
    return new Deed("", naming(id, name), Optional.of(Reply.OK), false);
  }

  private static Optional<Intent> registration(List<Change> changes) {
    for (Change change : changes) {
      if (change instanceof Change.InTable it && it.sqlTable().equals(SqlTable.USERS)) {
        return Optional.of(
            naming(
                Long.parseLong(it.row().cell(0)),
                it.after().map(row -> row.cell(1)).orElse(Subject.ABSENT)));
      }
    }
    return Optional.empty();
  }

  private static Intent naming(long id, String name) {
    return Intent.write(new Subject.Field(id, Profile.Field.NAME), name);
  }
}
