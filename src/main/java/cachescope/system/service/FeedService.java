package cachescope.system.service;

import cachescope.system.model.ColumnKey;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.store.FeedSql;
import cachescope.system.store.WideColumnSql;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A news feed that does its work when somebody posts: the tweet is copied to each friend's feed, so
 * reading one is a single query. It is kept in the same kind of store as the friendships.
 */
public final class FeedService {
  public static final String ROW = "feed:";

  private final Database database;
  private final FriendshipService friendships;
  private final InstantSource clock;
  private final boolean wide;

  public FeedService(
      Database database, FriendshipService friendships, InstantSource clock, Settings settings) {
    this.database = database;
    this.friendships = friendships;
    this.clock = clock;
    this.wide = settings.friends() == Settings.FriendLayout.WIDE_COLUMN;
  }

  /** The author's own feed gets the tweet too. */
  public void post(long author, long tweet, String text) {
    Instant now = clock.instant();
    database.transaction(
        Stream.concat(Stream.of(author), friendships.friends(author).stream())
            .map(
                owner ->
                    wide
                        ? WideColumnSql.insert(ROW + owner, ColumnKey.of(now, tweet), text)
                        : FeedSql.insert(owner, tweet, now, text))
            .toList());
  }

  /** The tweets, newest first, that are no older than an age. */
  public List<String> read(long owner, Optional<Duration> age) {
    Optional<Instant> since = age.map(clock.instant()::minus);
    Sql query =
        wide
            ? WideColumnSql.query(
                ROW + owner, since.map(time -> ColumnKey.of(time, 0)), Optional.empty())
            : FeedSql.read(owner, since);
    List<String> tweets = new ArrayList<>();
    database.read(query).forEach(row -> tweets.add(row.cell(0)));
    if (wide) {
      Collections.reverse(tweets);
    }
    return tweets;
  }
}
