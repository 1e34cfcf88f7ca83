package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.system.model.SqlTable;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that a router knows: the topology, what is out of place, and who is behind. */
public final class Directory {
  private final NavigableMap<Partition, Transfer> transfers = new TreeMap<>();
  private final Map<String, Deque<Change.InTable>> logs = new HashMap<>();
  private final Set<String> ahead = new HashSet<>();
  private Topology topology = Topology.SINGLE;

  /** All that a directory holds, as a value. */
  record Image(
      Topology topology,
      Map<Partition, Transfer> transfers,
      Map<String, List<Change.InTable>> logs,
      Set<String> ahead) {}

  Directory() {}

  Image image() {
    Map<String, List<Change.InTable>> waiting = new HashMap<>();
    logs.forEach((machine, log) -> waiting.put(machine, List.copyOf(log)));
    waiting.values().removeIf(List::isEmpty);
    return new Image(topology, Map.copyOf(transfers), Map.copyOf(waiting), Set.copyOf(ahead));
  }

  void restore(Image image) {
    topology = image.topology();
    transfers.clear();
    transfers.putAll(image.transfers());
    logs.clear();
    image.logs().forEach((machine, log) -> logs.put(machine, new ArrayDeque<>(log)));
    ahead.clear();
    ahead.addAll(image.ahead());
  }

  Directory copy() {
    Directory copy = new Directory();
    copy.transfers.putAll(transfers);
    logs.forEach((machine, log) -> copy.logs.put(machine, new ArrayDeque<>(log)));
    copy.ahead.addAll(ahead);
    copy.topology = topology;
    return copy;
  }

  int size() {
    return transfers.size() + logs.values().stream().mapToInt(Deque::size).sum();
  }

  void apply(ClusterChange change) {
    if (change instanceof ClusterChange.Arranged it) {
      topology = it.topology();
      List<String> names = topology.machines().stream().map(Machine::name).toList();
      logs.keySet().retainAll(names);
      ahead.retainAll(names);
    } else if (change instanceof ClusterChange.Logged it) {
      logs.computeIfAbsent(it.machine(), machine -> new ArrayDeque<>()).add(it.change());
    } else if (change instanceof ClusterChange.Trimmed it) {
      Deque<Change.InTable> log = logs.getOrDefault(it.machine(), new ArrayDeque<>());
      IntStream.range(0, it.oldest()).forEach(count -> log.removeFirst());
      IntStream.range(0, it.newest()).forEach(count -> log.removeLast());
    } else if (change instanceof ClusterChange.Transferred it) {
      transfers.compute(it.partition(), (partition, old) -> it.transfer().orElse(null));
    } else if (change instanceof ClusterChange.Forsaken it) {
      ahead.remove(it.machine());
      if (it.ahead()) {
        ahead.add(it.machine());
      }
    }
  }

  public Topology topology() {
    return topology;
  }

  /** The writes that a machine has yet to apply, oldest first. */
  public Collection<Change.InTable> log(String machine) {
    return Collections.unmodifiableCollection(logs.getOrDefault(machine, new ArrayDeque<>()));
  }

  /** The replicas that a log can reach: they are up, and so are their primaries. */
  public List<Machine> receivers() {
    return topology.all(Machine.Role.REPLICA).stream()
        .filter(it -> it.up() && isUp(it.shard()))
        .toList();
  }

  /** Those of them that have a write to apply, which is a step that each could take now. */
  public List<Machine> behind() {
    return logs.isEmpty()
        ? List.of()
        : receivers().stream().filter(it -> !log(it.name()).isEmpty()).toList();
  }

  /** The live replica that would take over from a shard's primary: the one that is least behind. */
  public Optional<Machine> heir(String shard) {
    return topology.replicas(shard).stream()
        .filter(it -> it.up() && !isAhead(it.name()))
        .min(Comparator.comparingInt(it -> log(it.name()).size()));
  }

  /** Whether a shard's primary is down, and a replica could take over. */
  public boolean canFailOver(String shard) {
    return topology.databases().contains(shard) && !isUp(shard) && heir(shard).isPresent();
  }

  /** Whether a key's migration could take a step now. */
  public boolean canMove() {
    return misplaced().anyMatch(it -> obstacle(it).isEmpty());
  }

