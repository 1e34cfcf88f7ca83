package cachescope.sim.request;

import cachescope.sim.trace.Held;
import cachescope.sim.trace.Result;
import cachescope.system.model.Row;
import java.util.List;
import java.util.Optional;

/** Works out what one of the user system's requests holds, from what it has been answered. */
final class Holdings {
  private static final String NOTHING = "None";

  private Holdings() {}

  /** A variable that takes what the latest get or query gave, once there has been one. */
  static List<Held> latest(String name, List<Result> log) {
    Optional<String> value = Optional.empty();
    for (Result result : log) {
      if (result instanceof Result.Hit hit) {
        value = Optional.of(Row.decode(hit.value()).map(Holdings::shown).orElse(NOTHING));
      } else if (result instanceof Result.Miss) {
        value = Optional.of(NOTHING);
      } else if (result instanceof Result.Rows found) {
        value = Optional.of(found.rows().stream().findFirst().map(Holdings::shown).orElse(NOTHING));
      }
    }
    return value.map(it -> new Held(name, it)).stream().toList();
  }

  /** The row that a write submits, until a query of its own replaces it. */
  static List<Held> submitted(Row row, List<Result> log) {
    List<Held> reread = latest("row", log.stream().filter(Result.Rows.class::isInstance).toList());
    return reread.isEmpty() ? List.of(new Held("row", shown(row))) : reread;
  }

  /** A variable that gathers the first cells of all that its queries gave. */
  static List<Held> gathered(String name, List<Result> log) {
    List<Result.Rows> answers =
        log.stream().filter(Result.Rows.class::isInstance).map(Result.Rows.class::cast).toList();
    List<String> cells =
        answers.stream().flatMap(it -> it.rows().stream()).map(row -> row.cell(0)).toList();
    return answers.isEmpty() ? List.of() : List.of(new Held(name, cells.toString()));
  }

  private static String shown(Row row) {
    return row.encode().text().replace("\t", ", ").replaceAll("\\p{Cc}", "·");
  }
}
