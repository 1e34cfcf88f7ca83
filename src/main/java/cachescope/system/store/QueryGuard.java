package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Lets the SQL console run one plain SELECT, and nothing that could go on working after its time is
 * up. Rights alone would allow several statements, temporary tables, and functions that build huge
 * values.
 */
final class QueryGuard {
  private static final String[] BEFORE_BRACKETS =
      ("SELECT DISTINCT FROM JOIN ON USING WHERE AND OR NOT IN EXISTS ANY ALL BETWEEN BY HAVING"
              + " UNION EXCEPT INTERSECT CASE WHEN THEN ELSE")
          .split(" ");
  private static final Pattern REFUSED =
      Pattern.compile(
          "INTO|FOR|NEXT|WITH|TABLE|VALUES|REGEXP|ILIKE|ESCAPE|INFORMATION_SCHEMA|PG_CATALOG|SYSTEM_\\w*|CURRENT_\\w*|LOCALTIME\\w*|SYS(DATE|TIME\\w*)|NOW|TODAY");
  private static final Set<SqlToken.Kind> READABLE =
      EnumSet.of(SqlToken.Kind.WORD, SqlToken.Kind.TEXT, SqlToken.Kind.NUMBER, SqlToken.Kind.SIGN);

  private QueryGuard() {}

  /** The query without a closing semicolon. */
  static String trimmed(String typed) {
    SqlLimits.checkLength(typed);
    return typed.strip().replaceFirst("[;；]$", "").strip();
  }

  /** The query as it is to be run, if it may: the names of the lesson's own things are quoted. */
  static String check(String query, Catalogue catalogue) {
    if (!query.regionMatches(true, 0, "SELECT", 0, "SELECT".length())) {
      throw new InputException(tr("the SQL console only reads. Start the query with SELECT."));
    }
    List<SqlToken> tokens = SqlToken.all(query);
    for (SqlToken token : tokens) {
      if (!READABLE.contains(token.kind()) || token.is(";")) {
        throw new InputException(
            tr(
                "the SQL console cannot read {0}. Write one SELECT with whole numbers, no comments,"
                    + " and text in straight single quotes.",
                Choices.quote(query.substring(token.start()))));
      }
    }
    Set<String> own = new HashSet<>();
    for (SqlTable table : catalogue.tables()) {
      if (!table.isBuiltIn()) {
        own.add(table.sqlName());
        own.addAll(table.columns());
      }
    }
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (int index = 0; index < tokens.size(); index++) {
      SqlToken token = tokens.get(index);
      SqlToken next = SqlToken.at(tokens, index + 1);
      if (token.kind() == SqlToken.Kind.WORD && own.contains(token.name()) && !next.is("(")) {
        text.append(query, copied, token.start()).append(Schema.quoted(token.name()));
        copied = token.start() + token.text().length();
      } else if (token.kind() == SqlToken.Kind.WORD) {
        check(token, next, SqlToken.at(tokens, index + 2));
      }
    }
    SqlLimits.checkShape(tokens);
    return text.append(query, copied, query.length()).toString();
  }

  private static void check(SqlToken token, SqlToken next, SqlToken afterNext) {
    if (REFUSED.matcher(token.word()).matches()) {
      throw new InputException(
          tr(
              "the SQL console does not allow {0}. Write a plain SELECT on the lesson's tables.",
              token.word()));
    }
    if (next.is("(") && !SqlLimits.FUNCTIONS.contains(token.word()) && !token.is(BEFORE_BRACKETS)) {
      throw new InputException(
          tr(
              "the SQL console has no function {0}. Use one of: {1}.",
              Choices.quote(token.word()), String.join(", ", SqlLimits.FUNCTIONS)));
    }
    if (token.is("LIKE")) {
      SqlLimits.checkLike(
          Optional.of(next).filter(it -> it.kind() == SqlToken.Kind.TEXT).map(SqlToken::content),
          afterNext);
    }
  }
}
