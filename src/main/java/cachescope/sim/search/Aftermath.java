package cachescope.sim.search;

import cachescope.sim.World;
import cachescope.sim.history.History;
import cachescope.sim.history.Subject;
import cachescope.system.service.Settings;
import java.util.Optional;

/**
 * A run in which nothing more can happen. A write that is still queued is on its way, and so is
 * neither stale nor lost.
 *
 * @param stuck whether requests are left, all of them waiting
 */
record Aftermath(World world, Settings settings, History history, Scope scope, boolean stuck) {
  Optional<String> staleKey() {
    return world.entries().keys().stream()
        .filter(key -> !scope.excuses(key) && !world.isQueued(key))
        .filter(key -> world.contradiction(key, settings).isPresent())
        .findFirst();
  }

  Optional<Subject> lostWrite() {
    return scope.written().stream()
        .filter(subject -> !world.isQueued(subject.key()))
        .filter(subject -> history.isLost(subject, world::read))
        .findFirst();
  }
}
