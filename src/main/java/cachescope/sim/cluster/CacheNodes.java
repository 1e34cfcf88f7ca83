package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.sim.trace.Address;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Entries;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cache's nodes, and the caches in the app servers. The client picks a key's node on the ring,
 * and walks on past one that is down. Nodes never talk to each other, so no entry ever moves.
 *
 * <p>The trace also has the view from outside: just the entries that a get would find. Until the
 * machines are first changed, that is the one node itself.
 */
public final class CacheNodes implements Entries {
  private final Directory directory;
  private final Consumer<ClusterChange> machineChanges;
  private final Consumer<CacheChange> viewChanges;
  private final Map<String, Memory> memories = new LinkedHashMap<>();
  private @Nullable MemoryCache view;
  private Policy policy = State.FIRST_POLICY;
  private int capacity = State.FIRST_CAPACITY;

  /** All that the caches hold, as a value. The view follows from it. */
  record Image(Map<String, Memory.Image> memories, Policy policy, int capacity, boolean viewed) {}

  CacheNodes(
      Directory directory,
      Consumer<ClusterChange> machineChanges,
      Consumer<CacheChange> viewChanges) {
    this.directory = directory;
    this.machineChanges = machineChanges;
    this.viewChanges = viewChanges;
    memories.put(
        Topology.FIRST_CACHE, new Memory(Topology.FIRST_CACHE, policy, capacity, this::heard));
  }

  /** The entries that a get would find. Only look at them. */
  public MemoryCache view() {
    return view == null ? memory(Topology.FIRST_CACHE).cache() : view;
  }

  /** The memory of each cache node and app server. */
  public Collection<Memory> memories() {
    return Collections.unmodifiableCollection(memories.values());
  }

  /** The memory that a call on this key goes to, unless its machine is down. */
  public Optional<Memory> locate(String key, Address address) {
    return address.isRouted()
        ? directory.topology().cacheFor(key).map(this::memory)
        : Optional.of(named(address))
            .filter(it -> address.local() || directory.topology().machine(it.machine()).up());
  }

  /** The memory that an address names, even if its machine is down. */
  public Memory named(Address address) {
    Topology topology = directory.topology();
    return memory(
        address.local()
            ? topology.server(address.machine())
            : Choices.pick(
                tr("cache node"), address.machine(), topology.caches().nodes(), it -> it));
  }

  /** Notes the way to a key's node, and tells whether any node is up. */
  public boolean visit(String key, boolean reads) {
    return visit(key, Address.ROUTED, reads).isPresent();
  }

  /** As {@link #locate}, and notes the way there. */
  public Optional<Memory> visit(String key, Address address, boolean reads) {
    Optional<Memory> found = locate(key, address);
    Hop.Kind kind = reads ? Hop.Kind.READ : Hop.Kind.WRITE;
    if (address.isRouted()) {
      directory
          .topology()
          .cacheWalk(key)
          .forEach(
              node ->
                  machineChanges.accept(
                      new Hop(node.name(), key, node.up() ? kind : Hop.Kind.DOWN)));
    } else {
      machineChanges.accept(
          new Hop(named(address).machine(), key, found.isPresent() ? kind : Hop.Kind.DOWN));
    }
    return found;
  }

  /** Stores an entry in one memory. */
  public void set(Memory memory, String key, Item item, Instant now) {
    memory.cache().set(key, item, now);
    if (view != null && serves(memory, key) && memory.cache().peek(key).isPresent()) {
      // Only now, when the node's victim has left the view and made room.
      view.set(key, item);
    }
  }

  @Override
  public Optional<Item> get(String key) {
    return locate(key, Address.ROUTED).flatMap(node -> node.cache().get(key));
  }

  @Override
  public void set(String key, Item item, Instant now) {
    locate(key, Address.ROUTED).ifPresent(node -> set(node, key, item, now));
  }

  @Override
  public boolean delete(String key) {
    return locate(key, Address.ROUTED).filter(node -> node.cache().delete(key)).isPresent();
  }

  @Override
  public boolean expireNow(String key) {
    return locate(key, Address.ROUTED).filter(node -> node.cache().expireNow(key)).isPresent();
  }

  @Override
  public void expire(Instant now) {
    memories.values().forEach(memory -> memory.cache().expire(now));
  }

  /** Empties every node. The app servers keep what they hold. */
  @Override
  public void clear() {
    nodes().forEach(node -> node.cache().clear());
    if (view != null) {
      view.clear();
    }
  }

