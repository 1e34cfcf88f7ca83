package cachescope.sim.cluster;

import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.SessionSql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Sends queries to the right machines, as a sharding proxy does. One that fixes its table's first
 * column goes to that key's shard. Any other of the user system's goes to all the shards, and its
 * one join is made here.
 */
final class Router {
  private static final int USERNAME = SqlTable.USERS.columns().indexOf("username");

  private final Directory directory;
  private final Disks disks;
  private final Consumer<ClusterChange> changes;
  private final Map<List<String>, Integer> turns = new HashMap<>();

  Router(Directory directory, Disks disks, Consumer<ClusterChange> changes) {
    this.directory = directory;
    this.disks = disks;
    this.changes = changes;
  }

  /** Whose turn it is among each set of machines that share their queries. */
  Map<List<String>, Integer> image() {
    return Map.copyOf(turns);
  }

  void restore(Map<List<String>, Integer> image) {
    turns.clear();
    turns.putAll(image);
  }

  /** Answers a request's query. Outside a transaction, a replica may answer with old rows. */
  List<Row> read(Sql query, Optional<Transaction> open) {
    if (isOneDatabase()) {
      return read(reader(directory.shardsOf(query.sqlTable()), keyOf(query), open), query, open);
    }
    return joined(query, part -> routed(part, open));
  }

  /** The acknowledged rows, whether or not any request could reach them now. */
  List<Row> truth(Sql query) {
    if (isOneDatabase()) {
      return disks.read(directory.primary(directory.shardsOf(query.sqlTable()).get(0)), query);
    }
    return joined(
        query,
        part ->
            Partition.of(part)
                .map(it -> disks.read(directory.primary(directory.authority(it)), part))
                .orElseGet(
                    () -> acknowledged(part.sqlTable(), machine -> disks.read(machine, part))));
  }

  /** What each shard gives for a table, as far as that shard is the one that counts for a row. */
  List<Row> acknowledged(SqlTable table, Function<String, List<Row>> rowsOn) {
    return directory.shardsOf(table).stream()
        .flatMap(
            shard ->
                rowsOn.apply(directory.primary(shard)).stream()
                    .filter(row -> directory.authority(Partition.of(table, row)).equals(shard)))
        .toList();
  }

  /** Chooses who answers for one of these shards, and notes the way there. */
  Machine reader(List<String> holders, String key, Optional<Transaction> open) {
    List<Machine> readers =
        holders.stream().flatMap(shard -> readers(shard, open).stream()).toList();
    if (readers.isEmpty()) {
      throw unreachable(holders, key);
    }
    if (directory.topology().reads() == Topology.Reads.PRIMARY) {
      holders.stream()
          .takeWhile(shard -> !directory.isUp(shard))
          .forEach(shard -> hop(directory.primary(shard), key, Hop.Kind.DOWN));
    }
    Machine reader = open.isPresent() ? readers.get(0) : next(readers);
    hop(reader.name(), key, Hop.Kind.READ);
    return reader;
  }

  /** What a transaction has done to the rows of one machine. */
  Transaction view(Transaction open, Machine machine) {
    return open.only(
        row ->
            machine.role() == Machine.Role.PRIMARY
                && directory.holders(row.partition()).contains(machine.shard()));
  }

  /** The machine that answers for each shard that may have rows of the table, if any does. */
  Map<String, Machine> ask(SqlTable table, Optional<Transaction> open) {
    Map<String, Machine> answering = new LinkedHashMap<>();
    for (String shard : directory.shardsOf(table)) {
      List<Machine> able = readers(shard, open);
      if (able.isEmpty()) {
        hop(directory.primary(shard), "", Hop.Kind.DOWN);
      } else {
        Machine machine = next(able);
        hop(machine.name(), "", Hop.Kind.READ);
        answering.put(shard, machine);
      }
    }
    return answering;
  }

  /** Whether every row of the table, wherever it is, has a copy on one of these shards. */
  boolean covers(SqlTable table, Set<String> shards) {
    Topology topology = directory.topology();
    String home = topology.tableHomes().get(table);
    boolean placed =
        home == null
            ? topology.shards().nodes().stream().filter(it -> !shards.contains(it)).count()
                < topology.copies()
            : shards.contains(home);
    return placed
        && directory
            .outOfPlace(table)
            .allMatch(it -> it.holders().stream().anyMatch(shards::contains));
  }

  boolean isOneDatabase() {
    return directory.topology().machines().size() - directory.topology().caches().nodes().size()
        == 1;
  }

  Unreachable unreachable(List<String> holders, String key) {
    holders.forEach(shard -> hop(directory.primary(shard), key, Hop.Kind.DOWN));
    return new Unreachable();
  }

  void hop(String machine, String key, Hop.Kind kind) {
    changes.accept(new Hop(machine, key, kind));
  }

  static String keyOf(Sql query) {
    return Partition.of(query).map(Partition::key).orElse("");
  }

  /** A session's user may be on another machine. */
  private static List<Row> joined(Sql query, Function<Sql, List<Row>> reader) {
    Optional<String> sessionKey = SessionSql.ownerSought(query);
    if (sessionKey.isEmpty()) {
      return reader.apply(query);
    }
    List<Row> rows = new ArrayList<>();
    for (Row session : reader.apply(new Partition(SqlTable.SESSIONS, sessionKey.get()).select())) {
      reader
          .apply(new Partition(SqlTable.USERS, session.cell(1)).select())
          .forEach(user -> rows.add(Row.of(user.cell(USERNAME), session.cell(2))));
    }
    return rows;
  }

  private List<Row> routed(Sql query, Optional<Transaction> open) {
    return Partition.of(query)
        .map(it -> read(reader(directory.holders(it), it.key(), open), query, open))
        .orElseGet(() -> scatter(query, open));
  }

  /**
   * Each such query selects its table's first column first, which tells whose copy of a row counts.
   */
  private List<Row> scatter(Sql query, Optional<Transaction> open) {
    Map<String, Machine> answering = ask(query.sqlTable(), open);
    List<Row> rows = new ArrayList<>();
    answering.forEach(
        (shard, machine) ->
            read(machine, query, open).stream()
                .filter(
                    row ->
                        directory.holders(Partition.of(query.sqlTable(), row)).stream()
                            .filter(answering::containsKey)
                            .findFirst()
                            .equals(Optional.of(shard)))
                .forEach(rows::add));
    // A username is unique, so one row is the whole answer.
    boolean found = query.sqlTable().equals(SqlTable.USERS) && !rows.isEmpty();
    if (!found && !covers(query.sqlTable(), answering.keySet())) {
      throw new Unreachable();
    }
    rows.sort(State.KEY_ORDER);
    return rows;
  }

  private List<Row> read(Machine machine, Sql query, Optional<Transaction> open) {
    return disks
        .disk(machine.name())
        .look(view(open.orElse(Transaction.EMPTY), machine), false, it -> it.read(query));
  }

  /** A transaction is on the primary, so its queries go there. */
  private List<Machine> readers(String shard, Optional<Transaction> open) {
    return open.isEmpty()
        ? directory.readers(shard)
        : Stream.of(directory.topology().primary(shard)).filter(Machine::up).toList();
  }

  private Machine next(List<Machine> readers) {
    if (directory.topology().reads() == Topology.Reads.PRIMARY || readers.size() == 1) {
      return readers.get(0);
    }
    List<String> names = readers.stream().map(Machine::name).toList();
    int turn = turns.getOrDefault(names, 0);
    turns.compute(names, (same, old) -> turn + 1 == names.size() ? null : turn + 1);
    return readers.get(turn);
  }
}
