package cachescope.system.store;

import cachescope.system.model.Catalogue;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import java.util.List;
import java.util.Optional;

/**
 * A statement that a lesson's author wrote, checked and made ready for either engine.
 *
 * @param shown the author's text, with the values written in, for people to read
 * @param tables each table that it names, as often as it does; the one that it changes is first
 * @param write what the engine runs, and for UPDATE and DELETE the query for the rows they match
 * @param shardKey the one value that it allows in its table's first column, if it fixes that
 * @param skipped how many of a query's rows are left out, for OFFSET
 * @param most how many are given after those, for LIMIT
 */
public record OwnSql(
    Verb verb,
    String shown,
    List<SqlTable> tables,
    Write write,
    Optional<String> shardKey,
    long skipped,
    long most) {

  /** What a statement does. */
  public enum Verb {
    SELECT,
    /** SELECT … FOR UPDATE. */
    LOCK,
    INSERT,
    UPDATE,
    DELETE;

    public boolean changesRows() {
      return this != SELECT && this != LOCK;
    }
  }

  /**
   * Reads a statement whose each {@code ?} takes one of the values.
   *
   * @throws InputException if it is outside the SQL that a lesson may use
   * @throws SqlRejection if a value cannot go into a statement
   */
  public static OwnSql parse(String text, List<Datum> values, Catalogue catalogue) {
    SqlLimits.checkLength(text);
    return new OwnSqlParser(new OwnTokens(SqlToken.all(text), values, catalogue)).parse();
  }

  public SqlTable table() {
    return tables.get(0);
  }

  /** The query for just its first row. One that locks still needs all the rows that it locks. */
  public OwnSql first() {
    return verb == Verb.SELECT
        ? new OwnSql(verb, shown, tables, write, shardKey, skipped, Math.min(1, most))
        : this;
  }
}
