package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Tag;
import cachescope.sim.RowId;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.model.ColumnKey;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.service.FeedService;
import cachescope.system.store.OwnSql;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database machine's own rows, each with a word for what is special about it. */
final class RowLines {
  private static final Pattern CONDITION = Pattern.compile("WHERE (\\w+) = \\?");
  private static final Comparator<RowId> ORDER =
      Comparator.comparing((RowId id) -> id.sqlTable().equals(SqlTable.SESSIONS))
          .thenComparing(id -> Partition.of(id.sqlTable(), id.key()))
          .thenComparing(RowId::key, State.KEY_ORDER);

  private final Fleet fleet;
  private final Machine machine;
  private final Directory directory;

  RowLines(Fleet fleet, Machine machine) {
    this.fleet = fleet;
    this.machine = machine;
    directory = fleet.directory();
  }

  List<Listed> all() {
    Map<RowId, Listed> lines = new TreeMap<>(ORDER);
    Map<RowId, Row> rows = fleet.cluster().rows(machine.name());
    rows.forEach((id, row) -> lines.put(id, line(id, row, standing(id, row), "")));
    for (Change.InTable waiting : directory.log(machine.name())) {
      RowId id = RowId.of(waiting);
      Row row = rows.get(id);
      lines.put(
          id,
          row == null
              ? line(id, waiting.row(), Tag.quiet(tr("in log"), Hue.PURPLE).asGhost(), "")
              : line(id, row, Tag.quiet(tr("old"), Hue.AMBER), ""));
    }
    Map<RowId, Change.Uncommitted> pending = pending();
    Set<RowId> selected = selected(rows);
    Optional<String> reader =
        fleet.still().event(Event.OfRequest.class).map(it -> it.actor().name());
    rows.forEach(
        (id, row) -> {
          boolean hidden =
              pending.containsKey(id) && reader.equals(Optional.of(pending.get(id).owner()));
          if (!hidden && (selected.contains(id) || wasRead(id.sqlTable(), row))) {
            boolean old = !row.equals(truth(id));
            lines.put(
                id,
                line(
                    id,
                    row,
                    old
                        ? Tag.loud(tr("! old"), Hue.RED)
                        : Tag.loud(tr("read"), fleet.still().hue()),
                    ""));
          }
        });
    for (ClusterChange.Stored stored : fleet.stored()) {
      if (stored.machine().equals(machine.name())) {
        RowId id = RowId.of(stored.change());
        lines.put(id, line(id, stored.change().row(), news(stored), stored.source()));
      }
    }
    Set<RowId> ids = new TreeSet<>(ORDER);
    ids.addAll(lines.keySet());
    ids.addAll(pending.keySet());
    return ids.stream()
        .flatMap(
            id ->
                Stream.concat(
                    Stream.ofNullable(lines.get(id)),
                    Stream.ofNullable(pending.get(id)).map(it -> uncommitted(id, it))))
        .toList();
  }

  /** The latest write of each row by an open transaction, which only a primary knows of. */
  private Map<RowId, Change.Uncommitted> pending() {
    Map<RowId, Change.Uncommitted> pending = new HashMap<>();
    for (Change.Uncommitted write : fleet.still().state().uncommitted()) {
      Partition partition = Partition.of(write.change().sqlTable(), write.change().row());
      if (machine.role() == Machine.Role.PRIMARY
          && machine.up()
          && directory.holders(partition).contains(machine.shard())) {
        pending.put(RowId.of(write.change()), write);
      }
    }
    return pending;
  }

  /** It stands under the committed row, which is what other requests still read. */
  private Listed uncommitted(RowId id, Change.Uncommitted write) {
    boolean news = fleet.still().step().filter(it -> it.changes().contains(write)).isPresent();
    String word = write.change().after().isEmpty() ? tr("delete pending") : tr("uncommitted");
    Listed line = line(id, write.change().row(), new Tag(word, Hue.PURPLE, news, true), "");
    return new Listed(line.id() + "\nuncommitted", line.text(), line.tag(), "");
  }

  /**
   * The rows behind the answer to an author's query. Its conditions are not evaluated here, so rows
   * are marked only if the answer has one for each row that it could be about.
   */
  private Set<RowId> selected(Map<RowId, Row> rows) {
    OwnSql sql =
        fleet.still().operation(Operation.Query.class).map(Operation.Query::sql).orElse(null);
    if (sql == null
        || sql.tables().size() > 1
        || fleet.hops().stream()
            .noneMatch(
                hop -> hop.machine().equals(machine.name()) && hop.kind() == Hop.Kind.READ)) {
      return Set.of();
    }
    Set<RowId> candidates =
        rows.entrySet().stream()
            .filter(
                it ->
                    it.getKey().sqlTable().equals(sql.table())
                        && sql.shardKey().map(it.getValue().cell(0)::equals).orElse(true))
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return fleet.still().event(Event.Operated.class).orElseThrow().result()
                instanceof Result.Selected answer
            && answer.rows().size() == candidates.size()
        ? candidates
        : Set.of();
  }

