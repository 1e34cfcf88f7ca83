package cachescope.system.store;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.Choices;
import cachescope.system.model.Column;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the clauses of an author's statement. What is inside them is the engine's to parse. */
final class OwnSqlParser {
  private static final String[] AFTER_WHERE = {
    "GROUP", "HAVING", "ORDER", "LIMIT", "OFFSET", "FOR", "UNION", "EXCEPT", "INTERSECT"
  };

  private final OwnTokens tokens;
  private final List<SqlTable> tables;

  OwnSqlParser(OwnTokens tokens) {
    this.tokens = tokens;
    SqlToken first = tokens.get(0);
    if (first.is("BEGIN", "START", "COMMIT", "ROLLBACK")) {
      throw new InputException(
          tr("a transaction is made with db.begin(), db.commit() and db.rollback()."));
    }
    if (!first.is("SELECT", "INSERT", "UPDATE", "DELETE")) {
      throw new InputException(
          tr(
              "code may run SELECT, INSERT, UPDATE and DELETE, and not {0}. Make tables in a block"
                  + " marked \"sql run\".",
              Choices.quote(first.text())));
    }
    tables = List.copyOf(tokens.tables());
    if (tables.isEmpty()) {
      throw new InputException(
          tr("the statement names no table. Write it as in SELECT name FROM users."));
    }
    tokens.checkNames(tables);
  }

  OwnSql parse() {
    OwnSql.Verb verb = OwnSql.Verb.valueOf(tokens.get(0).word());
    int end = verb == OwnSql.Verb.SELECT ? tokens.find(0, "LIMIT", "OFFSET", "FOR") : tokens.size();
    for (int index = 1; index < end; index++) {
      SqlToken token = tokens.get(index);
      if (token.is("LIMIT", "OFFSET", "FOR")) {
        throw new InputException(
            tr("{0} may stand only at the end of a whole SELECT.", token.word()));
      }
      boolean inPlace = index == 1 && verb == OwnSql.Verb.INSERT && token.is("INTO");
      if (token.is("INSERT", "UPDATE", "DELETE", "INTO") && !inPlace) {
        throw new InputException(tr("a call runs one statement. Make a call for each."));
      }
    }
    return switch (verb) {
      case SELECT, LOCK -> query(end);
      case INSERT -> change(verb, Schema.select(table(), List.of(), Row.of()), insertedKey());
      case UPDATE -> change(verb, matched(1, tokens.find(0, "SET")), fixedKey());
      case DELETE -> change(verb, matched(2, tokens.find(0, "WHERE")), fixedKey());
    };
  }

  private OwnSql change(OwnSql.Verb verb, Sql matched, Optional<String> key) {
    List<Object> parameters = new ArrayList<>();
    Sql sql = new Sql(table(), tokens.render(0, tokens.size(), parameters), parameters);
    return new OwnSql(verb, tokens.shown(), tables, new Write(sql, matched), key, 0, 0);
  }

  /** The query for the rows that the WHERE matches in the table between these tokens. */
  private Sql matched(int from, int to) {
    List<Object> parameters = new ArrayList<>();
    String source = tokens.render(from, to, parameters);
    String where = tokens.render(tokens.find(0, "WHERE"), tokens.size(), parameters);
    return new Sql(table(), "SELECT * FROM " + source + " " + where, parameters);
  }

  /** The engines differ over LIMIT, and only H2 locks for FOR UPDATE, so neither gets those. */
  private OwnSql query(int end) {
    long most = Long.MAX_VALUE;
    long skipped = 0;
    boolean locks = false;
    for (int at = end; at < tokens.size(); at += 2) {
      if (tokens.get(at).is("LIMIT")) {
        most = count(at);
      } else if (tokens.get(at).is("OFFSET")) {
        skipped = count(at);
      } else if (tokens.get(at).is("FOR") && tokens.get(at + 1).is("UPDATE")) {
        locks = true;
      } else {
        throw new InputException(
            tr("a SELECT may end with LIMIT n, OFFSET n and FOR UPDATE, and nothing else."));
      }
    }
    if (locks && !isPlain()) {
      throw new InputException(
          tr(
              "FOR UPDATE locks rows of one table. Write it with no join, subquery, DISTINCT, GROUP"
                  + " BY or count."));
    }
    List<Object> parameters = new ArrayList<>();
    String text = locks ? withWholeRows(end, parameters) : tokens.render(0, end, parameters);
    text += tokens.find(0, "ORDER") < end ? ", " : " ORDER BY ";
    if (isPlain()) {
      text += table().key().stream().map(name -> Schema.quoted(name) + ", ").collect(joining());
    }
    Sql sql = new Sql(table(), text, parameters);
    return new OwnSql(
        locks ? OwnSql.Verb.LOCK : OwnSql.Verb.SELECT,
        tokens.shown(),
        tables,
        new Write(sql, sql),
        fixedKey(),
        skipped,
        most);
  }

