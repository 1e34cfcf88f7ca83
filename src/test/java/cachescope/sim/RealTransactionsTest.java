package cachescope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.python.Datum;
import cachescope.system.store.Engine;
import cachescope.system.store.OwnSql;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the scheduler's transactions to two real connections, statement by statement. */
class RealTransactionsTest {
  private static final int PAIRS = Fuzz.rounds(80);
  private static final long SPINNING_NANOS = 300_000_000;
  private static final List<String> SETUP =
      List.of(
          "CREATE TABLE t (id INT PRIMARY KEY, tag INT UNIQUE, n INT)",
          "INSERT INTO t VALUES (1, 1, 0), (2, 2, 0), (3, NULL, 1)",
          "CREATE TABLE bag (a INT, n INT)",
          "INSERT INTO bag VALUES (1, 0), (1, 0), (2, 0)");
  private static final List<String> STATEMENTS =
      List.of(
          "INSERT INTO t VALUES (#, NULL, 5)",
          "INSERT INTO t VALUES (#, #, 6)",
          "UPDATE t SET n = n + 1 WHERE id = #",
          "UPDATE t SET n = n WHERE id = #",
          "UPDATE t SET n = n + 1 WHERE n < 1",
          "UPDATE t SET tag = # WHERE id = #",
          "UPDATE t SET id = # WHERE id = #",
          "DELETE FROM t WHERE id = #",
          "DELETE FROM t WHERE n > 0",
          "SELECT id, tag, n FROM t ORDER BY id",
          "SELECT id, tag, n FROM t WHERE id = # FOR UPDATE",
          "INSERT INTO bag VALUES (#, 0)",
          "UPDATE bag SET n = n + 1 WHERE a = #",
          "DELETE FROM bag WHERE a = #",
          "SELECT a, n FROM bag ORDER BY a, n");
  private static final List<String> ALL_ROWS =
      List.of("SELECT id, tag, n FROM t ORDER BY id", "SELECT a, n FROM bag ORDER BY a, n");

  @ParameterizedTest
  @EnumSource(Engine.class)
  void randomPairsWaitAndEndAsRealConnectionsDo(Engine engine) throws Exception {
    Random random = new Random(11);
    int waits = 0;
    try (Simulation simulation = new Simulation(engine)) {
      simulation.givenSql(String.join(";", SETUP), (fault, line) -> fault);
      World world = simulation.world();
      WorldImage start = world.image();
      for (int pair = 0; pair < PAIRS; pair++) {
        world.restore(start);
        waits += play(world, engine, random, pair) ? 1 : 0;
      }
    }
    assertThat(waits).as("pairs that came to a wait").isBetween(PAIRS / 10, PAIRS * 9 / 10);
  }

  /** Tells whether one side came to wait. */
  private static boolean play(World world, Engine engine, Random random, int pair)
      throws Exception {
    String url =
        engine == Engine.H2
            ? "jdbc:h2:mem:real" + pair + ";LOCK_TIMEOUT=60000"
            : "jdbc:hsqldb:mem:real" + pair + ";hsqldb.tx=mvcc;shutdown=true";
    try (Connection a = DriverManager.getConnection(url, "SA", "");
        Connection b = DriverManager.getConnection(url, "SA", "")) {
      for (String statement : SETUP) {
        real(a, statement, engine);
      }
      Map<String, Connection> sides = new TreeMap<>(Map.of("A", a, "B", b));
      for (String who : sides.keySet()) {
        sides.get(who).setAutoCommit(false);
        world.perform(who, new Operation.Begin());
      }
      List<String> story = new ArrayList<>();
      boolean waited = false;
      for (int step = 0; step < 7 && !waited; step++) {
        String who = random.nextBoolean() ? "A" : "B";
        if (random.nextInt(8) == 0) {
          end(world, who, sides.get(who), random.nextBoolean(), story);
        } else {
          waited = step(world, engine, who, sides, draw(random), story);
        }
      }
      for (String who : sides.keySet()) {
        end(world, who, sides.get(who), true, story);
      }
      for (String query : ALL_ROWS) {
        assertThat(modelled(world, "", query)).as("%s", story).isEqualTo(real(a, query, engine));
      }
      return waited;
    }
  }

