package cachescope.live.load;

import cachescope.system.model.Row;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;

/** One thread's connection, whose statements go through the gate. */
final class GatedDatabase implements Database {
  private final Database connection;
  private final Gate gate;
  private long queries;

  GatedDatabase(Database connection, Gate gate) {
    this.connection = connection;
    this.gate = gate;
  }

  long queries() {
    return queries;
  }

  @Override
  public List<Row> read(Sql query) {
    queries++;
    return gate.pass(() -> connection.read(query));
  }

  @Override
  public boolean write(Write write) {
    return gate.pass(() -> connection.write(write));
  }

  @Override
  public void begin() {
    connection.begin();
  }

  @Override
  public void commit() {
    connection.commit();
  }
}
