package cachescope.system.store;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.Column;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs statements on a connection, and tells exactly which rows each of them met. */
public final class RowAccess {
  /** The most rows that an author's statement may give or change. */
  public static final int MOST_ROWS = 1000;

  /**
   * What a statement did. An UPDATE removes each row that it matches, and adds the new one.
   *
   * @param count how many rows it changed, as the engine counts them
   * @param duplicate whether it was refused for a duplicate key, and so changed nothing
   */
  public record Edit(int count, List<Row> removed, List<Row> added, boolean duplicate) {}

  /** A query's rows, and the table's rows behind them if it locks those. */
  public record Selection(List<List<Datum>> rows, List<Row> locked) {}

  private final JdbcDatabase database;

  public RowAccess(JdbcDatabase database) {
    this.database = database;
  }

  /** The answer to a {@code SELECT *} of one table. */
  public List<Row> rows(Sql query) {
    try (ResultSet results = database.bind(prepare(query.text()), query).executeQuery()) {
      return rows(results, query.sqlTable());
    } catch (SQLException e) {
      throw rejection(e);
    }
  }

  /** Runs an INSERT, UPDATE, DELETE or MERGE. */
  public Edit edit(Write write) {
    Sql sql = write.sql();
    boolean deletes = sql.verb().equals("DELETE");
    List<String> returned = deletes ? List.of() : sql.sqlTable().columns();
    PreparedStatement statement = prepare(sql.text(), returned);
    List<Row> matched = sql.verb().equals("INSERT") ? List.of() : rows(write.row());
    try {
      int count = database.bind(statement, sql).executeUpdate();
      if (deletes || count == 0) {
        return new Edit(count, matched, List.of(), false);
      }
      try (ResultSet added = statement.getGeneratedKeys()) {
        return new Edit(count, matched, rows(added, sql.sqlTable()), false);
      }
    } catch (SQLException e) {
      if (JdbcDatabase.DUPLICATE_KEY.equals(e.getSQLState())) {
        return new Edit(0, matched, List.of(), true);
      }
      throw rejection(e);
    }
  }

  /**
   * Runs an author's query. SQL leaves the order of rows open, and a run must not depend on how an
   * engine happens to hold them, so whatever the author leaves tied is sorted by each column.
   */
  public Selection select(OwnSql query) {
    Sql sql = query.write().sql();
    SqlTable table = query.table();
    try {
      int width = prepare(sql.text() + "1").getMetaData().getColumnCount();
      int own = width - (query.verb() == OwnSql.Verb.LOCK ? table.columns().size() : 0);
      String order =
          IntStream.rangeClosed(1, width).mapToObj(String::valueOf).collect(joining(", "));
      List<List<Datum>> rows = new ArrayList<>();
      List<Row> locked = new ArrayList<>();
      try (ResultSet results = database.bind(prepare(sql.text() + order), sql).executeQuery()) {
        for (long seen = 0; rows.size() < query.most() && results.next(); seen++) {
          if (seen >= query.skipped()) {
            requireFew(rows.size() + 1);
            rows.add(values(results, own));
            if (own < width) {
              locked.add(row(results, own, table));
            }
          }
        }
      }
      return new Selection(List.copyOf(rows), List.copyOf(locked));
    } catch (SQLException e) {
      throw rejection(e);
    }
  }

  public static void requireFew(int rows) {
    if (rows > MOST_ROWS) {
      throw new InputException(
          tr(
              "a statement or a transaction may give or change at most {0} rows. Narrow it with"
                  + " WHERE or LIMIT.",
              MOST_ROWS));
    }
  }

  private PreparedStatement prepare(String text) {
    return prepare(text, List.of());
  }

  /** What an engine cannot even prepare is wrong whatever the rows are. */
  private PreparedStatement prepare(String text, List<String> returned) {
    try {
      return database.prepare(text, returned);
    } catch (SQLException e) {
      throw new InputException(rejection(e).getMessage());
    }
  }

  private SqlRejection rejection(SQLException e) {
    Exhaustion.refusal(e)
        .ifPresent(
            refusal -> {
              throw refusal;
            });
    return new SqlRejection(
        tr("{0} refuses the statement: {1}.", database.engine().title(), JdbcDatabase.reason(e)));
  }

  private static List<Row> rows(ResultSet results, SqlTable table) throws SQLException {
    List<Row> rows = new ArrayList<>();
    while (results.next()) {
      rows.add(row(results, 0, table));
    }
    return rows;
  }

  private static Row row(ResultSet results, int skipped, SqlTable table) throws SQLException {
    List<String> cells = new ArrayList<>();
    for (Column column : table.definitions()) {
      Object value = results.getObject(skipped + cells.size() + 1);
      cells.add(column.cell(value instanceof OffsetDateTime time ? time.toInstant() : value));
    }
    return new Row(cells);
  }

  private static List<Datum> values(ResultSet results, int width) throws SQLException {
    List<Datum> values = new ArrayList<>();
    for (int column = 1; column <= width; column++) {
      values.add(value(results.getObject(column)));
    }
    return List.copyOf(values);
  }

  private static Datum value(@Nullable Object cell) {
    if (cell instanceof Number number) {
      BigDecimal exact = new BigDecimal(number.toString()).stripTrailingZeros();
      if (exact.scale() > 0) {
        throw new SqlRejection(
            tr("the query gives the fraction {0}, and code has only whole numbers.", exact));
      }
      return new Datum.Int(exact.toBigInteger());
    }
    if (cell instanceof Boolean truth) {
      return Datum.of(truth);
    }
    return cell == null ? Datum.NONE : Datum.of(JdbcDatabase.text(cell));
  }
}
