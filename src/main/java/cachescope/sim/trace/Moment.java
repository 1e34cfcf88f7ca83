package cachescope.sim.trace;

import cachescope.sim.cluster.ClusterChange;
import cachescope.system.cache.CacheChange;
import java.util.List;

/**
 * An event and all that it changed.
 *
 * @param steps how many steps there have been, counting this event if it is one
 */
public record Moment(Event event, List<Change> changes, int steps) {
  public <T extends Change> List<T> changes(Class<T> type) {
    return changes.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public <T extends CacheChange> List<T> cacheChanges(Class<T> type) {
    return changes(Change.InCache.class).stream()
        .map(Change.InCache::change)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  public <T extends ClusterChange> List<T> clusterChanges(Class<T> type) {
    return changes(Change.InCluster.class).stream()
        .map(Change.InCluster::change)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }
}
