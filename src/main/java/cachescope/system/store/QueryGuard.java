package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets through one plain SELECT, and nothing that could go on working after its time is up. Rights
 * alone would allow several statements, temporary tables, and functions that build huge values.
 */
final class QueryGuard {
  private static final int LONGEST = 1000;
  private static final int MOST_OPERATORS = 10;
  private static final int MOST_WILDCARDS = 3;
  private static final int DEEPEST = 5;

  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+('[^']*+(?:''[^']*+)*+'|[A-Za-z_][A-Za-z0-9_]*+|[0-9]{1,18}+(?![\\w.])|(?!--|/\\*|//)(?:\\|\\||[-+*/(),.=<>!]))");
  private static final List<String> FUNCTIONS =
      words("COUNT MIN MAX SUM AVG ABS MOD LOWER UPPER LENGTH COALESCE");
  private static final List<String> BEFORE_BRACKETS =
      words(
          "SELECT DISTINCT FROM JOIN ON USING WHERE AND OR NOT IN EXISTS ANY ALL BETWEEN BY HAVING"
              + " UNION EXCEPT INTERSECT CASE WHEN THEN ELSE");
  private static final Pattern REFUSED =
      Pattern.compile(
          "INTO|FOR|NEXT|WITH|TABLE|VALUES|REGEXP|ILIKE|ESCAPE|INFORMATION_SCHEMA|PG_CATALOG|SYSTEM_\\w*|CURRENT_\\w*|LOCALTIME\\w*|SYS(DATE|TIME\\w*)|NOW|TODAY");

  private QueryGuard() {}

  /** The query without a closing semicolon, if it may run. */
  static String check(String typed) {
    if (typed.length() > LONGEST) {
      throw new InputException(
          tr("the query is longer than the limit of {0} characters. Shorten it.", LONGEST));
    }
    String query = typed.strip().replaceFirst("[;；]$", "").strip();
    if (!query.regionMatches(true, 0, "SELECT", 0, "SELECT".length())) {
      throw new InputException(tr("the SQL console only reads. Start the query with SELECT."));
    }
    List<String> tokens = tokens(query);
    int depth = 0;
    for (int index = 0; index < tokens.size(); index++) {
      // Planning takes no notice of the timeout, and its work multiplies with each level.
      depth += tokens.get(index).equals("(") ? 1 : tokens.get(index).equals(")") ? -1 : 0;
      if (depth > DEEPEST) {
        throw new InputException(
            tr("the query nests brackets more than {0} deep. Flatten it.", DEEPEST));
      }
      check(tokens.get(index), at(tokens, index + 1), at(tokens, index + 2));
    }
    if (tokens.stream().filter(words("+ * ||")::contains).count() > MOST_OPERATORS) {
      throw new InputException(
          tr("the query has more than {0} of +, * and ||. Use fewer.", MOST_OPERATORS));
    }
    return query;
  }

  private static void check(String token, String next, String afterNext) {
    if (REFUSED.matcher(token).matches()) {
      throw new InputException(
          tr(
              "the SQL console does not allow {0}. Write a plain SELECT on the lesson's tables.",
              token));
    }
    if (next.equals("(")
        && token.matches("[A-Z_].*")
        && !FUNCTIONS.contains(token)
        && !BEFORE_BRACKETS.contains(token)) {
      throw new InputException(
          tr(
              "the SQL console has no function {0}. Use one of: {1}.",
              Choices.quote(token), String.join(", ", FUNCTIONS)));
    }
    // An engine cannot be stopped in the middle of one match, and each % multiplies its work.
    if (token.equals("LIKE")
        && (!next.startsWith("'")
            || next.chars().filter(c -> c == '%').count() > MOST_WILDCARDS
            || afterNext.matches("['+|].*"))) {
      throw new InputException(
          tr(
              "LIKE takes one pattern in single quotes, with at most {0} of %, as in 'A%'.",
              MOST_WILDCARDS));
    }
  }

  private static List<String> tokens(String query) {
    List<String> tokens = new ArrayList<>();
    Matcher matcher = TOKEN.matcher(query);
    for (int at = 0; at < query.length(); at = matcher.end()) {
      if (!matcher.region(at, query.length()).lookingAt()) {
        throw new InputException(
            tr(
                "the SQL console cannot read {0}. Write one SELECT with whole numbers, no comments,"
                    + " and text in straight single quotes.",
                Choices.quote(query.substring(at).strip())));
      }
      tokens.add(matcher.group(1).toUpperCase(Locale.ROOT));
    }
    return tokens;
  }

  private static String at(List<String> tokens, int index) {
    return index < tokens.size() ? tokens.get(index) : "";
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
