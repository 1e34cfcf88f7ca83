package cachescope.system.store;

import cachescope.system.model.Row;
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
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A connection to an in-memory database, which lasts until its last connection closes. */
public final class JdbcDatabase implements Database, AutoCloseable {
  /** The user whom the SQL console connects as. */
  static final String READER = "READER";

  private static final String DUPLICATE_KEY = "23505";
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

  private JdbcDatabase(Engine engine, String url) {
    this.engine = engine;
    this.url = url;
    this.connection = call(() -> DriverManager.getConnection(url, engine.owner(), ""));
  }

  /** Makes a new database with empty tables. */
  public static JdbcDatabase create(Engine engine) {
    return create(engine, Schema.STATEMENTS);
  }

  static JdbcDatabase create(Engine engine, List<String> schema) {
    JdbcDatabase database =
        new JdbcDatabase(engine, engine.url("cachescope" + SERIAL.incrementAndGet()));
    run(
        () -> {
          try (Statement statement = database.connection.createStatement()) {
            for (String ddl : schema) {
              statement.execute(ddl);
            }
          }
        });
    return database;
  }

  /** Opens another connection to the same database. */
  public JdbcDatabase connect() {
    return new JdbcDatabase(engine, url);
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
  Connection connectAsReader() throws SQLException {
    Connection reader = DriverManager.getConnection(url.substring(0, url.indexOf(';')), READER, "");
    try (Statement statement = reader.createStatement()) {
      statement.execute("SET TIME ZONE INTERVAL '+00:00' HOUR TO MINUTE");
    }
    return reader;
  }

  private PreparedStatement bind(Sql sql) throws SQLException {
    PreparedStatement statement = prepared.get(sql.text());
    if (statement == null) {
      statement = connection.prepareStatement(sql.text());
      prepared.put(sql.text(), statement);
    }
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
