package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Reads a block of SQL that sets the scene: CREATE TABLE, CREATE INDEX and INSERT. */
public final class SetupSql {
  private static final int LONGEST_BLOCK = 1_000_000;

  /** Takes each statement in turn, and may refuse it. */
  public interface Target {
    Catalogue catalogue();

    /** The catalogue has gained a table, an index, or a table with its indexes. */
    void extend(Catalogue next);

    void insert(OwnSql row);
  }

  private SetupSql() {}

  /**
   * Hands a block's statements to the target.
   *
   * @param place gives a refusal its place, from the index of its line in the block
   */
  public static void run(
      String block, Target target, BiFunction<InputException, Integer, InputException> place) {
    if (block.length() > LONGEST_BLOCK) {
      throw new InputException(
          tr("this block is longer than the limit of {0} characters. Shorten it.", LONGEST_BLOCK));
    }
    SqlCursor cursor = new SqlCursor(block);
    try {
      while (!cursor.atEnd()) {
        if (!cursor.accept(";")) {
          statement(cursor, target);
        }
      }
    } catch (InputException e) {
      throw place.apply(e, cursor.line());
    } catch (SqlRejection e) {
      throw place.apply(new InputException(e.getMessage()), cursor.line());
    }
  }

  private static void statement(SqlCursor cursor, Target target) {
    int start = cursor.position();
    if (cursor.accept("CREATE")) {
      Catalogue next = new DdlParser(cursor, target.catalogue()).create();
      cursor.endStatement();
      cursor.blaming(start, () -> target.extend(next));
    } else if (cursor.peek().is("INSERT")) {
      insert(cursor, target);
      cursor.endStatement();
    } else {
      throw new InputException(
          tr(
              "a block of SQL takes CREATE TABLE, CREATE INDEX and INSERT, and not {0}. Use other"
                  + " statements in a def, with db.execute or db.query.",
              Choices.quote(cursor.next().text())));
    }
  }

  /** Each row is inserted by itself, so it finds its own shard, and a fault in it its own line. */
  private static void insert(SqlCursor cursor, Target target) {
    List<SqlToken> head = new ArrayList<>();
    while (!cursor.atEnd() && !cursor.peek().is(";", "VALUES")) {
      head.add(cursor.next());
    }
    if (!cursor.peek().is("VALUES")) {
      throw new InputException(
          tr("an INSERT here lists its rows, as in INSERT INTO tickets VALUES (1, 10), (2, 10)."));
    }
    head.add(cursor.next());
    do {
      int start = cursor.position();
      List<SqlToken> tokens = new ArrayList<>(head);
      tokens.addAll(cursor.bracket());
      cursor.blaming(
          start,
          () ->
              target.insert(
                  new OwnSqlParser(new OwnTokens(tokens, List.of(), target.catalogue())).parse()));
    } while (cursor.accept(","));
  }
}
