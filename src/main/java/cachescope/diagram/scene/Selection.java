package cachescope.diagram.scene;

import static java.util.Objects.requireNonNull;

import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.OwnSql;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The rows that a query picks, where its text makes that plain: those with these cells, by column.
 */
record Selection(SqlTable table, Map<Integer, String> cells) {
  private static final Pattern BUILT_IN = Pattern.compile("WHERE (\\w+) = \\?");
  private static final Pattern OWN =
      Pattern.compile(
          "(?is)\\s*SELECT\\s[^']*?\\sFROM\\s+\\w+(?:\\s+WHERE\\s+(.*?))?(?:\\s+ORDER"
              + " BY[\\w\\s,]+?)?(?:\\s+FOR UPDATE)?[\\s;]*");
  private static final Pattern EQUALITY =
      Pattern.compile(
          "(?i)\\G(\\w+)\\s*=\\s*(?:(-?[0-9]+|TRUE|FALSE)|'((?:[^']++|'')++)')(?:\\s+AND\\s+|$)");

  static Optional<Selection> of(Event.Operated done) {
    Operation operation = done.call().operation();
    if (operation instanceof Operation.Read read) {
      return of(read.query());
    }
    return operation instanceof Operation.Query query
            && done.result() instanceof Result.Selected answer
            && !answer.rows().isEmpty()
        ? of(query.sql())
        : Optional.empty();
  }

  /** Every query of the services picks its rows by one column. */
  private static Optional<Selection> of(Sql query) {
    return BUILT_IN
        .matcher(query.text())
        .results()
        .findFirst()
        .map(
            where ->
                new Selection(
                    query.sqlTable(),
                    Map.of(
                        query.sqlTable().columns().indexOf(where.group(1)),
                        query.parameters().get(0).toString())));
  }

  private static Optional<Selection> of(OwnSql sql) {
    SqlTable table = sql.table();
    Matcher query = OWN.matcher(sql.shown());
    if (sql.tables().size() > 1
        || sql.shown().toUpperCase(Locale.ROOT).contains(" LIMIT ")
        || !query.matches()) {
      return Optional.empty();
    }
    String where = Objects.requireNonNullElse(query.group(1), "");
    Map<Integer, String> cells = new HashMap<>();
    int end = 0;
    for (MatchResult equality : EQUALITY.matcher(where).results().toList()) {
      cells.put(
          table.columns().indexOf(equality.group(1).toLowerCase(Locale.ROOT)),
          equality.group(2) != null
              ? equality.group(2).toLowerCase(Locale.ROOT)
              : equality.group(3).replace("''", "'"));
      end = equality.end();
    }
    return end == where.length() && !cells.containsKey(-1)
        ? Optional.of(new Selection(table, cells))
        : Optional.empty();
  }

  boolean matches(Row row) {
    return cells.entrySet().stream()
        .allMatch(cell -> row.cell(cell.getKey()).equals(cell.getValue()));
  }

  /** Whether it names a primary key, so that no later row can come to match. */
  boolean isByKey() {
    return !table.key().isEmpty()
        && table.key().stream().map(table.columns()::indexOf).allMatch(cells::containsKey);
  }

  /** The first few of a table's rows that match. */
  List<Row> among(NavigableMap<Row, Row> rows, int most) {
    String first = cells.get(0);
    boolean sorted =
        first != null
            && (table.key().isEmpty() || table.key().get(0).equals(table.columns().get(0)));
    Stream<Row> range =
        sorted
            ? rows.tailMap(Row.of(requireNonNull(first))).values().stream()
                .takeWhile(row -> row.cell(0).equals(first))
            : rows.values().stream();
    return range.filter(this::matches).limit(most).toList();
  }
}
