package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Cells;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.narration.Shown;
import cachescope.sim.RowId;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Partition;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.store.OwnSql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rows of a table that are worth showing, and what is said of each: read, changed, locked or
 * old.
 */
final class TaggedRows {
  /** How far to look back for the locks of open transactions, so that a frame's cost is bounded. */
  private static final int REACH = 200;

  /** A row, and the columns in which it has just changed or is about to. */
  record Item(Row row, Tag tag, List<Integer> changed) {
    Item(Row row, Tag tag) {
      this(row, tag, List.of());
    }
  }

  private final Still still;
  private final SqlTable table;
  private final Optional<String> machine;
  private final NavigableMap<Row, Row> rows;
  private final Set<String> named;
  private final NavigableMap<Row, Item> items = new TreeMap<>(State.KEY_ORDER);

  /** Of one machine's own rows, or with none named of those that have been acknowledged. */
  TaggedRows(Still still, SqlTable table, Optional<String> machine) {
    this.still = still;
    this.table = table;
    this.machine = machine;
    rows = machine.map(this::rowsOn).orElse(still.state().rows(table));
    named =
        still.state().cards().stream()
            .map(Card::actor)
            .flatMap(
                actor ->
                    Stream.of(
                        actor.own()
                            ? actor.title().split("[(), \"]+")
                            : actor.title().split(" ", 4)))
            .collect(Collectors.toSet());
  }

  int size() {
    return rows.size();
  }

  /** How many of the items are not among the rows. */
  int ghosts() {
    return (int) items.keySet().stream().filter(key -> !rows.containsKey(key)).count();
  }

  /** When not all rows fit, those that the step or its requests are about stay. */
  int weight(Item item) {
    return item.tag().loud()
        ? 4
        : isKeyedById() && named.contains(item.row().cell(0))
            ? 3
            : item.tag().word().isEmpty() ? 0 : 1;
  }

  /**
   * The first rows, and those that could displace them, so a long table costs no more to draw.
   *
   * @param deleted whether a row that an earlier step deleted is still shown
   */
  List<Item> items(int most, boolean deleted) {
    Optional<Selection> read =
        still
            .event(Event.Operated.class)
            .flatMap(Selection::of)
            .filter(it -> it.table().equals(table));
    Stream.of(
            rows.values().stream().limit(most),
            named.stream()
                .filter(id -> isKeyedById())
                .flatMap(id -> Stream.ofNullable(rows.get(Row.of(id)))),
            read.stream().flatMap(it -> it.among(rows, most).stream()))
        .forEach(some -> some.forEach(row -> put(new Item(row, Tag.NONE))));
    markWrites(deleted);
    markLocks();
    markUncommitted();
    machine.ifPresent(name -> markBehind(name, most));
    read.ifPresent(this::markRead);
    return List.copyOf(items.values());
  }

  private void markWrites(boolean deleted) {
    List<Change.InTable> now =
        still
            .step()
            .map(
                step ->
                    machine
                        .map(
                            name ->
                                step.clusterChanges(ClusterChange.Stored.class).stream()
                                    .filter(it -> it.machine().equals(name))
                                    .map(ClusterChange.Stored::change)
                                    .toList())
                        .orElse(step.changes(Change.InTable.class)))
            .orElse(List.of());
    Set<Change.InTable> news = new HashSet<>(now);
    for (Change.InTable write : machine.isPresent() ? now : still.state().latestWrites()) {
      boolean loud = news.contains(write);
      if (write.sqlTable().equals(table) && (loud || deleted || write.after().isPresent())) {
        put(
            new Item(
                write.row(),
                new Tag(news(write), Hue.AMBER, loud, write.after().isEmpty()),
                changed(write)));
      }
    }
  }

  /** Finds each FOR UPDATE that lies between a running request's BEGIN and now. */
  private void markLocks() {
    Map<String, List<Selection>> open = new HashMap<>();
    still.state().cards().stream()
        .filter(card -> card.running() && card.actor().own())
        .forEach(card -> open.put(card.actor().name(), new ArrayList<>()));
    for (int at = still.position();
        !open.isEmpty() && at > Math.max(0, still.position() - REACH);
        at--) {
      Event event = still.trace().moments().get(at - 1).event();
      if (event instanceof Event.Started started) {
        open.remove(started.actor().name());
      } else if (event instanceof Event.Operated done && open.containsKey(done.actor().name())) {
        String name = done.actor().name();
        Operation operation = done.call().operation();
        List<Selection> locks = requireNonNull(open.get(name));
        if (operation instanceof Operation.Query query && query.sql().verb() == OwnSql.Verb.LOCK) {
          Selection.of(done)
              .filter(it -> it.table().equals(table) && it.isByKey())
              .ifPresent(locks::add);
        } else if (operation.kind() == Operation.Kind.DB_BEGIN) {
          locks.stream()
              .flatMap(lock -> lock.among(rows, 1).stream())
              .filter(this::isWrittenHere)
              .forEach(
                  row ->
                      put(new Item(row, Tag.quiet(tr("lock: {0}", Shown.name(name)), Hue.PURPLE))));
          open.remove(name);
        } else if (operation.kind() == Operation.Kind.DB_COMMIT
            || operation.kind() == Operation.Kind.DB_ROLLBACK) {
          open.remove(name);
        }
      }
    }
  }

