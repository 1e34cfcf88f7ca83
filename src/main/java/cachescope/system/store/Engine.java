package cachescope.system.store;

import cachescope.system.model.Named;

/** An embedded database engine. Both run the same statements. */
public enum Engine implements Named {
  /**
   * H2 would otherwise answer a repeated query from memory: a cache that the lesson does not show.
   * For a user with no name it hashes no password, which spares a launch the loading of SHA-256.
   */
  H2("H2", "", "jdbc:h2:mem:", ";OPTIMIZE_REUSE_RESULTS=FALSE;DB_CLOSE_ON_EXIT=FALSE"),

  /**
   * By default HSQLDB makes readers wait for writers, takes 'a ' to equal 'a', and puts NULL first
   * in a descending order too.
   */
  HSQLDB(
      "HSQLDB",
      "SA",
      "jdbc:hsqldb:mem:",
      ";hsqldb.tx=mvcc;sql.pad_space=false;sql.nulls_order=false;shutdown=true");

  private final String title;
  private final String owner;
  private final String prefix;
  private final String options;

  Engine(String title, String owner, String prefix, String options) {
    this.title = title;
    this.owner = owner;
    this.prefix = prefix;
    this.options = options;
  }

  public String title() {
    return title;
  }

  /**
   * Whether a statement that would duplicate a row waits for a transaction which is changing that
   * row. HSQLDB reports the duplicate at once.
   */
  public boolean waitsForHeldDuplicate() {
    return this == H2;
  }

  /** The user who makes the tables. */
  String owner() {
    return owner;
  }

  String url(String database) {
    return prefix + database + options;
  }
}