  /** The query, with all of its table's columns after its own, to tell which rows it locks. */
  private String withWholeRows(int end, List<Object> parameters) {
    int from = tokens.find(0, "FROM");
    String whole = table().columns().stream().map(Schema::quoted).collect(joining(", "));
    String own = from == 2 && tokens.get(1).is("*") ? whole : tokens.render(1, from, parameters);
    return "SELECT " + own + ", " + whole + " " + tokens.render(from, end, parameters);
  }

  /** Whether each row of the answer is one row of the one table. */
  private boolean isPlain() {
    return tables.size() == 1
        && IntStream.range(1, tokens.size())
            .noneMatch(
                index ->
                    tokens.get(index).is("SELECT", "DISTINCT", "GROUP", "HAVING")
                        || (tokens.get(index).is("COUNT", "MIN", "MAX", "SUM")
                            && tokens.get(index + 1).is("(")));
  }

  private long count(int at) {
    if (tokens.constant(at + 1, at + 2).orElse(Datum.NONE) instanceof Datum.Int number
        && number.value().signum() >= 0
        && number.value().bitLength() < Long.SIZE) {
      return number.value().longValue();
    }
    throw new InputException(
        tr("{0} takes a whole number from 0 on, or a ? for one.", tokens.get(at).word()));
  }

  /** From a condition "first column = value" that every row must meet. */
  private Optional<String> fixedKey() {
    int start = tokens.find(0, "WHERE") + 1;
    int end = tokens.find(Math.min(start, tokens.size()), AFTER_WHERE);
    if (tables.size() > 1 || tokens.find(Math.min(start, end), "OR") < end) {
      return Optional.empty();
    }
    while (start < end) {
      int next = Math.min(end, tokens.find(start, "AND"));
      int equals = Math.min(next, tokens.find(start, "="));
      Optional<Datum> value =
          isFirstColumn(start, equals)
              ? tokens.constant(equals + 1, next)
              : isFirstColumn(equals + 1, next) ? tokens.constant(start, equals) : Optional.empty();
      if (value.isPresent()) {
        return value.map(this::cell);
      }
      start = next + 1;
    }
    return Optional.empty();
  }

  private boolean isFirstColumn(int from, int to) {
    return (to - from == 1 || (to - from == 3 && tokens.get(from + 1).is(".")))
        && OwnTokens.isName(tokens.get(to - 1))
        && tokens.get(to - 1).name().equals(table().columns().get(0));
  }

  /** From the first row after VALUES. */
  private Optional<String> insertedKey() {
    int values = tokens.find(0, "VALUES");
    int place = tokens.get(3).is("(") ? -1 : 0;
    for (int index = 4; place < 0 && index < values; index += 2) {
      place = isFirstColumn(index, index + 1) ? (index - 4) / 2 : -1;
    }
    if (tables.size() > 1 || values == tokens.size() || place < 0) {
      return Optional.empty();
    }
    int start = values + 2;
    for (int skipped = 0; skipped < place; skipped++) {
      start = tokens.find(start, ",", ")") + 1;
    }
    return tokens.constant(start, tokens.find(start, ",", ")")).map(this::cell);
  }

  /** A value as the first column would hold it. */
  private String cell(Datum value) {
    Column column = table().definitions().get(0);
    if (value instanceof Datum.None) {
      return "";
    }
    if (column.type() == Column.Type.BOOLEAN) {
      return column.cell(value.truthy());
    }
    String digits = value.str().strip();
    return column.holdsNumbers() && digits.matches("[-+]?[0-9]{1,30}")
        ? new BigInteger(digits).toString()
        : column.cell(value.str());
  }

  private SqlTable table() {
    return tables.get(0);
  }
}
