package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Bounds on any statement that a stranger wrote. An engine cannot be stopped while it plans, or in
 * the middle of one row, so what could take long there is refused beforehand.
 */
final class SqlLimits {
  static final int LONGEST = 1000;
  static final List<String> FUNCTIONS =
      List.of("COUNT MIN MAX SUM AVG ABS MOD LOWER UPPER LENGTH COALESCE".split(" "));

  private static final int MOST_OPERATORS = 10;
  private static final int MOST_WILDCARDS = 3;
  private static final int DEEPEST = 5;

  private SqlLimits() {}

  static void checkLength(String statement) {
    if (statement.length() > LONGEST) {
      throw new InputException(
          tr("the query is longer than the limit of {0} characters. Shorten it.", LONGEST));
    }
  }

  /** The work of planning multiplies with each level, and a value can grow with each operator. */
  static void checkShape(List<SqlToken> tokens) {
    int depth = 0;
    for (SqlToken token : tokens) {
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth > DEEPEST) {
        throw new InputException(
            tr("the query nests brackets more than {0} deep. Flatten it.", DEEPEST));
      }
    }
    if (tokens.stream().filter(token -> token.is("+", "*", "||")).count() > MOST_OPERATORS) {
      throw new InputException(
          tr("the query has more than {0} of +, * and ||. Use fewer.", MOST_OPERATORS));
    }
  }

  /**
   * Each % multiplies the work of one match.
   *
   * @param pattern the text after LIKE, if it is a text
   * @param after the token after that
   */
  static void checkLike(Optional<String> pattern, SqlToken after) {
    if (pattern.filter(it -> StringUtils.countMatches(it, '%') <= MOST_WILDCARDS).isEmpty()
        || after.is("+", "||")
        || after.kind() == SqlToken.Kind.TEXT) {
      throw new InputException(
          tr(
              "LIKE takes one pattern in single quotes, with at most {0} of %, as in 'A%'.",
              MOST_WILDCARDS));
    }
  }
}
