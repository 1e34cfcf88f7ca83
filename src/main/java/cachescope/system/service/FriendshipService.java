package cachescope.system.service;

import cachescope.system.model.ColumnKey;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.service.Settings.FriendLayout;
import cachescope.system.store.PairSql;
import cachescope.system.store.WideColumnSql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One-way follows and two-way friends. Doing either twice changes nothing. */
public final class FriendshipService {
  /** With a user's id after it, the key of a wide row. */
  public static final String ROW = "friends:";

  private static final PairSql FOLLOWS = new PairSql(SqlTable.FOLLOWS);
  private static final PairSql PAIRS = new PairSql(SqlTable.FRIEND_PAIRS);
  private static final PairSql LINKS = new PairSql(SqlTable.FRIEND_LINKS);

  private final Database database;
  private final Settings settings;

  public FriendshipService(Database database, Settings settings) {
    this.database = database;
    this.settings = settings;
  }

  public void follow(long from, long to) {
    database.write(FOLLOWS.insert(from, to));
  }

  public void unfollow(long from, long to) {
    database.write(FOLLOWS.delete(from, to));
  }

  public List<Long> following(long id) {
    return ids(FOLLOWS.rightOf(id));
  }

  public List<Long> followers(long id) {
    return ids(FOLLOWS.leftOf(id));
  }

  public void befriend(long a, long b) {
    if (settings.friends() == FriendLayout.ONE_ROW) {
      database.write(PAIRS.insert(Math.min(a, b), Math.max(a, b)));
    } else if (settings.friends() == FriendLayout.WIDE_COLUMN) {
      // Such a store has no transaction across rows.
      database.write(WideColumnSql.insert(ROW + a, ColumnKey.of(b), "friend"));
      database.write(WideColumnSql.insert(ROW + b, ColumnKey.of(a), "friend"));
    } else {
      together(List.of(LINKS.insert(a, b), LINKS.insert(b, a)));
    }
  }

  public void unfriend(long a, long b) {
    if (settings.friends() == FriendLayout.ONE_ROW) {
      database.write(PAIRS.delete(Math.min(a, b), Math.max(a, b)));
    } else if (settings.friends() == FriendLayout.WIDE_COLUMN) {
      database.write(WideColumnSql.delete(ROW + a, ColumnKey.of(b)));
      database.write(WideColumnSql.delete(ROW + b, ColumnKey.of(a)));
    } else {
      together(List.of(LINKS.delete(a, b), LINKS.delete(b, a)));
    }
  }

  /** With one row a user may be in either column, so it takes two look-ups. */
  public List<Long> friends(long id) {
    if (settings.friends() == FriendLayout.WIDE_COLUMN) {
      return database
          .read(WideColumnSql.query(ROW + id, Optional.empty(), Optional.empty()))
          .stream()
          .map(cell -> cell.cell(1))
          .filter(column -> column.matches("[0-9]{1,15}"))
          .map(Long::valueOf)
          .toList();
    }
    return settings.friends() == FriendLayout.ONE_ROW
        ? ids(PAIRS.rightOf(id), PAIRS.leftOf(id))
        : ids(LINKS.rightOf(id));
  }

  private void together(List<Write> writes) {
    if (settings.transactions() == Settings.Transactions.OFF) {
      database.writeEach(writes);
    } else {
      database.transaction(writes);
    }
  }

  private List<Long> ids(Sql... queries) {
    List<Long> ids = new ArrayList<>();
    for (Sql query : queries) {
      database.read(query).forEach(row -> ids.add(Long.parseLong(row.cell(0))));
    }
    Collections.sort(ids);
    return ids;
  }
}
