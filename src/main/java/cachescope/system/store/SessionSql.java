package cachescope.system.store;

import static cachescope.system.model.SqlTable.SESSIONS;

import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.time.Instant;
import java.util.Optional;

/** The statements on {@code sessions}. */
public final class SessionSql {
  private SessionSql() {}

  public static Sql owner(String sessionKey) {
    return Sql.of(
        SESSIONS,
        "SELECT username, expire_at FROM sessions JOIN users ON id = user_id WHERE session_key = ?",
        sessionKey);
  }

  public static Write insert(String sessionKey, long userId, Instant expireAt) {
    return new Write(
        Sql.of(SESSIONS, "INSERT INTO sessions VALUES (?, ?, ?)", sessionKey, userId, expireAt),
        row(sessionKey));
  }

  public static Write delete(String sessionKey) {
    return new Write(
        Sql.of(SESSIONS, "DELETE FROM sessions WHERE session_key = ?", sessionKey),
        row(sessionKey));
  }

  private static Sql row(String sessionKey) {
    return Sql.of(SESSIONS, "SELECT * FROM sessions WHERE session_key = ?", sessionKey);
  }

  /** The session that a query is about, if it is an {@link #owner} query. */
  public static Optional<String> ownerSought(Sql query) {
    return query.text().equals(owner("").text())
        ? Optional.of(query.parameters().get(0).toString())
        : Optional.empty();
  }
}
