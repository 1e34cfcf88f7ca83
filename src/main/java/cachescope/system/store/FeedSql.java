package cachescope.system.store;

import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.time.Instant;
import java.util.Optional;

/** The statements on {@code feed}: a row for each tweet in each reader's feed. */
public final class FeedSql {
  private static final String NEWEST_FIRST = " ORDER BY created_at DESC, tweet_id DESC";

  private FeedSql() {}

  public static Write insert(long owner, long tweet, Instant createdAt, String text) {
    return new Write(
        Sql.of(
            SqlTable.FEED, "INSERT INTO feed VALUES (?, ?, ?, ?)", owner, tweet, createdAt, text),
        Sql.of(
            SqlTable.FEED, "SELECT * FROM feed WHERE owner_id = ? AND tweet_id = ?", owner, tweet));
  }

  /** Newest first. */
  public static Sql read(long owner, Optional<Instant> since) {
    return since
        .map(
            time ->
                Sql.of(
                    SqlTable.FEED,
                    "SELECT tweet FROM feed WHERE created_at >= ? AND owner_id = ?" + NEWEST_FIRST,
                    time,
                    owner))
        .orElse(
            Sql.of(
                SqlTable.FEED, "SELECT tweet FROM feed WHERE owner_id = ?" + NEWEST_FIRST, owner));
  }
}
