package cachescope.system.service;

import cachescope.system.model.CacheLocation;
import cachescope.system.model.Named;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.time.Duration;
import java.util.Optional;

/**
 * How the services use their stores.
 *
 * @param ttl how long a cached user lasts; zero is for ever
 * @param notFoundTtl how long "no such user" is cached; zero is not at all
 * @param memcached where the cache is, if it is real memcached and not the built-in one
 */
public record Settings(
    Strategy strategy,
    Duration ttl,
    Duration notFoundTtl,
    SessionHome sessions,
    FriendLayout friends,
    Transactions transactions,
    Optional<CacheLocation> memcached) {
  public static final Settings DEFAULT =
      new Settings(
          Strategies.WRITE_THEN_DELETE,
          Duration.ZERO,
          Duration.ZERO,
          SessionHome.BOTH,
          FriendLayout.ONE_ROW,
          Transactions.ON,
          Optional.empty());

  /** Where sessions live. */
  public enum SessionHome implements Named {
    DATABASE,
    CACHE,
    BOTH
  }

  /** How a two-way friendship is stored. */
  public enum FriendLayout implements Named {
    ONE_ROW,
    TWO_ROWS,
    /** A cell in each friend's wide row. The news feed is then kept in wide rows too. */
    WIDE_COLUMN
  }

  /** How writes that belong together are made. */
  public enum Transactions implements Named {
    /** In a transaction that is one step. */
    ON,
    /** In a transaction whose begin, statements and commit are steps of their own. */
    STEPS,
    /** One by one, with no transaction. */
    OFF
  }

  /** The steps that check a session, and that end one. */
  public Strategy sessionStrategy() {
    return switch (sessions) {
      case DATABASE -> Strategies.DATABASE_ONLY;
      case CACHE -> Strategies.CACHE_ONLY;
      case BOTH -> strategy;
    };
  }

  /** The steps that store a new session. Nobody else knows its key yet, so a set cannot race. */
  public Strategy loginStrategy() {
    boolean aside = sessions == SessionHome.BOTH && strategy.shape() == Strategy.Shape.ASIDE;
    return aside ? Strategies.WRITE_THEN_SET : sessionStrategy();
  }

  public Settings withStrategy(Strategy value) {
    return new Settings(value, ttl, notFoundTtl, sessions, friends, transactions, memcached);
  }

  public Settings withTtl(Duration value) {
    return new Settings(strategy, value, notFoundTtl, sessions, friends, transactions, memcached);
  }

  public Settings withNotFoundTtl(Duration value) {
    return new Settings(strategy, ttl, value, sessions, friends, transactions, memcached);
  }

  public Settings withSessions(SessionHome value) {
    return new Settings(strategy, ttl, notFoundTtl, value, friends, transactions, memcached);
  }

  public Settings withFriends(FriendLayout value) {
    return new Settings(strategy, ttl, notFoundTtl, sessions, value, transactions, memcached);
  }

  public Settings withTransactions(Transactions value) {
    return new Settings(strategy, ttl, notFoundTtl, sessions, friends, value, memcached);
  }

  public Settings withMemcached(CacheLocation value) {
    return new Settings(
        strategy, ttl, notFoundTtl, sessions, friends, transactions, Optional.of(value));
  }
}