  /** The dead shard that keeps a partition from moving. */
  Optional<String> obstacle(Partition partition) {
    List<String> holders = holders(partition);
    if (holders.stream().noneMatch(this::isUp)) {
      return Optional.of(holders.get(0));
    }
    List<String> owners = topology.owners(partition);
    boolean anyUp = owners.stream().anyMatch(this::isUp);
    return owners.stream().filter(it -> !isUp(it) && !(anyUp && holders.contains(it))).findFirst();
  }

  /** The shards that may have rows of a table. */
  List<String> shardsOf(SqlTable table) {
    String home = topology.tableHomes().get(table);
    return Stream.concat(
            home == null ? topology.shards().nodes().stream() : Stream.of(home),
            outOfPlace(table).flatMap(transfer -> transfer.holders().stream()))
        .distinct()
        .toList();
  }

  /** Whether each of those shards has all of the table's rows. */
  boolean isWhole(SqlTable table) {
    int shards = shardsOf(table).size();
    return shards == 1
        || (shards == topology.copies()
            && !topology.tableHomes().containsKey(table)
            && outOfPlace(table).findAny().isEmpty());
  }

  Stream<Transfer> outOfPlace(SqlTable table) {
    return transfers.entrySet().stream()
        .filter(it -> it.getKey().sqlTable().equals(table))
        .map(Map.Entry::getValue);
  }

  /** The name of a shard's primary. */
  String primary(String shard) {
    return topology.primary(shard).name();
  }

  /** Whether the machine holds writes that a failover has given up. */
  public boolean isAhead(String machine) {
    return ahead.contains(machine);
  }

  /** The shards that answer for a partition now. */
  public List<String> holders(Partition partition) {
    Transfer transfer = transfers.get(partition);
    return transfer == null ? topology.owners(partition) : transfer.holders();
  }

  /** The partitions that have yet to move to where they belong, in the order in which they will. */
  public Stream<Partition> misplaced() {
    return transfers.keySet().stream().filter(this::isMisplaced);
  }

  /** Whether there is more to say of a partition than that it is where it belongs. */
  public boolean isListed(Partition partition) {
    return transfers.containsKey(partition);
  }

  /** Whether a partition's move has only its switch to go. */
  public boolean isCopied(Partition partition) {
    Transfer transfer = transfers.get(partition);
    return transfer != null
        && topology.owners(partition).stream()
            .allMatch(it -> transfer.holders().contains(it) || transfer.spares().contains(it));
  }

  private boolean isMisplaced(Partition partition) {
    Transfer transfer = transfers.get(partition);
    return transfer != null
        && !Set.copyOf(transfer.holders()).equals(Set.copyOf(topology.owners(partition)));
  }

  /** How many keys have rows that have yet to move. */
  public long keysToMove() {
    return misplaced().map(Partition::key).distinct().count();
  }

  public boolean canWrite(Partition partition) {
    return holders(partition).stream().anyMatch(this::isUp);
  }

  public boolean canRead(Partition partition) {
    return holders(partition).stream().anyMatch(shard -> !readers(shard).isEmpty());
  }

  /** The machines that take turns at a shard's queries. */
  List<Machine> readers(String shard) {
    List<Machine> replicas =
        topology.replicas(shard).stream().filter(it -> it.up() && !isAhead(it.name())).toList();
    if (topology.reads() == Topology.Reads.REPLICAS && !replicas.isEmpty()) {
      return replicas;
    }
    return isUp(shard) ? List.of(topology.primary(shard)) : List.of();
  }

  /**
   * A holder that has every write of the partition, even if it is down. The last to take one has.
   */
  String authority(Partition partition) {
    List<String> holders = holders(partition);
    return Stream.concat(
            holders.stream().filter(this::isUp),
            holders.stream()
                .filter(
                    shard ->
                        log(topology.primary(shard).name()).stream()
                            .map(Partition::of)
                            .noneMatch(partition::equals)))
        .findFirst()
        .orElseThrow();
  }

  boolean isUp(String shard) {
    return topology.primary(shard).up();
  }

  NavigableMap<Partition, Transfer> transfers() {
    return Collections.unmodifiableNavigableMap(transfers);
  }
}
