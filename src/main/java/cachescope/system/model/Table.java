package cachescope.system.model;

import java.util.List;
import java.util.Locale;

/** The user system's tables. Each one's leading columns are its primary key. */
public enum Table {
  USERS(1, "id name city username password_hash"),
  SESSIONS(1, "session_key user_id expire_at"),
  FOLLOWS(2, "from_user_id to_user_id"),
  FRIEND_PAIRS(2, "smaller_user_id bigger_user_id"),
  FRIEND_LINKS(2, "from_user_id to_user_id"),
  PROFILES(1, "user_id avatar push"),
  FEED(2, "owner_id tweet_id created_at tweet"),
  /** The wide-column store. */
  CELLS(2, "row_key column_key cell_value");

  private final int keyWidth;
  private final String columns;

  Table(int keyWidth, String columns) {
    this.keyWidth = keyWidth;
    this.columns = columns;
  }

  public String sqlName() {
    return name().toLowerCase(Locale.ROOT);
  }

  public List<String> columns() {
    return List.of(columns.split(" "));
  }

  /** The row's primary key. */
  public Row keyOf(Row row) {
    return new Row(row.cells().subList(0, keyWidth));
  }
}
