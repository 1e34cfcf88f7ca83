package cachescope.system.store;

import cachescope.system.model.Table;
import java.util.List;

/**
 * The tables. They have no foreign keys, as a system that will be sharded cannot keep them: the
 * rows at the two ends may be on different machines.
 */
final class Schema {
  static final List<String> STATEMENTS =
      List.of(
          """
          CREATE TABLE users (
            id BIGINT PRIMARY KEY,
            name VARCHAR(400) NOT NULL,
            city VARCHAR(400) DEFAULT '' NOT NULL,
            username VARCHAR(400) UNIQUE,
            password_hash VARCHAR(60))
          """,
          """
          CREATE TABLE sessions (
            session_key VARCHAR(400) PRIMARY KEY,
            user_id BIGINT NOT NULL,
            expire_at TIMESTAMP(3) WITH TIME ZONE NOT NULL)
          """,
          pairs(Table.FOLLOWS),
          "CREATE INDEX follows_by_to ON follows (to_user_id)",
          pairs(Table.FRIEND_PAIRS),
          "CREATE INDEX friend_pairs_by_bigger ON friend_pairs (bigger_user_id)",
          pairs(Table.FRIEND_LINKS),
          """
          CREATE TABLE profiles (
            user_id BIGINT PRIMARY KEY,
            avatar VARCHAR(400) DEFAULT '' NOT NULL,
            push VARCHAR(400) DEFAULT 'on' NOT NULL)
          """,
          """
          CREATE TABLE feed (
            owner_id BIGINT,
            tweet_id BIGINT,
            created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
            tweet VARCHAR(400) NOT NULL, PRIMARY KEY (owner_id, tweet_id))
          """,
          """
          CREATE TABLE cells (
            row_key VARCHAR(400),
            column_key VARCHAR(400),
            cell_value VARCHAR(400) NOT NULL, PRIMARY KEY (row_key, column_key))
          """);

  /** The same tables with no index at all, not even a primary key's. */
  static List<String> unindexed() {
    return STATEMENTS.stream()
        .filter(ddl -> ddl.startsWith("CREATE TABLE"))
        .map(ddl -> ddl.replaceAll(", PRIMARY KEY \\(.*?\\)| PRIMARY KEY| UNIQUE", ""))
        .toList();
  }

  private Schema() {}

  private static String pairs(Table table) {
    return "CREATE TABLE %1$s (%2$s BIGINT, %3$s BIGINT, PRIMARY KEY (%2$s, %3$s))"
        .formatted(table.sqlName(), table.columns().get(0), table.columns().get(1));
  }
}
