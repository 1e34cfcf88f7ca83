package cachescope.sim.search;

import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.request.Request;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Operation;
import java.util.ArrayList;
import java.util.List;

/** What each kind of move could act on, if it is no request's: keys, machines or shards. */
final class Targets {
  private static final List<String> THE_ONE = List.of("");

  private final List<String> keys;
  private final List<String> machines;
  private final List<String> replicated;
  private final List<String> followers;
  private final boolean migrating;

  Targets(List<String> keys, Directory directory) {
    Topology topology = directory.topology();
    this.keys = new ArrayList<>(keys);
    machines = topology.machines().stream().map(Machine::name).toList();
    replicated =
        topology.databases().stream().filter(it -> !topology.replicas(it).isEmpty()).toList();
    // A failover makes a replica of the primary.
    followers =
        topology.machines().stream()
            .filter(it -> replicated.contains(it.shard()))
            .map(Machine::name)
            .toList();
    migrating = directory.misplaced().findAny().isPresent();
  }

  List<String> of(Move.Kind kind) {
    return switch (kind) {
      case FLUSH, WAIT, RESTART -> THE_ONE;
      case MOVE -> migrating ? THE_ONE : List.of();
      case EVICT, EXPIRE -> keys;
      case DELIVER -> followers;
      case KILL, REVIVE -> machines;
      case FAILOVER -> replicated;
      case STEP, FAIL, TIMEOUT, CRASH, ABORT -> throw new IllegalArgumentException(kind.word());
    };
  }

  /** A lesson's own code tells its keys only by using them. */
  void note(Request request, Call call) {
    if (request instanceof OwnRequest
        && call.operation() instanceof Operation.OnCache onCache
        && !call.address().local()
        && !keys.contains(onCache.key())) {
      keys.add(onCache.key());
    }
  }
}
