package cachescope.system.model;

import java.util.List;

/**
 * An index, other than a primary key's.
 *
 * @param name empty for a UNIQUE column, whose index the engine names
 */
public record Index(String name, SqlTable table, List<String> columns, boolean unique) {
  public Index {
    columns = List.copyOf(columns);
  }
}
