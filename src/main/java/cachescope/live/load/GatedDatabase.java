package cachescope.live.load;

import cachescope.system.model.Row;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;
import java.util.function.Supplier;

/**
 * One thread's connection, whose statements go through the gate. As in a pool, a transaction keeps
 * its place there until it ends.
 */
final class GatedDatabase implements Database {
  private final Database connection;
  private final Gate gate;
  private long statements;
  private boolean inTransaction;

  GatedDatabase(Database connection, Gate gate) {
    this.connection = connection;
    this.gate = gate;
  }

  long statements() {
    return statements;
  }

  boolean inTransaction() {
    return inTransaction;
  }

  <T> T run(Supplier<T> statement) {
    statements++;
    return inTransaction ? gate.inside(statement) : gate.pass(statement);
  }

  @Override
  public List<Row> read(Sql query) {
    return run(() -> connection.read(query));
  }

  @Override
  public boolean write(Write write) {
    return run(() -> connection.write(write));
  }

  @Override
  public void begin() {
    gate.enter();
    inTransaction = true;
    connection.begin();
  }

  @Override
  public void commit() {
    end(connection::commit);
  }

  /** Ends the transaction with a commit or a rollback. */
  void end(Runnable ending) {
    inTransaction = false;
    statements++;
    gate.leave(
        () -> {
          ending.run();
          return true;
        });
  }
}