  /** A row in a few words, with its key first. */
  static String text(SqlTable table, Row row, UnaryOperator<String> shorten) {
    String key = shorten.apply(row.cell(0));
    return switch (table.sqlName()) {
      case "users" ->
          key
              + " "
              + shorten.apply(row.cell(1))
              + (row.cell(2).isEmpty() ? "" : ", " + shorten.apply(row.cell(2)));
      case "sessions" -> tr("session {0}", key);
      case "follows" -> tr("{0} follows {1}", key, row.cell(1));
      case "friend_pairs", "friend_links" -> tr("{0} friend {1}", key, row.cell(1));
      case "profiles" ->
          row.cell(1).isEmpty()
              ? tr("{0} push {1}", key, shorten.apply(row.cell(2)))
              : tr("{0} avatar {1}", key, shorten.apply(row.cell(1)));
      case "feed" -> tr("{0} feed {1}", key, shorten.apply(row.cell(3)));
      case "cells" ->
          key
              + " "
              + shorten.apply(
                  row.cell(0).startsWith(FeedService.ROW)
                      ? row.cell(2)
                      : String.join(",", new ColumnKey(row.cell(1)).parts()));
      default ->
          table.sqlName()
              + " "
              + IntStream.range(0, table.columns().size())
                  .mapToObj(
                      index ->
                          table.definitions().get(index).value(row.cell(index)) == null
                              ? "NULL"
                              : shorten.apply(row.cell(index)))
                  .collect(Collectors.joining(", "));
    };
  }

  private static Listed line(RowId id, Row row, Tag tag, String source) {
    String whole =
        !id.sqlTable().isBuiltIn()
            ? text(id.sqlTable(), row, UnaryOperator.identity())
            : id.sqlTable().sqlName()
                + ": "
                + String.join(", ", row.cells().stream().filter(it -> !it.isEmpty()).toList());
    // A row that arrives has an id of its own, so that it travels rather than changes in place.
    String name =
        id.sqlTable() + " " + id.key().encode() + (source.isEmpty() ? "" : "\n" + row.hashCode());
    return new Listed(
        name, new Excerpt(text(id.sqlTable(), row, Phrases::brief), whole), tag, source);
  }

  private Tag standing(RowId id, Row row) {
    if (directory.isAhead(machine.name()) && !row.equals(truth(id))) {
      return new Tag(
          tr("✗ lost"),
          Hue.RED,
          fleet.incident().filter(Incident.FailedOver.class::isInstance).isPresent(),
          false);
    }
    Partition partition = Partition.of(id.sqlTable(), row);
    if (!directory.isListed(partition)) {
      return Tag.NONE;
    }
    List<String> holders = directory.holders(partition);
    if (!holders.contains(machine.shard())) {
      return Tag.quiet(tr("copy"), Hue.GREY).asGhost();
    }
    List<String> owners = fleet.topology().owners(partition);
    return owners.contains(machine.shard())
        ? Tag.NONE
        : Tag.quiet(
            owners.stream()
                .filter(it -> !holders.contains(it))
                .findFirst()
                .map(it -> "→ " + it)
                .orElse(tr("extra")),
            Hue.PURPLE);
  }

  private Tag news(ClusterChange.Stored stored) {
    Change.InTable change = stored.change();
    Incident incident = fleet.incident().orElse(null);
    boolean moving = incident instanceof Incident.Switched || incident instanceof Incident.MovedAll;
    if (change.after().isEmpty()) {
      return Tag.loud(moving ? tr("gone") : tr("deleted"), moving ? Hue.PURPLE : Hue.AMBER)
          .asGhost();
    }
    if (moving || incident instanceof Incident.Copied) {
      return Tag.loud(moving ? tr("moved") : tr("copy"), Hue.PURPLE);
    }
    return Tag.loud(change.before().isEmpty() ? tr("new") : tr("changed"), Hue.AMBER);
  }

  private boolean wasRead(SqlTable table, Row row) {
    Sql query =
        fleet.still().operation(Operation.Read.class).map(Operation.Read::query).orElse(null);
    if (query == null) {
      return false;
    }
    boolean joined = query.sqlTable().equals(SqlTable.SESSIONS) && table.equals(SqlTable.USERS);
    return (joined || query.sqlTable().equals(table))
        && fleet.hops().stream()
            .filter(hop -> hop.kind() == Hop.Kind.READ && hop.machine().equals(machine.name()))
            .anyMatch(hop -> joined ? hop.key().equals(row.cell(0)) : matches(query, row));
  }

  /** A query with a range is matched by what it returned. */
  private boolean matches(Sql query, Row row) {
    Matcher condition = CONDITION.matcher(query.text());
    if (condition.find()) {
      return row.cell(query.sqlTable().columns().indexOf(condition.group(1)))
          .equals(query.parameters().get(0).toString());
    }
    Result.Rows result =
        (Result.Rows) fleet.still().event(Event.Operated.class).orElseThrow().result();
    return Partition.of(query).equals(Optional.of(Partition.of(query.sqlTable(), row)))
        && result.rows().stream().anyMatch(found -> row.cells().containsAll(found.cells()));
  }

  private @Nullable Row truth(RowId id) {
    return fleet.still().state().rows(id.sqlTable()).get(id.key());
  }
}
