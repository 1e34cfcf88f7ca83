package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.List;

/** A parser's place in the tokens. */
final class Tokens {
  private final Source source;
  private final List<Token> tokens;
  private int at;
  private int end;

  Tokens(Source source, List<Token> tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  Token peek() {
    return tokens.get(at);
  }

  Token peekSecond() {
    return tokens.get(Math.min(at + 1, tokens.size() - 1));
  }

  boolean at(String word) {
    return peek().is(word);
  }

  boolean at(Token.Kind kind) {
    return peek().kind() == kind;
  }

  Token next() {
    Token token = peek();
    at = Math.min(at + 1, tokens.size() - 1);
    if (!token.text().isEmpty()) {
      end = token.end();
    }
    return token;
  }

  /** The offset at which the last token that was taken ends, layout aside. */
  int end() {
    return end;
  }

  boolean skip(String word) {
    boolean found = at(word);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String word) {
    if (!skip(word)) {
      throw expected(Choices.quote(word));
    }
  }

  /** Takes the bracket that ends some items with commas between them. */
  void close(String bracket) {
    if (at("for")) {
      throw refusal(
          tr(
              "only a list can be built with \"for\" here. Write it in square brackets, as in"
                  + " all([x > 0 for x in xs]), or use a loop."));
    }
    if (!skip(bracket)) {
      throw expected(tr("a comma or {0}", Choices.quote(bracket)));
    }
  }

  Token expect(Token.Kind kind, String description) {
    if (!at(kind)) {
      throw expected(tr(description));
    }
    return next();
  }

  /** If the token belongs to a part of Python that is left out, the refusal says so instead. */
  Refusal expected(String what) {
    Token found = peek();
    return refusal(
        Advice.forToken(found)
            .orElseGet(
                () ->
                    found.text().isEmpty()
                        ? tr("the line ends too soon. Add {0}.", what)
                        : tr(
                            "{0} does not belong here. Python expects {1}.",
                            Choices.quote(found.text()), what)));
  }

  /** A refusal at the next token. */
  Refusal refusal(String message) {
    return source.refusal(peek().start(), message);
  }
}
