package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Cuts code into tokens. Indentation becomes INDENT and DEDENT, which act as brackets. */
final class Tokenizer {
  static final Set<String> KEYWORDS =
      Set.of(
          ("False None True and as assert async await break class continue def del elif else except"
               + " finally for from global if import in is lambda nonlocal not or pass raise return"
               + " try while with yield")
              .split(" ", -1));

  /** Longest first. Those that the language lacks are here so that a message can name them. */
  private static final List<String> SYMBOLS =
      List.of(
          "//= **= ... == != <= >= += -= *= %= /= // ** -> := << >> && || <> ( ) [ ] { } , : ; . = < > + - * % / & | ^ ~ @ !"
              .split(" ", -1));

  /** Enough for the largest value, and few enough for a small heap. */
  private static final int MOST_TOKENS = 4 * PythonLimits.VALUE_SIZE;

  private final Source source;
  private final String text;
  private final int limit;
  private final boolean layout;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Token> brackets = new ArrayDeque<>();
  private final Deque<String> indents = new ArrayDeque<>(List.of(""));
  private int at;
  private boolean lineStarted;

  private Tokenizer(Source source, int from, int limit, boolean layout) {
    this.source = source;
    this.text = source.text();
    this.at = from;
    this.limit = limit;
    this.layout = layout;
  }

  static List<Token> ofBlock(Source source) {
    return new Tokenizer(source, 0, source.text().length(), true).scan();
  }

  /** A stretch that holds one expression, where line breaks mean nothing. */
  static List<Token> ofExpression(Source source, int from, int to) {
    return new Tokenizer(source, from, to, false).scan();
  }

  private List<Token> scan() {
    while (at < limit) {
      char c = text.charAt(at);
      if (isSpace(c)) {
        at++;
      } else if (c == '#' && layout) {
        int end = text.indexOf('\n', at);
        at = end < 0 ? limit : end;
      } else if (c == '\n') {
        endLine();
        at++;
      } else if (text.startsWith("\\\n", at) && lineStarted && at + 2 < limit) {
        at += 2;
      } else {
        startLine();
        token(c);
      }
    }
    if (!brackets.isEmpty()) {
      throw unclosed(brackets.element());
    }
    endLine();
    for (int open = indents.size(); open > 1; open--) {
      mark(Token.Kind.DEDENT);
    }
    mark(Token.Kind.END);
    return tokens;
  }

  private void endLine() {
    if (layout && lineStarted && brackets.isEmpty()) {
      mark(Token.Kind.NEWLINE);
      lineStarted = false;
    }
  }

  /** Indentations are compared as text, so that no width has to be guessed for a tab. */
  private void startLine() {
    if (lineStarted || !layout) {
      return;
    }
    lineStarted = true;
    String indent = Source.indentation(source.line(source.lineIndex(at)));
    String current = indents.element();
    if (!indent.startsWith(current) && !current.startsWith(indent)) {
      throw source.refusal(
          at,
          tr(
              "the indentation mixes spaces with tabs or full-width spaces. Indent with plain"
                  + " spaces only."));
    }
    if (indent.length() > current.length()) {
      indents.push(indent);
      if (indents.size() > PythonLimits.BLOCK_DEPTH + 1) {
        throw source.refusal(
            at,
            tr(
                "blocks are nested more than {0} deep. Move some into another def.",
                PythonLimits.BLOCK_DEPTH));
      }
      mark(Token.Kind.INDENT);
    }
    while (indent.length() < indents.element().length()) {
      indents.pop();
      mark(Token.Kind.DEDENT);
    }
    if (!indent.equals(indents.element())) {
      throw source.refusal(
          at, tr("this line's indentation matches no line above it. Line it up with its block."));
    }
  }

  private void token(char c) {
    if (tokens.size() > MOST_TOKENS) {
      throw source.refusal(at, Advice.valueTooLarge());
    }
    int quote = StringLiteral.openingQuote(text, at);
    int nameEnd = nameEnd(text, at);
    if (quote >= 0 && quote < limit) {
      int end = StringLiteral.end(text, quote, limit);
      if (end < 0) {
        throw source.refusal(
            at,
            tr("this string is never closed. End it with the same plain quote that starts it."));
      }
      add(Token.Kind.STRING, text.substring(at, end), end);
    } else if (isDigit(c) || (c == '.' && at + 1 < limit && isDigit(text.charAt(at + 1)))) {
      int end = numberEnd(text, at);
      add(Token.Kind.NUMBER, text.substring(at, end), end);
    } else if (nameEnd > at) {
      name(nameEnd);
    } else {
      symbol();
    }
  }

  private void name(int end) {
    if (end - at > PythonLimits.NAME_LENGTH) {
      throw source.refusal(
          at, tr("a name can have at most {0} characters. Shorten it.", PythonLimits.NAME_LENGTH));
    }
    String name = Normalizer.normalize(text.substring(at, end), Normalizer.Form.NFC);
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    if (!name.equals(plain)) {
      throw source.refusal(at, Advice.lookAlike(name, plain));
    }
    add(KEYWORDS.contains(name) ? Token.Kind.KEYWORD : Token.Kind.NAME, name, end);
  }

  private void symbol() {
    for (String symbol : SYMBOLS) {
      if (text.startsWith(symbol, at) && at + symbol.length() <= limit) {
        matchBrackets(add(Token.Kind.SYMBOL, symbol, at + symbol.length()));
        return;
      }
    }
    throw source.refusal(at, Advice.forCharacter(text.codePointAt(at)));
  }

  private void matchBrackets(Token token) {
    int closes = ")]}".indexOf(token.text());
    if ("([{".contains(token.text())) {
      brackets.push(token);
    } else if (closes >= 0 && brackets.isEmpty()) {
      throw source.refusal(
          token.start(), tr("this {0} closes no bracket. Remove it.", Choices.quote(token.text())));
    } else if (closes >= 0) {
      Token open = brackets.pop();
      if ("([{".indexOf(open.text()) != closes) {
        throw unclosed(open);
      }
    }
  }

  private Refusal unclosed(Token open) {
    String closing = String.valueOf(")]}".charAt("([{".indexOf(open.text())));
    return source.refusal(
        open.start(),
        tr(
            "this {0} is never closed. Add {1}.",
            Choices.quote(open.text()), Choices.quote(closing)));
  }

  private Token add(Token.Kind kind, String word, int end) {
    Token token = new Token(kind, word, at, end);
    tokens.add(token);
    at = end;
    return token;
  }

  private void mark(Token.Kind kind) {
    tokens.add(new Token(kind, "", at, at));
  }

  /** Pasted code has non-breaking and full-width spaces too. */
  static boolean isSpace(int c) {
    return c == ' ' || c == '\t' || c == '\u00A0' || c == '\u3000';
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** The end of the name that starts here, which is {@code from} itself if none does. */
  static int nameEnd(String text, int from) {
    int end = from;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      boolean fits =
          end == from
              ? c == '_' || Character.isUnicodeIdentifierStart(c)
              : Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
      if (!fits) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }

  /** Takes in letters and dots too, so that 1.5 and 10s are refused as a whole. */
  static int numberEnd(String text, int from) {
    int end = from;
    while (end < text.length()
        && (Character.isLetterOrDigit(text.charAt(end)) || "._".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return end;
  }
}
