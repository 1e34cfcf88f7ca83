package cachescope.system.store;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.python.Datum;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * The tokens of an author's statement, and the text that an engine gets for them. That text is
 * written anew from a short list of keywords and functions, and every other word must name one of
 * the lesson's tables or columns. So it cannot reach a file, a Java class or a setting.
 */
final class OwnTokens {
  static final int LONGEST_TEXT = 4000;

  private static final Set<String> KEYWORDS =
      Set.of(
          ("SELECT DISTINCT FROM WHERE AND OR NOT IN EXISTS BETWEEN LIKE IS NULL TRUE FALSE AS JOIN"
                  + " INNER LEFT RIGHT OUTER CROSS ON USING GROUP BY HAVING ORDER ASC DESC LIMIT"
                  + " OFFSET UNION ALL ANY EXCEPT INTERSECT CASE WHEN THEN ELSE END INSERT INTO"
                  + " VALUES UPDATE SET DELETE FOR")
              .split(" "));

  /** An average is a fraction, which the code has no value for. */
  private static final List<String> FUNCTIONS =
      SqlLimits.FUNCTIONS.stream().filter(name -> !name.equals("AVG")).toList();

  private static final Set<String> DIALECT =
      Set.of(
          ("RETURNING CONFLICT DUPLICATE IGNORE NOWAIT SKIP SHARE FETCH TOP NULLS WITH ESCAPE ILIKE"
                  + " REGEXP FULL NATURAL DEFAULT")
              .split(" "));

  private final List<SqlToken> tokens = new ArrayList<>();
  private final Map<Integer, Datum> values = new HashMap<>();
  private final Catalogue catalogue;

  OwnTokens(List<SqlToken> all, List<Datum> given, Catalogue catalogue) {
    this.catalogue = catalogue;
    all.stream().filter(it -> it.kind() != SqlToken.Kind.COMMENT).forEach(tokens::add);
    if (get(size() - 1).is(";")) {
      tokens.remove(size() - 1);
    }
    tokens.forEach(OwnTokens::requireReadable);
    List<Integer> slots =
        IntStream.range(0, size())
            .filter(index -> get(index).kind() == SqlToken.Kind.PARAMETER)
            .boxed()
            .toList();
    if (slots.size() != given.size()) {
      throw new InputException(
          tr(
              "the statement has {0} of ?, and {1} values follow it. Give one value for each, as in"
                  + " db.one(\"SELECT name FROM users WHERE id = ?\", id).",
              slots.size(), given.size()));
    }
    IntStream.range(0, slots.size())
        .forEach(index -> values.put(slots.get(index), given.get(index)));
    SqlLimits.checkShape(tokens);
  }

  static void requireReadable(SqlToken token) {
    if (token.text().matches("(?s)(%s|%\\(|\\$[0-9]|:\\w).*")
        && token.kind() == SqlToken.Kind.UNREADABLE) {
      throw new InputException(tr("a value goes into SQL as ?, as in WHERE id = ?."));
    }
    if (token.kind() == SqlToken.Kind.UNREADABLE) {
      throw new InputException(
          tr(
              "the SQL cannot be read from {0} on. Use whole numbers, plain punctuation, and text"
                  + " in straight single quotes.",
              Choices.quote(token.text().lines().findFirst().orElse(""))));
    }
    if (token.is(";")) {
      throw new InputException(tr("a call runs one statement. Make a call for each."));
    }
  }

  static boolean isName(SqlToken token) {
    return token.kind() == SqlToken.Kind.QUOTED
        || (token.kind() == SqlToken.Kind.WORD && !KEYWORDS.contains(token.word()));
  }

  int size() {
    return tokens.size();
  }

  SqlToken get(int index) {
    return SqlToken.at(tokens, index);
  }

  /** The first of these words from an index on that is in no bracket opened since, or the size. */
  int find(int from, String... words) {
    int depth = 0;
    for (int index = from; index < size(); index++) {
      if (depth == 0 && get(index).is(words)) {
        return index;
      }
      depth += get(index).is("(", "CASE") ? 1 : get(index).is(")", "END") ? -1 : 0;
    }
    return size();
  }

  /** The value that these tokens are, if they are just a literal or a parameter. */
  Optional<Datum> constant(int from, int to) {
    SqlToken last = get(to - 1);
    if (last.kind() == SqlToken.Kind.NUMBER
        && (to - from == 1 || (to - from == 2 && get(from).is("-")))) {
      return Optional.of(Datum.of(Long.parseLong(last.text()) * (to - from == 1 ? 1 : -1)));
    }
    if (to - from != 1) {
      return Optional.empty();
    }
    if (last.is("TRUE", "FALSE", "NULL")) {
      return Optional.of(last.is("NULL") ? Datum.NONE : Datum.of(last.is("TRUE")));
    }
    return last.kind() == SqlToken.Kind.TEXT
        ? Optional.of(Datum.of(last.content()))
        : Optional.ofNullable(values.get(from));
  }

