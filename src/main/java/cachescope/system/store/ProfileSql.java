package cachescope.system.store;

import cachescope.system.model.Named;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;

/** The statements on {@code profiles}: what a user changes often, and logging in never needs. */
public final class ProfileSql {
  /** A column that can be set. */
  public enum Field implements Named {
    AVATAR,
    PUSH
  }

  private ProfileSql() {}

  public static Sql read(long id) {
    return Sql.of(SqlTable.PROFILES, "SELECT avatar, push FROM profiles WHERE user_id = ?", id);
  }

  /** Makes the row if there is none. */
  public static Write set(long id, Field field, String value) {
    String merge =
        "MERGE INTO profiles USING (VALUES (CAST(? AS BIGINT), CAST(? AS VARCHAR(400)))) AS n (i,"
            + " v) ON user_id = i WHEN MATCHED THEN UPDATE SET %1$s = v WHEN NOT MATCHED THEN"
            + " INSERT (user_id, %1$s) VALUES (i, v)";
    return new Write(
        Sql.of(SqlTable.PROFILES, merge.replace("%1$s", field.word()), id, value),
        Sql.of(SqlTable.PROFILES, "SELECT * FROM profiles WHERE user_id = ?", id));
  }
}
