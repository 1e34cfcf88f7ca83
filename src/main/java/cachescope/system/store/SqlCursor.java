package cachescope.system.store;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Reads a block of SQL token by token, and knows the line that it has come to. */
final class SqlCursor {
  private final String source;
  private final List<SqlToken> tokens;
  private int position;
  private int blamed;

  SqlCursor(String source) {
    this.source = source;
    tokens =
        SqlToken.all(source).stream().filter(it -> it.kind() != SqlToken.Kind.COMMENT).toList();
  }

  boolean atEnd() {
    return position >= tokens.size();
  }

  int position() {
    return position;
  }

  /** The index of the line of the token that was last read. */
  int line() {
    int start = SqlToken.at(tokens, Math.min(blamed, tokens.size() - 1)).start();
    return StringUtils.countMatches(source.substring(0, start), '\n');
  }

  SqlToken peek() {
    return SqlToken.at(tokens, position);
  }

  SqlToken next() {
    SqlToken token = peek();
    blamed = position++;
    if (token.kind() == SqlToken.Kind.UNREADABLE) {
      OwnTokens.requireReadable(token);
    }
    return token;
  }

  /** Takes the next token if it is one of these. */
  boolean accept(String... words) {
    boolean found = peek().is(words);
    if (found) {
      next();
    }
    return found;
  }

  void require(String word) {
    if (!accept(word)) {
      throw unexpected(word);
    }
  }

  void endStatement() {
    if (!atEnd()) {
      require(";");
    }
  }

  /** Takes the token that is out of place, and says what should be there. */
  InputException unexpected(String wanted) {
    return new InputException(
        atEnd()
            ? tr("the SQL ends where it needs {0}.", wanted)
            : tr("the SQL has {0} where it needs {1}.", Choices.quote(next().text()), wanted));
  }

  /** Takes a bracket, and gives it with all that is inside. */
  List<SqlToken> bracket() {
    int start = position;
    require("(");
    for (int depth = 1; depth > 0; ) {
      if (atEnd() || peek().is(";")) {
        throw unexpected(")");
      }
      SqlToken token = next();
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    }
    return tokens.subList(start, position);
  }

  /** Does something whose faults belong to the token at an earlier position. */
  void blaming(int earlier, Runnable action) {
    blamed = earlier;
    action.run();
  }
}
