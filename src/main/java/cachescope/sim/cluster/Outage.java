package cachescope.sim.cluster;

import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What dead databases cost one user.
 *
 * @param unreadable the tables in which the user's rows are out of reach
 * @param readOnly those in which a replica still answers, but nothing can be written
 */
public record Outage(long id, String name, List<Table> unreadable, List<Table> readOnly) {
  /** The users who are affected, by id. Only tables that have rows are counted. */
  public static List<Outage> all(State state) {
    Directory directory = state.cluster().map(ClusterState::directory).orElse(null);
    if (directory == null
        || directory.topology().all(Machine.Role.PRIMARY).stream().allMatch(Machine::up)) {
      return List.of();
    }
    Map<String, List<Partition>> owned = new HashMap<>();
    for (Table table : Table.values()) {
      for (Row row : state.rows(table).values()) {
        owned
            .computeIfAbsent(userOf(table, row), id -> new ArrayList<>())
            .add(Partition.of(table, row));
      }
    }
    List<Outage> outages = new ArrayList<>();
    for (Row user : state.rows(Table.USERS).values()) {
      List<Partition> hit =
          owned.getOrDefault(user.cell(0), List.of()).stream()
              .distinct()
              .filter(it -> !directory.canWrite(it))
              .toList();
      if (!hit.isEmpty()) {
        outages.add(
            new Outage(
                Long.parseLong(user.cell(0)),
                user.cell(1),
                tables(hit, it -> !directory.canRead(it)),
                tables(hit, directory::canRead)));
      }
    }
    return outages;
  }

  private static List<Table> tables(List<Partition> partitions, Predicate<Partition> test) {
    return partitions.stream().filter(test).map(Partition::table).distinct().toList();
  }

  private static String userOf(Table table, Row row) {
    if (table.equals(Table.CELLS)) {
      return row.cell(0).substring(row.cell(0).indexOf(':') + 1);
    }
    return row.cell(table.equals(Table.SESSIONS) ? 1 : 0);
  }
}
