package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Moves rows to where they belong, a key at a time, in two steps. The first copies them, while the
 * old shard goes on answering. The second sends whatever has changed since, switches the route, and
 * only then deletes the old rows. So a machine can die at any point, and nothing is lost.
 */
final class Migration {
  private final Directory directory;
  private final Disks disks;
  private final Consumer<ClusterChange> changes;

  Migration(Directory directory, Disks disks, Consumer<ClusterChange> changes) {
    this.directory = directory;
    this.disks = disks;
    this.changes = changes;
  }

  /** Where every partition is now. */
  Map<Partition, Transfer> survey() {
    Map<Partition, Transfer> places = new TreeMap<>(directory.transfers());
    for (Machine primary : directory.topology().all(Machine.Role.PRIMARY)) {
      for (SqlTable table : disks.catalogue().tables()) {
        for (Row row : disks.disk(primary.name()).rows(Disks.everything(table))) {
          places.computeIfAbsent(
              Partition.of(table, row), it -> new Transfer(directory.holders(it), List.of()));
        }
      }
    }
    return places;
  }

  /** Notes where a partition is, unless that goes without saying. */
  void place(Partition partition, Transfer transfer) {
    boolean home =
        Set.copyOf(transfer.holders()).equals(Set.copyOf(directory.topology().owners(partition)));
    Optional<Transfer> entry =
        home && transfer.spares().isEmpty() ? Optional.empty() : Optional.of(transfer);
    if (!entry.equals(Optional.ofNullable(directory.transfers().get(partition)))) {
      changes.accept(new ClusterChange.Transferred(partition, entry));
    }
  }

  /** The next step of the first key that can move. */
  Incident step() {
    Partition first =
        directory
            .misplaced()
            .filter(it -> directory.obstacle(it).isEmpty())
            .findFirst()
            .orElse(null);
    if (first == null) {
      return stalled();
    }
    Transfer transfer = transfer(first);
    List<String> owners = directory.topology().owners(first);
    List<Partition> together =
        disks.catalogue().tables().stream()
            .map(table -> new Partition(table, first.key()))
            .filter(
                it ->
                    transfer.equals(directory.transfers().get(it))
                        && directory.topology().owners(it).equals(owners))
            .toList();
    List<String> targets = targets(first);
    if (directory.isCopied(first)) {
      int late = together.stream().mapToInt(this::complete).sum();
      return new Incident.Switched(first, without(transfer.holders(), owners), targets, late);
    }
    int rows = together.stream().mapToInt(this::copy).sum();
    List<String> spares =
        Stream.concat(transfer.spares().stream(), targets.stream()).distinct().toList();
    together.forEach(it -> place(it, new Transfer(transfer.holders(), spares)));
    return new Incident.Copied(first, source(first).orElseThrow(), targets, rows);
  }

  /** Both steps of every key that can move. */
  Incident all() {
    List<Partition> movable =
        directory.misplaced().filter(it -> directory.obstacle(it).isEmpty()).toList();
    if (movable.isEmpty() && directory.misplaced().findAny().isPresent()) {
      return stalled();
    }
    movable.forEach(this::complete);
    return new Incident.MovedAll((int) movable.stream().map(Partition::key).distinct().count());
  }

  /** Deletes from a live shard the rows that it does not answer for. */
  void sweep(String shard) {
    for (SqlTable table : disks.catalogue().tables()) {
      disks.install(
          shard,
          disks.removals(directory.primary(shard), Disks.everything(table)).stream()
              .filter(it -> !directory.holders(Partition.of(it)).contains(shard))
              .toList(),
          "");
    }
    forget(shard);
  }

  /** Deletes the copies that were made for a move that is now off. */
  void dropNeedlessSpares() {
    new TreeMap<>(directory.transfers())
        .forEach((partition, transfer) -> evict(partition, transfer.holders(), transfer.spares()));
  }

  void forget(String shard) {
    new TreeMap<>(directory.transfers())
        .forEach((partition, transfer) -> place(partition, transfer.withoutSpare(shard)));
  }

  private int copy(Partition partition) {
    String source = source(partition).orElseThrow();
    int most = 0;
    for (String target : targets(partition)) {
      List<Change.InTable> edits =
          disks.differences(directory.primary(target), source, partition.select());
      disks.install(target, edits, source);
      most = Math.max(most, edits.size());
    }
    return most;
  }

  private int complete(Partition partition) {
    int late = copy(partition);
    Transfer transfer = transfer(partition);
    List<String> owners = directory.topology().owners(partition);
    evict(
        partition,
        owners,
        without(
            Stream.concat(transfer.holders().stream(), transfer.spares().stream()).toList(),
            owners));
    return late;
  }

  /** Routes a partition to its holders, and deletes it from those others that can do without. */
  private void evict(Partition partition, List<String> holders, List<String> others) {
    List<String> spares = new ArrayList<>();
    for (String shard : others) {
      if (directory.isUp(shard) && !directory.topology().owners(partition).contains(shard)) {
        disks.install(shard, disks.removals(directory.primary(shard), partition.select()), "");
      } else {
        spares.add(shard);
      }
    }
    place(partition, new Transfer(holders, List.copyOf(spares)));
  }

  private Incident stalled() {
    Partition first = directory.misplaced().findFirst().orElseThrow();
    return new Incident.Stalled(
        first,
        directory.primary(transfer(first).holders().get(0)),
        directory.primary(directory.obstacle(first).orElseThrow()));
  }

  private Optional<String> source(Partition partition) {
    return transfer(partition).holders().stream()
        .filter(directory::isUp)
        .findFirst()
        .map(directory::primary);
  }

  private List<String> targets(Partition partition) {
    return without(directory.topology().owners(partition), transfer(partition).holders());
  }

  private Transfer transfer(Partition partition) {
    return requireNonNull(directory.transfers().get(partition));
  }

  private static List<String> without(List<String> shards, List<String> others) {
    return shards.stream().filter(shard -> !others.contains(shard)).toList();
  }
}
