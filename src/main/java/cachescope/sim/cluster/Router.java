package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.UserSql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Sends the services' statements to the right machines, as a sharding proxy does. One that fixes
 * its table's first column goes to that key's shard, and any other goes to them all. Two things
 * that one database did alone are now the router's work: a join, and a new user's id and username.
 */
final class Router {
  private final Directory directory;
  private final Disks disks;
  private final Consumer<ClusterChange> changes;
  private final Consumer<Change> committed;
  private final Map<List<String>, Integer> turns = new HashMap<>();

  Router(
      Directory directory,
      Disks disks,
      Consumer<ClusterChange> changes,
      Consumer<Change> committed) {
    this.directory = directory;
    this.disks = disks;
    this.changes = changes;
    this.committed = committed;
  }

  /** Answers a request's query. A replica may answer with old rows. */
  List<Row> read(Sql query) {
    return joined(query, this::routed);
  }

  /** The acknowledged rows, whether or not any request could reach them now. */
  List<Row> truth(Sql query) {
    return joined(query, this::acknowledged);
  }

  boolean canWrite(Write write) {
    return Partition.of(write.row()).map(directory::canWrite).orElse(true);
  }

  /** Makes all of the writes or, if any has no live shard, none. Tells whether a row changed. */
  boolean write(List<Write> writes) {
    for (Write write : writes) {
      if (!canWrite(write)) {
        throw unreachable(Partition.of(write.row()).orElseThrow());
      }
    }
    boolean changed = false;
    for (Write write : writes) {
      Optional<Partition> partition = Partition.of(write.row());
      changed |= partition.isPresent() ? write(partition.get(), write) : register(write);
    }
    return changed;
  }

  /** The only join is from a session to its user, who may be on another machine. */
  private static List<Row> joined(Sql query, Function<Sql, List<Row>> reader) {
    if (!query.text().contains(" JOIN ")) {
      return reader.apply(query);
    }
    List<Row> rows = new ArrayList<>();
    for (Row session : reader.apply(Partition.of(query).orElseThrow().select())) {
      reader
          .apply(new Partition(Table.USERS, session.cell(1)).select())
          .forEach(user -> rows.add(Row.of(user.cell(3), session.cell(2))));
    }
    return rows;
  }

  private List<Row> acknowledged(Sql query) {
    Optional<Partition> partition = Partition.of(query);
    if (partition.isPresent()) {
      return disks.read(primary(directory.authority(partition.get())), query);
    }
    return shardsOf(query.table()).stream()
        .flatMap(
            shard ->
                disks.read(primary(shard), query).stream()
                    .filter(
                        row -> directory.authority(Partition.of(query.table(), row)).equals(shard)))
        .toList();
  }

  private List<Row> routed(Sql query) {
    Partition partition = Partition.of(query).orElse(null);
    if (partition == null) {
      return scatter(query);
    }
    List<String> holders = directory.holders(partition);
    List<Machine> readers =
        holders.stream().flatMap(shard -> directory.readers(shard).stream()).toList();
    if (readers.isEmpty()) {
      throw unreachable(partition);
    }
    if (directory.topology().reads() == Topology.Reads.PRIMARY) {
      holders.stream()
          .takeWhile(shard -> !directory.isUp(shard))
          .forEach(shard -> hop(primary(shard), partition.key(), Hop.Kind.DOWN));
    }
    String reader = next(readers);
    hop(reader, partition.key(), Hop.Kind.READ);
    return disks.read(reader, query);
  }

  /**
   * Each such query selects its table's first column first, which tells whose copy of a row counts.
   */
  private List<Row> scatter(Sql query) {
    Map<String, String> answering = ask(query.table(), directory::readers);
    List<Row> rows = new ArrayList<>();
    answering.forEach(
        (shard, machine) ->
            disks.read(machine, query).stream()
                .filter(
                    row ->
                        directory.holders(Partition.of(query.table(), row)).stream()
                            .filter(answering::containsKey)
                            .findFirst()
                            .equals(Optional.of(shard)))
                .forEach(rows::add));
    // A username is unique, so one row is the whole answer.
    boolean found = query.table() == Table.USERS && !rows.isEmpty();
    if (!found && !covers(query.table(), answering.keySet())) {
      throw new Unreachable();
    }
    rows.sort(State.KEY_ORDER);
    return rows;
  }

