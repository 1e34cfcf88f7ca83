package cachescope.lesson;

import cachescope.live.load.OwnCode;
import cachescope.sim.trace.State;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.python.Program;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a lesson has defined and chosen by some point, for a live load to run.
 *
 * @param strategy the one in force
 * @param rows those of every table but the users
 */
public record Authored(
    String file,
    List<Strategy> strategies,
    Strategy strategy,
    Program program,
    Catalogue catalogue,
    Map<SqlTable, List<Row>> rows) {
  public static final Authored NOTHING =
      new Authored(
          "",
          Strategies.BUILT_IN,
          Settings.DEFAULT.strategy(),
          Program.EMPTY,
          Catalogue.BUILT_IN,
          Map.of());

  public static Authored atEnd(Playback playback) {
    return of(playback, playback.statements().size(), playback.trace().moments().size());
  }

  public static Authored at(Playback playback, Stop stop) {
    return stop.ordinal() == playback.stops().size() - 1
        ? atEnd(playback)
        : of(playback, stop.statement(), stop.main().position());
  }

  private static Authored of(Playback playback, int statements, int position) {
    State state = playback.trace().stateAt(position);
    Map<SqlTable, List<Row>> rows = new TreeMap<>();
    state.catalogue().tables().stream()
        .filter(table -> !table.equals(SqlTable.USERS))
        .forEach(table -> rows.put(table, List.copyOf(state.rows(table).values())));
    return new Authored(
        playback.lesson().file(),
        playback.strategies(),
        state.settings().strategy(),
        new Programs(playback).before(statements),
        state.catalogue(),
        rows);
  }

  public OwnCode code(String read, Optional<String> write, Optional<String> fill) {
    return new OwnCode(file, program, catalogue, rows, read, write, fill);
  }
}