  /** Whether any node, up or down, holds an entry. */
  public boolean holdsAny() {
    return nodes().anyMatch(node -> node.cache().size() > 0);
  }

  @Override
  public void configure(Policy newPolicy, int newCapacity) {
    policy = newPolicy;
    capacity = newCapacity;
    nodes().forEach(node -> node.cache().configure(policy, capacity));
    refresh();
  }

  /** Of one node. */
  @Override
  public int capacity() {
    return capacity;
  }

  boolean isViewed() {
    return view != null;
  }

  /** From now on the view is a cache of its own. */
  void separateView() {
    view = view().copy(viewChanges);
  }

  /** The same, where the view and the one node start as this cache. */
  void adopt(MemoryCache cache) {
    memory(Topology.FIRST_CACHE).copy(cache);
    policy = cache.policy();
    capacity = cache.capacity();
    view = cache;
  }

  void empty(String node) {
    memory(node).cache().clear();
  }

  /** Starts and stops nodes and app servers to match the topology. */
  void provision() {
    Topology topology = directory.topology();
    memories.keySet().retainAll(topology.names());
    for (String name : topology.caches().nodes()) {
      if (!memories.containsKey(name)) {
        memories.put(name, new Memory(name, policy, capacity, this::heard));
        heard(memory(name), new CacheChange.Configured(policy, capacity));
      }
    }
    for (String name : topology.servers()) {
      memories.computeIfAbsent(
          name, it -> new Memory(it, State.FIRST_POLICY, State.FIRST_CAPACITY, this::heard));
    }
    refresh();
  }

  Image image() {
    Map<String, Memory.Image> images = new HashMap<>();
    memories.forEach((name, memory) -> images.put(name, memory.image()));
    return new Image(Map.copyOf(images), policy, capacity, view != null);
  }

  /** {@code rerouted} tells whether the topology has just been put back too. */
  void restore(Image image, boolean rerouted) {
    policy = image.policy();
    capacity = image.capacity();
    boolean changed = rerouted || image.viewed() != isViewed();
    memories.keySet().retainAll(image.memories().keySet());
    for (Map.Entry<String, Memory.Image> it : image.memories().entrySet()) {
      changed |=
          memories
              .computeIfAbsent(it.getKey(), name -> new Memory(name, policy, capacity, this::heard))
              .restore(it.getValue());
    }
    if (changed) {
      view = image.viewed() ? new MemoryCache(policy, capacity, viewChanges) : null;
      refresh();
    }
  }

  private void refresh() {
    MemoryCache seen = view;
    if (seen == null) {
      return;
    }
    Map<String, Item> reachable = new LinkedHashMap<>();
    memories
        .values()
        .forEach(
            node ->
                node.cache().keys().stream()
                    .filter(key -> serves(node, key))
                    .forEach(key -> reachable.put(key, node.cache().peek(key).orElseThrow())));
    seen.keys().stream()
        .filter(key -> !reachable.containsKey(key))
        .forEach(key -> seen.remove(new CacheChange.OutOfReach(key)));
    long live = directory.topology().all(Machine.Role.CACHE).stream().filter(Machine::up).count();
    int room = capacity * (int) Math.max(1, live);
    if (room != seen.capacity() || policy != seen.policy()) {
      seen.configure(policy, room);
    }
    reachable.forEach(
        (key, item) -> {
          if (!seen.peek(key).equals(Optional.of(item))) {
            seen.set(key, item);
          }
        });
  }

  private void heard(Memory memory, CacheChange change) {
    if (view == null) {
      viewChanges.accept(change);
      return;
    }
    machineChanges.accept(new ClusterChange.Cached(memory.machine(), change));
    if (change instanceof CacheChange.Keyed keyed && serves(memory, keyed.key())) {
      if (change instanceof CacheChange.Used) {
        view.get(keyed.key());
      } else if (!(change instanceof CacheChange.Stored)) {
        view.remove(keyed);
      }
    }
  }

  private boolean serves(Memory memory, String key) {
    return directory.topology().cacheFor(key).equals(Optional.of(memory.machine()));
  }

  private Stream<Memory> nodes() {
    return memories.values().stream()
        .filter(it -> !directory.topology().servers().contains(it.machine()));
  }

  private Memory memory(String machine) {
    return requireNonNull(memories.get(machine));
  }
}
