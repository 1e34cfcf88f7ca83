package cachescope.diagram.narration;

import static cachescope.system.model.Messages.trn;

import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.trace.State;
import java.util.List;
import java.util.Optional;

/** What dead databases cost a lesson's own tables, whose rows belong to no user. */
public final class OwnOutage {
  private OwnOutage() {}

  /** Empty if all their rows can be written. */
  public static Optional<String> sentence(State state) {
    Directory directory = state.cluster().map(ClusterState::directory).orElse(null);
    if (directory == null
        || directory.topology().all(Machine.Role.PRIMARY).stream().allMatch(Machine::up)) {
      return Optional.empty();
    }
    List<Partition> hit =
        state.catalogue().tables().stream()
            .filter(table -> !table.isBuiltIn())
            .flatMap(
                table -> state.rows(table).values().stream().map(row -> Partition.of(table, row)))
            .filter(it -> !directory.canWrite(it))
            .toList();
    if (hit.isEmpty()) {
      return Optional.empty();
    }
    String tables =
        Phrases.listed(hit.stream().map(it -> it.sqlTable().sqlName()).distinct().toList());
    // Code can name a replica, so one that is up counts even if no query is routed to it.
    boolean readable =
        hit.stream()
            .flatMap(it -> directory.holders(it).stream())
            .flatMap(shard -> directory.topology().replicas(shard).stream())
            .anyMatch(Machine::up);
    return Optional.of(
        readable
            ? trn(
                hit.size(),
                "{0} row of {1} cannot be written.",
                "{0} rows of {1} cannot be written.",
                tables)
            : trn(
                hit.size(),
                "{0} row of {1} is out of reach.",
                "{0} rows of {1} are out of reach.",
                tables));
  }
}
