package cachescope.system.strategy;

import java.util.List;

/** How reads and writes keep a cache and a database in step. */
public record Strategy(String name, Shape shape, List<Step> read, List<Step> write) {
  /** Who talks to the database. */
  public enum Shape {
    /** The service talks to both stores. */
    ASIDE,
    /** The service talks to the cache alone, and the cache runs the steps. */
    THROUGH
  }

  public Strategy {
    read = List.copyOf(read);
    write = List.copyOf(write);
  }
}