  private void markUncommitted() {
    for (Change.Uncommitted pending : still.state().uncommitted()) {
      Change.InTable write = pending.change();
      if (write.sqlTable().equals(table) && isWrittenHere(write.row())) {
        Row committed = rows.get(table.keyOf(write.row()));
        boolean loud = still.step().filter(step -> step.changes().contains(pending)).isPresent();
        boolean fresh = committed == null && write.after().isPresent();
        put(
            new Item(
                committed == null ? write.row() : committed,
                new Tag(
                    fresh ? tr("uncommitted") : intent(write), Hue.PURPLE, loud, committed == null),
                changed(write)));
      }
    }
  }

  /**
   * The rows that a write in this machine's log has yet to change, or that a failover has given up.
   */
  private void markBehind(String name, int most) {
    Directory directory = still.state().machines().directory();
    NavigableMap<Row, Row> acknowledged = still.state().rows(table);
    Stream<Row> suspects =
        directory.isAhead(name)
            ? rows.values().stream()
            : directory.log(name).stream()
                .filter(write -> write.sqlTable().equals(table))
                .map(Change.InTable::row);
    suspects
        .map(table::keyOf)
        .filter(key -> !Objects.equals(rows.get(key), acknowledged.get(key)))
        .distinct()
        .limit(most)
        .forEach(
            key -> {
              Row own = rows.get(key);
              put(
                  own == null
                      ? new Item(
                          requireNonNull(acknowledged.get(key)),
                          Tag.quiet(tr("not here yet"), Hue.RED).asGhost())
                      : new Item(
                          own,
                          Tag.loud(
                              directory.isAhead(name) ? tr("! lost write") : tr("! stale"),
                              Hue.RED)));
            });
  }

  private void markRead(Selection read) {
    items.replaceAll(
        (key, item) ->
            item.tag().ghost() || !read.matches(item.row()) || !wasAnswer(key, item.row())
                ? item
                : new Item(
                    item.row(),
                    switch (item.tag().hue()) {
                      case PURPLE -> Tag.loud(tr("read · {0}", item.tag().word()), still.hue());
                      case RED -> Tag.loud(tr("! stale read"), Hue.RED);
                      default -> Tag.loud(tr("read"), still.hue());
                    },
                    item.changed()));
  }

  /** A replica that lags answers with its own old copy, which is not the acknowledged row. */
  private boolean wasAnswer(Row key, Row row) {
    return still
        .state()
        .cluster()
        .map(
            cluster ->
                Hop.of(still.step().orElseThrow()).stream()
                    .filter(
                        hop ->
                            hop.kind() != Hop.Kind.DOWN
                                && machine.map(hop.machine()::equals).orElse(true))
                    .anyMatch(
                        hop -> row.equals(cluster.rows(hop.machine()).get(new RowId(table, key)))))
        .orElse(true);
  }

  /** Locks and uncommitted writes are on the primary of a row's shard. */
  private boolean isWrittenHere(Row row) {
    return machine
        .map(
            name -> {
              Directory directory = still.state().machines().directory();
              return directory.holders(Partition.of(table, row)).stream()
                  .anyMatch(shard -> directory.topology().primary(shard).name().equals(name));
            })
        .orElse(true);
  }

  private boolean isKeyedById() {
    return table.equals(SqlTable.USERS)
        || (!table.isBuiltIn() && table.key().equals(table.columns().subList(0, 1)));
  }

  private void put(Item item) {
    items.put(table.keyOf(item.row()), item);
  }

  private NavigableMap<Row, Row> rowsOn(String name) {
    NavigableMap<Row, Row> own = new TreeMap<>(State.KEY_ORDER);
    still
        .state()
        .machines()
        .rows(name)
        .forEach(
            (id, row) -> {
              if (id.sqlTable().equals(table)) {
                own.put(id.key(), row);
              }
            });
    return own;
  }

  private String news(Change.InTable write) {
    if (write.before().isEmpty() || write.after().isEmpty()) {
      return write.before().isEmpty() ? tr("new") : tr("deleted");
    }
    String old = firstChanged(write, write.before().get());
    return old.isEmpty() ? tr("changed") : tr("was {0}", old);
  }

  private String intent(Change.InTable write) {
    if (write.before().isEmpty() || write.after().isEmpty()) {
      return write.before().isEmpty() ? tr("uncommitted") : tr("delete pending");
    }
    return tr("{0} uncommitted", firstChanged(write, write.after().get()));
  }

  private String firstChanged(Change.InTable write, Row version) {
    return changed(write).stream()
        .findFirst()
        .map(column -> Phrases.brief(Cells.text(table, version, column)))
        .orElse("");
  }

  private List<Integer> changed(Change.InTable write) {
    return write
        .before()
        .flatMap(before -> write.after().map(after -> Cells.differing(table, before, after)))
        .orElse(List.of());
  }
}
