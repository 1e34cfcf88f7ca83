package cachescope.system.service;

import cachescope.system.model.Row;
import cachescope.system.model.Timestamps;
import cachescope.system.port.Database;
import cachescope.system.port.Secrets;
import cachescope.system.store.SessionSql;
import cachescope.system.store.UserSql;
import cachescope.system.strategy.Interpreter;
import cachescope.system.strategy.Slot;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** Accounts and sessions. A session is a random key that the browser sends back as a cookie. */
public final class AuthService {
  public static final Duration SESSION_LENGTH = Duration.ofMinutes(30);

  private final Database database;
  private final Interpreter stores;
  private final Secrets secrets;
  private final InstantSource clock;
  private final Settings settings;

  public AuthService(
      Database database,
      Interpreter stores,
      Secrets secrets,
      InstantSource clock,
      Settings settings) {
    this.database = database;
    this.stores = stores;
    this.secrets = secrets;
    this.clock = clock;
    this.settings = settings;
  }

  /** False if the username is taken. The unique index decides, so two cannot both win. */
  public boolean register(String username, String password) {
    return database.write(UserSql.register(username, secrets.hash(password)));
  }

  /** The new session's key, if the password is right. */
  public Optional<String> login(String username, String password) {
    List<Row> accounts = database.read(UserSql.credentials(username));
    if (accounts.isEmpty() || !secrets.matches(password, accounts.get(0).cell(1))) {
      return Optional.empty();
    }
    long userId = Long.parseLong(accounts.get(0).cell(0));
    String key = secrets.newSessionKey();
    Instant expireAt = clock.instant().plus(SESSION_LENGTH);
    Row session = Row.of(username, Timestamps.format(expireAt));
    stores.write(
        settings.loginStrategy(),
        slot(key),
        Optional.of(session),
        SessionSql.insert(key, userId, expireAt));
    return Optional.of(key);
  }

  /** The username, if the session exists and has not expired. */
  public Optional<String> check(String key) {
    return stores
        .read(settings.sessionStrategy(), slot(key))
        .filter(session -> timeLeft(session).isPresent())
        .map(session -> session.cell(0));
  }

  /** False if there was no such session. */
  public boolean logout(String key) {
    return stores.write(
        settings.sessionStrategy(), slot(key), Optional.empty(), SessionSql.delete(key));
  }

  /** A cached session lasts only as long as the session has left. */
  private Slot slot(String key) {
    return new Slot(
        CacheKeys.SESSION + key, SessionSql.owner(key), session -> session.flatMap(this::timeLeft));
  }

  private Optional<Duration> timeLeft(Row session) {
    Instant now = clock.instant();
    return Timestamps.parse(session.cell(1))
        .filter(now::isBefore)
        .map(expireAt -> Duration.between(now, expireAt));
  }
}