  /** A statement that waits is let through by a rollback of the other side. */
  private static boolean step(
      World world,
      Engine engine,
      String who,
      Map<String, Connection> sides,
      String sql,
      List<String> story)
      throws Exception {
    story.add(who + ": " + sql);
    FutureTask<String> task = new FutureTask<>(() -> real(sides.get(who), sql, engine));
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    while (!task.isDone() && !isWaiting(thread)) {
      thread.join(1);
    }
    boolean waits = !task.isDone();
    boolean blocked = world.blocker(who, operation(world, sql)).isPresent();
    // Of a row that the other side has rewritten, HSQLDB meets the old version or the new one
    // first,
    // by the shape of its index. So it may wait before it reports the same duplicate.
    boolean either =
        engine == Engine.HSQLDB
            && waits
            && !blocked
            && world.perform(who, operation(world, sql)).equals(new Result.Changed(0, true));
    if (waits) {
      String other = who.equals("A") ? "B" : "A";
      end(world, other, sides.get(other), false, story);
    }
    String answer = task.get();
    assertThat(blocked || either).as("blocked in %s", story).isEqualTo(waits);
    assertThat(modelled(world, who, sql)).as("%s", story).isEqualTo(answer);
    return waits;
  }

  /**
   * H2 does not sleep, but tries again without end, behind a transaction that had a statement fail.
   */
  private static boolean isWaiting(Thread thread) {
    return EnumSet.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(thread.getState())
        || ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > SPINNING_NANOS;
  }

  private static void end(
      World world, String who, Connection real, boolean commit, List<String> story)
      throws SQLException {
    story.add(who + (commit ? " commits" : " rolls back"));
    if (commit) {
      real.commit();
    } else {
      real.rollback();
    }
    world.perform(who, commit ? new Operation.Commit() : new Operation.Rollback());
    world.perform(who, new Operation.Begin());
  }

  private static String draw(Random random) {
    return Pattern.compile("#")
        .matcher(STATEMENTS.get(random.nextInt(STATEMENTS.size())))
        .replaceAll(it -> String.valueOf(1 + random.nextInt(4)));
  }

  private static Operation operation(World world, String text) {
    OwnSql sql = OwnSql.parse(text, List.of(), world.catalogue());
    return sql.verb().changesRows() ? new Operation.Execute(sql) : new Operation.Query(sql, false);
  }

  private static String modelled(World world, String who, String sql) {
    Result result = world.perform(who, operation(world, sql));
    return result instanceof Result.Selected found
        ? found.rows().stream().flatMap(List::stream).map(Datum::repr).toList().toString()
        : String.valueOf(((Result.Changed) result).rows());
  }

  private static String real(Connection connection, String sql, Engine engine) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      if (engine == Engine.HSQLDB && sql.endsWith(" FOR UPDATE")) {
        // HSQLDB takes FOR UPDATE without locking. A write that changes nothing locks the rows.
        statement.execute(
            sql.replaceAll("SELECT .* FROM t (.*) FOR UPDATE", "UPDATE t SET n = n $1"));
      }
      if (!statement.execute(sql)) {
        return String.valueOf(statement.getUpdateCount());
      }
      List<String> cells = new ArrayList<>();
      try (ResultSet rows = statement.getResultSet()) {
        while (rows.next()) {
          for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            cells.add(Objects.toString(rows.getObject(column), "None"));
          }
        }
      }
      return cells.toString();
    } catch (SQLException e) {
      if (e.getSQLState().equals("23505")) {
        return "0";
      }
      throw e;
    }
  }
}
