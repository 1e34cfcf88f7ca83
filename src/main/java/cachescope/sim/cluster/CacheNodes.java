package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Entries;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Policy;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A cache of several nodes. The client picks a key's node on the ring, and walks on past one that
 * is down. Nodes never talk to each other, so no entry ever moves. The run's own cache is kept as
 * the view from outside: just the entries that a get would find.
 */
public final class CacheNodes implements Entries {
  private final Directory directory;
  private final Consumer<ClusterChange> changes;
  private final MemoryCache view;
  private final Map<String, MemoryCache> nodes = new LinkedHashMap<>();
  private Policy policy;
  private int capacity;

  CacheNodes(MemoryCache view, Directory directory, Consumer<ClusterChange> changes) {
    this.view = view;
    this.directory = directory;
    this.changes = changes;
    policy = view.policy();
    capacity = view.capacity();
    nodes.put(Topology.FIRST_CACHE, view.copy(change -> heard(Topology.FIRST_CACHE, change)));
  }

  /** Notes the way to a key's node, and tells whether any node is up. */
  public boolean visit(String key, boolean reads) {
    List<Machine> walk = directory.topology().cacheWalk(key);
    Hop.Kind kind = reads ? Hop.Kind.READ : Hop.Kind.WRITE;
    walk.forEach(
        node -> changes.accept(new Hop(node.name(), key, node.up() ? kind : Hop.Kind.DOWN)));
    return walk.stream().anyMatch(Machine::up);
  }

  @Override
  public Optional<Item> get(String key) {
    return nodeFor(key).flatMap(node -> node.get(key));
  }

  @Override
  public void set(String key, Item item, Instant now) {
    nodeFor(key)
        .ifPresent(
            node -> {
              node.set(key, item, now);
              // Only now, when the node's victim has left the view and made room.
              node.peek(key).ifPresent(stored -> view.set(key, stored));
            });
  }

  @Override
  public boolean delete(String key) {
    return nodeFor(key).filter(node -> node.delete(key)).isPresent();
  }

  @Override
  public boolean expireNow(String key) {
    return nodeFor(key).filter(node -> node.expireNow(key)).isPresent();
  }

  @Override
  public void expire(Instant now) {
    nodes.values().forEach(node -> node.expire(now));
  }

  @Override
  public void clear() {
    nodes.values().forEach(MemoryCache::clear);
    view.clear();
  }

  @Override
  public void configure(Policy newPolicy, int newCapacity) {
    policy = newPolicy;
    capacity = newCapacity;
    nodes.values().forEach(node -> node.configure(policy, capacity));
    refresh();
  }

  /** Of one node. */
  @Override
  public int capacity() {
    return capacity;
  }

  void empty(String node) {
    requireNonNull(nodes.get(node)).clear();
  }

  /** Starts and stops nodes to match the topology. */
  void provision() {
    List<String> names = directory.topology().caches().nodes();
    nodes.keySet().retainAll(names);
    for (String name : names) {
      if (!nodes.containsKey(name)) {
        nodes.put(name, new MemoryCache(policy, capacity, change -> heard(name, change)));
        heard(name, new CacheChange.Configured(policy, capacity));
      }
    }
    refresh();
  }

  private void refresh() {
    Map<String, Item> reachable = new LinkedHashMap<>();
    nodes.forEach(
        (name, node) ->
            node.keys().stream()
                .filter(key -> serves(name, key))
                .forEach(key -> reachable.put(key, node.peek(key).orElseThrow())));
    view.keys().stream()
        .filter(key -> !reachable.containsKey(key))
        .forEach(key -> view.remove(new CacheChange.OutOfReach(key)));
    int room =
        capacity
            * (int)
                Math.max(
                    1,
                    directory.topology().all(Machine.Role.CACHE).stream()
                        .filter(Machine::up)
                        .count());
    if (room != view.capacity() || policy != view.policy()) {
      view.configure(policy, room);
    }
    reachable.forEach(
        (key, item) -> {
          if (!view.peek(key).equals(Optional.of(item))) {
            view.set(key, item);
          }
        });
  }

  private void heard(String node, CacheChange change) {
    changes.accept(new ClusterChange.Cached(node, change));
    if (change instanceof CacheChange.Keyed keyed && serves(node, keyed.key())) {
      if (change instanceof CacheChange.Used) {
        view.get(keyed.key());
      } else if (!(change instanceof CacheChange.Stored)) {
        view.remove(keyed);
      }
    }
  }

  private boolean serves(String node, String key) {
    return directory.topology().cacheFor(key).equals(Optional.of(node));
  }

  private Optional<MemoryCache> nodeFor(String key) {
    return directory.topology().cacheFor(key).map(nodes::get);
  }
}
