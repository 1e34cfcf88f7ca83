package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Timestamps;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A connection to an in-memory database, which lasts until its last connection closes. */
public final class JdbcDatabase implements Database, AutoCloseable {
  /** The user whom the SQL console connects as. */
  static final String READER = "READER";

  static final String DUPLICATE_KEY = "23505";

  /** The user whom authors' statements run as, who may only read and write rows. */
  private static final String AUTHOR = "AUTHOR";

  /** Code can make a new text for each statement, so the prepared ones are not all kept. */
  private static final int MOST_PREPARED = 500;

  private static final AtomicLong SERIAL = new AtomicLong();

  private interface Call<T> {
    T run() throws SQLException;
  }

  private interface Action {
    void run() throws SQLException;
  }

  private final Engine engine;
  private final String url;
  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();
  private final Map<String, PreparedStatement> returning = new HashMap<>();
  private boolean hasAuthor;
  private int timeoutSeconds;

  private JdbcDatabase(Engine engine, String url) {
    this(engine, url, call(() -> DriverManager.getConnection(url, engine.owner(), "")));
  }

  private JdbcDatabase(Engine engine, String url, Connection connection) {
    this.engine = engine;
    this.url = url;
    this.connection = connection;
  }

  /** Makes a new database with empty tables. */
  public static JdbcDatabase create(Engine engine) {
    return create(engine, Catalogue.BUILT_IN);
  }

  public static JdbcDatabase create(Engine engine, Catalogue catalogue) {
    return create(engine, Schema.statements(catalogue));
  }

  /** Makes one whose tables have no index at all, and so take any duplicate. */
  public static JdbcDatabase unindexed(Engine engine, Catalogue catalogue) {
    return create(engine, Schema.unindexed(catalogue));
  }

  static JdbcDatabase create(Engine engine, List<String> schema) {
    JdbcDatabase database =
        new JdbcDatabase(engine, engine.url("cachescope" + SERIAL.incrementAndGet()));
    run(() -> database.execute(schema));
    return database;
  }

  /** Opens another connection to the same database. */
  public JdbcDatabase connect() {
    return new JdbcDatabase(engine, url);
  }

  /** Opens a connection for authors' statements, which has rights to these tables' rows alone. */
  public JdbcDatabase connectAsAuthor(Catalogue catalogue) {
    List<String> grants = new ArrayList<>();
    if (!hasAuthor) {
      grants.add("CREATE USER " + AUTHOR + " PASSWORD ''");
      hasAuthor = true;
    }
    for (SqlTable table : catalogue.tables()) {
      grants.add(
          "GRANT SELECT, INSERT, UPDATE, DELETE ON "
              + Schema.quoted(table.sqlName())
              + " TO "
              + AUTHOR);
    }
    run(() -> execute(grants));
    return new JdbcDatabase(engine, url, call(() -> connectAs(AUTHOR)));
  }

  /** Has the engine give up any statement that is prepared from now on, after this long. */
  public void giveUpAfter(int seconds) {
    timeoutSeconds = seconds;
  }

  /** Makes the tables and indexes that a later catalogue has more. */
  public void extend(Catalogue before, Catalogue after) {
    try {
      execute(Schema.additions(before, after));
    } catch (SQLException e) {
      throw new InputException(tr("{0} refuses the statement: {1}.", engine.title(), reason(e)));
    }
  }

  @Override
  public List<Row> read(Sql query) {
    return call(
        () -> {
          try (ResultSet results = bind(query).executeQuery()) {
            List<Row> rows = new ArrayList<>();
            int width = results.getMetaData().getColumnCount();
            while (results.next()) {
              List<String> cells = new ArrayList<>();
              for (int column = 1; column <= width; column++) {
                cells.add(text(results.getObject(column)));
              }
              rows.add(new Row(cells));
            }
            return List.copyOf(rows);
          }
        });
  }

  @Override
  public boolean write(Write write) {
    try {
      return bind(write.sql()).executeUpdate() > 0;
    } catch (SQLException e) {
      if (DUPLICATE_KEY.equals(e.getSQLState())) {
        return false;
      }
      throw failure(e);
    }
  }

  @Override
  public void begin() {
    run(() -> connection.setAutoCommit(false));
  }

  @Override
  public void commit() {
    run(connection::commit);
    run(() -> connection.setAutoCommit(true));
  }

  public void rollback() {
    run(connection::rollback);
    run(() -> connection.setAutoCommit(true));
  }

  /** Rolls back whatever is not committed. */
  @Override
  public void close() {
    if (!call(connection::getAutoCommit)) {
      run(connection::rollback);
    }
    run(connection::close);
  }

  /**
   * Leaves out the options, which only an administrator may set. A time that a query gives with no
   * zone is in UTC, as all of a lesson's are.
   */
  Connection connectAs(String user) throws SQLException {
    Connection reader = DriverManager.getConnection(url.substring(0, url.indexOf(';')), user, "");
    try (Statement statement = reader.createStatement()) {
      statement.execute("SET TIME ZONE INTERVAL '+00:00' HOUR TO MINUTE");
    }
    return reader;
  }

  Engine engine() {
    return engine;
  }

  /** A statement that hands back these columns of the rows that it writes. */
  PreparedStatement prepare(String text, List<String> returned) throws SQLException {
    Map<String, PreparedStatement> kept = returned.isEmpty() ? prepared : returning;
    PreparedStatement statement = kept.get(text);
    if (statement == null) {
      if (kept.size() == MOST_PREPARED) {
        for (PreparedStatement old : kept.values()) {
          old.close();
        }
        kept.clear();
      }
      String[] columns =
          returned.stream().map(name -> name.toUpperCase(Locale.ROOT)).toArray(String[]::new);
      statement =
          returned.isEmpty()
              ? connection.prepareStatement(text)
              : connection.prepareStatement(text, columns);
      if (timeoutSeconds > 0) {
        statement.setQueryTimeout(timeoutSeconds);
      }
      kept.put(text, statement);
    }
    return statement;
  }

  /** What an engine says is wrong, without the statement that it repeats. */
  static String reason(SQLException e) {
    return String.valueOf(e.getMessage()).split("; SQL statement| in statement|\\n", 2)[0].strip();
  }

  private void execute(List<String> statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String text : statements) {
        statement.execute(text);
      }
    }
  }

  private PreparedStatement bind(Sql sql) throws SQLException {
    return bind(prepare(sql.text(), List.of()), sql);
  }

  PreparedStatement bind(PreparedStatement statement, Sql sql) throws SQLException {
    int index = 1;
    for (Object value : sql.parameters()) {
      statement.setObject(
          index++, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
    }
    return statement;
  }

  static String text(@Nullable Object cell) {
    return cell instanceof OffsetDateTime time
        ? Timestamps.format(time.toInstant())
        : Objects.toString(cell, "");
  }

  private static <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static void run(Action action) {
    try {
      action.run();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static IllegalStateException failure(SQLException e) {
    return new IllegalStateException("the database failed: " + e.getMessage(), e);
  }
}