  /** Each table that the statement names, in order. */
  List<SqlTable> tables() {
    List<SqlTable> tables = new ArrayList<>();
    Deque<Boolean> listing = new ArrayDeque<>(List.of(false));
    for (int index = 0; index < size(); index++) {
      SqlToken token = get(index);
      boolean opens = token.is("FROM", "JOIN", "INTO") || (index == 0 && token.is("UPDATE"));
      boolean bracket =
          token.is("(") && get(index - 1).is("FROM", "JOIN", ",", "(") && listing.element();
      if (bracket && !get(index + 1).is("SELECT")) {
        throw new InputException(tr("tables cannot stand in brackets. Leave the brackets out."));
      }
      if ((opens || (token.is(",") && listing.element())) && !get(index + 1).is("(")) {
        tables.add(tableAt(index + 1));
      }
      if (token.is("(")) {
        listing.push(false);
      } else if (token.is(")") && listing.size() > 1) {
        listing.pop();
      } else if (token.is("FROM", "SELECT", "WHERE", "GROUP", "HAVING", "ORDER", "LIMIT")) {
        listing.pop();
        listing.push(token.is("FROM"));
      }
    }
    return tables;
  }

  /** Refuses any word that is no keyword, function, table, column or alias. */
  void checkNames(List<SqlTable> tables) {
    Set<String> known = new LinkedHashSet<>();
    tables.forEach(table -> known.addAll(table.columns()));
    Set<String> columns = new LinkedHashSet<>(known);
    tables.forEach(table -> known.add(table.sqlName()));
    for (int index = 1; index < size(); index++) {
      if (isName(get(index)) && !DIALECT.contains(get(index).word()) && endsValue(get(index - 1))) {
        known.add(get(index).name());
      }
    }
    for (int index = 0; index < size(); index++) {
      SqlToken token = get(index);
      if (DIALECT.contains(token.word()) && !known.contains(token.name())) {
        throw new InputException(
            tr("{0} is not in the SQL that a lesson may use. Write it without.", token.word()));
      }
      if (isCall(index) && !FUNCTIONS.contains(token.word())) {
        throw new InputException(
            tr(
                "a lesson's SQL has no function {0}. Use one of: {1}.",
                Choices.quote(token.word()), String.join(", ", FUNCTIONS)));
      }
      if (isName(token) && !isCall(index) && !known.contains(token.name())) {
        throw token.kind() == SqlToken.Kind.QUOTED
            ? new InputException(tr("{0} is no column. Put text in single quotes.", token.text()))
            : Choices.unknown(msg("column"), token.text(), columns);
      }
      if (token.is("LIKE")) {
        SqlLimits.checkLike(constant(index + 1, index + 2).map(Datum::str), get(index + 2));
      }
    }
  }

  /** Some of the tokens for an engine, with their parameters added to a list. */
  String render(int from, int to, List<Object> parameters) {
    StringJoiner text = new StringJoiner(" ");
    for (int index = from; index < to; index++) {
      SqlToken token = get(index);
      Datum value = values.get(index);
      if (value != null) {
        text.add(parameter(value, parameters));
      } else if (isName(token) && !isCall(index)) {
        text.add(Schema.quoted(token.name()));
      } else {
        text.add(token.kind() == SqlToken.Kind.WORD ? token.word() : token.text());
      }
    }
    return text.toString();
  }

  /** The author's text on one line, with each value in the place of its {@code ?}. */
  String shown() {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < size(); index++) {
      SqlToken before = get(index - 1);
      if (index > 0 && get(index).start() > before.start() + before.text().length()) {
        text.append(' ');
      }
      Datum value = values.get(index);
      text.append(value == null ? get(index).text() : literal(value));
    }
    return text.toString();
  }

  private SqlTable tableAt(int index) {
    if (!isName(get(index)) || get(index + 1).is(".")) {
      throw new InputException(
          tr("the name of one of the lesson's tables must follow {0}.", get(index - 1).word()));
    }
    return catalogue.table(get(index).name());
  }

  private boolean isCall(int index) {
    return isName(get(index)) && get(index + 1).is("(") && !get(index - 1).is("INTO");
  }

  /** A name after such a token is an alias. */
  private static boolean endsValue(SqlToken token) {
    return token.is("AS", ")", "END")
        || isName(token)
        || token.kind() == SqlToken.Kind.NUMBER
        || token.kind() == SqlToken.Kind.TEXT;
  }

  /** With its type said, HSQLDB takes a parameter wherever H2 does. */
  private static String parameter(Datum value, List<Object> parameters) {
    if (value instanceof Datum.Int number && number.value().bitLength() < Long.SIZE) {
      parameters.add(number.value().longValue());
      return number.value().bitLength() < Integer.SIZE ? "CAST(? AS INT)" : "CAST(? AS BIGINT)";
    }
    if (value instanceof Datum.Str text && text.value().length() <= LONGEST_TEXT) {
      parameters.add(text.value());
      return "CAST(? AS VARCHAR(" + LONGEST_TEXT + "))";
    }
    if (value instanceof Datum.Bool || value instanceof Datum.None) {
      return literal(value);
    }
    throw new SqlRejection(
        tr(
            "SQL cannot take {0}. Give it None, True, False, a 64-bit number or up to {1}"
                + " characters.",
            Choices.quote(value.repr()), LONGEST_TEXT));
  }

  private static String literal(Datum value) {
    if (value instanceof Datum.Str text) {
      return "'" + text.value().replace("'", "''") + "'";
    }
    return value instanceof Datum.None ? "NULL" : value.repr().toUpperCase(Locale.ROOT);
  }
}
