package cachescope.system.store;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Answers a stranger's query. It must pass the {@link QueryGuard}, and then runs as a user who may
 * only SELECT, on a copy of the rows that is thrown away. A second copy has no indexes, to compare.
 *
 * <p>SQL leaves much to the engine: the decimals of an average or a quotient, the place of NULL,
 * the order of groups. No settings make the two agree on all of it. So that a lesson has one
 * answer, the rows are H2's on either engine. The plans are always the chosen engine's own.
 */
public final class SqlConsole {
  public static final int MOST_ROWS = 200;

  private static final int TIMEOUT_SECONDS = 2;
  private static final int DEADLINE_SECONDS = 15;
  private static final int LONGEST_CELL = 400;

  /**
   * A query's first rows, and its plans.
   *
   * @param more whether it has more rows than these
   * @param bare the plan on tables that have no index
   * @param rowsBy the engine that gave the rows, which may not be the one that gave the plans
   */
  public record Answer(
      String query,
      List<String> columns,
      List<Row> rows,
      boolean more,
      QueryPlan plan,
      QueryPlan bare,
      Engine rowsBy) {
    /** Of rows that H2 gave. */
    public Answer(
        String query,
        List<String> columns,
        List<Row> rows,
        boolean more,
        QueryPlan plan,
        QueryPlan bare) {
      this(query, columns, rows, more, plan, bare, Engine.H2);
    }
  }

  private record Rows(List<String> columns, List<Row> rows) {}

  private final Engine engine;
  private final Catalogue catalogue;
  private final List<Write> contents;

  /** {@code contents} fills empty tables with the rows to be queried. */
  public SqlConsole(Engine engine, List<Write> contents) {
    this(engine, Catalogue.BUILT_IN, contents);
  }

  public SqlConsole(Engine engine, Catalogue catalogue, List<Write> contents) {
    this.catalogue = catalogue;
    this.engine = engine;
    this.contents = contents;
  }

  public Answer ask(String typed) {
    String shown = QueryGuard.trimmed(typed);
    String query = QueryGuard.check(shown, catalogue);
    FutureTask<Answer> task = new FutureTask<>(() -> answer(shown, query));
    // An engine looks at its own timeout only between rows, so the wait for it has a limit too.
    Thread thread = new Thread(task, "sql console");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(DEADLINE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new InputException(
          tr("the query gave no answer in {0} seconds. Ask for less.", DEADLINE_SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InputException(tr("the query was cancelled. Run it again."));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof InputException refusal
          ? refusal
          : Exhaustion.refusal(e).orElseThrow(() -> new IllegalStateException(e));
    }
  }

  private Answer answer(String shown, String query) {
    try (JdbcDatabase indexed = copy(engine, Schema.statements(catalogue));
        JdbcDatabase bare = copy(engine, Schema.unindexed(catalogue));
        Connection connection = indexed.connectAs(JdbcDatabase.READER);
        Connection bareConnection = bare.connectAs(JdbcDatabase.READER)) {
      Optional<Rows> usual = engine == Engine.H2 ? Optional.empty() : askH2(query);
      Rows found = usual.isPresent() ? usual.get() : rows(connection, query);
      return new Answer(
          shown,
          found.columns(),
          found.rows().stream().limit(MOST_ROWS).toList(),
          found.rows().size() > MOST_ROWS,
          plan(connection, query),
          plan(bareConnection, query),
          usual.isPresent() ? Engine.H2 : engine);
    } catch (SQLException e) {
      throw Exhaustion.refusal(e).orElseGet(() -> refusal(e));
    }
  }

  /**
   * Empty if H2 refuses the query, which the chosen engine then answers or refuses in its words.
   */
  private Optional<Rows> askH2(String query) throws SQLException {
    try (JdbcDatabase copy = copy(Engine.H2, Schema.statements(catalogue));
        Connection connection = copy.connectAs(JdbcDatabase.READER)) {
      return Optional.of(rows(connection, query));
    } catch (SQLException e) {
      if (timedOut(e) || Exhaustion.refusal(e).isPresent()) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private static Rows rows(Connection connection, String query) throws SQLException {
    try (Statement statement = limited(connection);
        ResultSet results = statement.executeQuery(query)) {
      List<String> columns = new ArrayList<>();
      for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
        columns.add(results.getMetaData().getColumnLabel(column).toLowerCase(Locale.ROOT));
      }
      List<Row> rows = new ArrayList<>();
      while (results.next()) {
        rows.add(row(results, columns.size()));
      }
      return new Rows(List.copyOf(columns), rows);
    }
  }

  private InputException refusal(SQLException e) {
    return new InputException(
        timedOut(e)
            ? tr("the query was stopped after {0} seconds. Ask for less.", TIMEOUT_SECONDS)
            : tr(
                "{0} refuses the query: {1}. The tables are {2}.",
                engine.title(),
                JdbcDatabase.reason(e),
                catalogue.ownFirst().stream().map(SqlTable::sqlName).collect(joining(", "))));
  }

  private JdbcDatabase copy(Engine on, List<String> schema) {
    List<String> statements = new ArrayList<>(schema);
    statements.add("CREATE USER " + JdbcDatabase.READER + " PASSWORD ''");
    catalogue
        .tables()
        .forEach(
            table ->
                statements.add(
                    "GRANT SELECT ON "
                        + Schema.quoted(table.sqlName())
                        + " TO "
                        + JdbcDatabase.READER));
    JdbcDatabase copy = JdbcDatabase.create(on, statements);
    copy.transaction(contents);
    return copy;
  }

  /**
   * H2 counts rows by running the query. If that takes too long, the plan comes without a count.
   */
  private QueryPlan plan(Connection connection, String query) throws SQLException {
    if (engine == Engine.HSQLDB) {
      return explain(connection, "EXPLAIN PLAN FOR " + query);
    }
    try {
      return explain(connection, "EXPLAIN ANALYZE " + query);
    } catch (SQLTimeoutException e) {
      return explain(connection, "EXPLAIN " + query);
    }
  }

  private QueryPlan explain(Connection connection, String explain) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(TIMEOUT_SECONDS);
      StringJoiner text = new StringJoiner("\n");
      try (ResultSet lines = statement.executeQuery(explain)) {
        while (lines.next()) {
          text.add(lines.getString(1));
        }
      }
      return QueryPlan.parse(engine, text.toString());
    }
  }

  private static Statement limited(Connection connection) throws SQLException {
    Statement statement = connection.createStatement();
    statement.setQueryTimeout(TIMEOUT_SECONDS);
    statement.setMaxRows(MOST_ROWS + 1);
    return statement;
  }

  private static Row row(ResultSet results, int width) throws SQLException {
    List<String> cells = new ArrayList<>();
    for (int column = 1; column <= width; column++) {
      Object value = results.getObject(column);
      // The driver's object for a time with no zone would be in the computer's own.
      Object shown = value instanceof java.util.Date ? results.getString(column) : value;
      String cell = shown == null ? "NULL" : text(shown);
      cells.add(cell.length() > LONGEST_CELL ? cell.substring(0, LONGEST_CELL) + "…" : cell);
    }
    return new Row(cells);
  }

  /** An average of 1.5 comes as 1.5000000000, and one of 2 as 2.0. */
  private static String text(Object value) {
    return value instanceof Number number && Double.isFinite(number.doubleValue())
        ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
        : JdbcDatabase.text(value);
  }

  private static boolean timedOut(SQLException e) {
    return e instanceof SQLTimeoutException || "40502".equals(e.getSQLState());
  }
}