  /** No one shard's unique index or highest id speaks for the others, so all are asked. */
  private boolean register(Write write) {
    Map<String, String> answering =
        ask(
            Table.USERS,
            shard -> Stream.of(directory.topology().primary(shard)).filter(Machine::up).toList());
    if (answering.values().stream()
        .anyMatch(machine -> !disks.read(machine, write.row()).isEmpty())) {
      return false;
    }
    if (!covers(Table.USERS, answering.keySet())) {
      throw new Unreachable();
    }
    long highest =
        answering.values().stream()
            .mapToLong(
                machine -> Long.parseLong(disks.read(machine, UserSql.highestId()).get(0).cell(0)))
            .max()
            .orElse(0);
    return write(List.of(UserSql.numbered(write, highest + 1)));
  }

  /** A holder that is down has the write kept in its log, for when it is back. */
  private boolean write(Partition partition, Write write) {
    Set<Change.InTable> made = new LinkedHashSet<>();
    boolean changed = false;
    List<String> holders = directory.holders(partition);
    for (String shard : holders) {
      hop(primary(shard), partition.key(), directory.isUp(shard) ? Hop.Kind.WRITE : Hop.Kind.DOWN);
      if (directory.isUp(shard)) {
        changed |= disks.run(primary(shard), write, made::add);
      }
    }
    for (Change.InTable change : made) {
      committed.accept(change);
      for (String shard : holders) {
        if (directory.isUp(shard)) {
          disks.publish(shard, change);
        } else {
          changes.accept(new ClusterChange.Logged(primary(shard), change));
        }
      }
    }
    return changed;
  }

  /** The machine that answers for each shard that may have rows of the table, if any does. */
  private Map<String, String> ask(Table table, Function<String, List<Machine>> readers) {
    Map<String, String> answering = new LinkedHashMap<>();
    for (String shard : shardsOf(table)) {
      List<Machine> able = readers.apply(shard);
      String machine = able.isEmpty() ? primary(shard) : next(able);
      hop(machine, "", able.isEmpty() ? Hop.Kind.DOWN : Hop.Kind.READ);
      if (!able.isEmpty()) {
        answering.put(shard, machine);
      }
    }
    return answering;
  }

  /** Whether every row of the table, wherever it is, has a copy on one of these shards. */
  private boolean covers(Table table, Set<String> shards) {
    Topology topology = directory.topology();
    String home = topology.homes().get(table);
    boolean placed =
        home == null
            ? topology.shards().nodes().stream().filter(it -> !shards.contains(it)).count()
                < topology.copies()
            : shards.contains(home);
    return placed
        && outOfPlace(table).allMatch(it -> it.holders().stream().anyMatch(shards::contains));
  }

  private List<String> shardsOf(Table table) {
    String home = directory.topology().homes().get(table);
    return Stream.concat(
            home == null ? directory.topology().shards().nodes().stream() : Stream.of(home),
            outOfPlace(table).flatMap(transfer -> transfer.holders().stream()))
        .distinct()
        .toList();
  }

  private Stream<Transfer> outOfPlace(Table table) {
    return directory.transfers().entrySet().stream()
        .filter(it -> it.getKey().table() == table)
        .map(Map.Entry::getValue);
  }

  private String next(List<Machine> readers) {
    List<String> names = readers.stream().map(Machine::name).toList();
    return directory.topology().reads() == Topology.Reads.PRIMARY
        ? names.get(0)
        : names.get((turns.merge(names, 1, Integer::sum) - 1) % names.size());
  }

  private Unreachable unreachable(Partition partition) {
    directory
        .holders(partition)
        .forEach(shard -> hop(primary(shard), partition.key(), Hop.Kind.DOWN));
    return new Unreachable();
  }

  private void hop(String machine, String key, Hop.Kind kind) {
    changes.accept(new Hop(machine, key, kind));
  }

  private String primary(String shard) {
    return directory.topology().primary(shard).name();
  }
}
