package cachescope.system.store;

import static cachescope.system.model.SqlTable.USERS;

import cachescope.system.model.Profile;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.ArrayList;
import java.util.List;

/** The statements on {@code users}. */
public final class UserSql {
  private UserSql() {}

  public static Sql profile(long id) {
    return Sql.of(USERS, "SELECT name, city FROM users WHERE id = ?", id);
  }

  public static Sql credentials(String username) {
    return Sql.of(USERS, "SELECT id, password_hash FROM users WHERE username = ?", username);
  }

  public static Write update(Profile user) {
    return new Write(
        Sql.of(
            USERS,
            "UPDATE users SET name = ?, city = ? WHERE id = ?",
            user.name(),
            user.city(),
            user.id()),
        row(user.id()));
  }

  /** The profile that an {@link #update} writes. */
  public static Profile submitted(Write update) {
    List<Object> values = update.sql().parameters();
    return new Profile((Long) values.get(2), (String) values.get(0), (String) values.get(1));
  }

  /** A user without an account. */
  public static Write insert(long id, String name) {
    return new Write(
        Sql.of(USERS, "INSERT INTO users (id, name) VALUES (?, ?)", id, name), row(id));
  }

  /**
   * Takes the next id from the table itself. An identity column would skip a number after a refused
   * insert, and the two engines would not agree on which.
   */
  public static Write register(String username, String passwordHash) {
    return new Write(
        Sql.of(
            USERS,
            "INSERT INTO users VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM users), ?, '', ?, ?)",
            username,
            username,
            passwordHash),
        Sql.of(USERS, "SELECT * FROM users WHERE username = ?", username));
  }

  /** A registration whose id has been chosen elsewhere. */
  public static Write numbered(Write registration, long id) {
    List<Object> values = new ArrayList<>(registration.sql().parameters());
    values.add(0, id);
    return new Write(new Sql(USERS, "INSERT INTO users VALUES (?, ?, '', ?, ?)", values), row(id));
  }

  /** Zero if there is no user. */
  public static Sql highestId() {
    return Sql.of(USERS, "SELECT COALESCE(MAX(id), 0) FROM users");
  }

  private static Sql row(long id) {
    return Sql.of(USERS, "SELECT * FROM users WHERE id = ?", id);
  }
}
