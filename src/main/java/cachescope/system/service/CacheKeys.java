package cachescope.system.service;

import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.store.SessionSql;
import cachescope.system.store.UserSql;
import java.util.Optional;
import java.util.regex.Pattern;

/** The cache keys of users and sessions, and the rows that they stand for. */
public final class CacheKeys {
  public static final String USER = "user:";
  public static final String SESSION = "session:";

  private static final Pattern USER_KEY = Pattern.compile(USER + "(0|[1-9][0-9]{0,17})");

  private CacheKeys() {}

  /** The key under which this row would be cached, if its table is cached at all. */
  public static Optional<String> of(SqlTable table, Row row) {
    if (table.equals(SqlTable.USERS)) {
      return Optional.of(USER + row.cell(0));
    }
    return table.equals(SqlTable.SESSIONS) ? Optional.of(SESSION + row.cell(0)) : Optional.empty();
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public static Optional<String> of(Table table, Row row) {
    return of(table.sqlTable(), row);
  }

  /** The query whose answer the key's entry should equal, if the database has a say in it. */
  public static Optional<Sql> source(String key, Settings settings) {
    if (USER_KEY.matcher(key).matches()) {
      return Optional.of(UserSql.profile(Long.parseLong(key.substring(USER.length()))));
    }
    if (key.startsWith(SESSION) && settings.sessions() == Settings.SessionHome.BOTH) {
      return Optional.of(SessionSql.owner(key.substring(SESSION.length())));
    }
    return Optional.empty();
  }
}
