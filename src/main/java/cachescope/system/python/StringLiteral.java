package cachescope.system.python;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a string token: its prefix, its escapes, and the fields of an f-string. */
final class StringLiteral {
  /** Some plain text, or if that is null, the offsets of an f-string's expression. */
  record Piece(@Nullable String text, int start, int end) {}

  private final Source source;
  private final String text;
  private final int limit;
  private final String prefix;
  private final StringBuilder plain = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();
  private int at;

  private StringLiteral(Source source, int start, int end) {
    this.source = source;
    text = source.text();
    int quote = openingQuote(text, start);
    int quotes = isTriple(text, quote) ? 3 : 1;
    prefix = text.substring(start, quote).toLowerCase(Locale.ROOT);
    at = quote + quotes;
    limit = end - quotes;
  }

  static List<Piece> pieces(Source source, Token token) {
    StringLiteral literal = new StringLiteral(source, token.start(), token.end());
    if (literal.prefix.contains("b")) {
      throw source.refusal(
          token.start(), tr("there are no bytes here. Write a plain string, without the b."));
    }
    literal.read();
    return literal.pieces;
  }

  static boolean isFormatted(Token token) {
    return token
        .text()
        .substring(0, openingQuote(token.text(), 0))
        .toLowerCase(Locale.ROOT)
        .contains("f");
  }

  /** The string that a {@code repr()} stands for. */
  static String valueOf(String repr) {
    StringLiteral literal = new StringLiteral(Source.ofLine(repr, repr.length()), 0, repr.length());
    literal.read();
    return requireNonNull(literal.pieces.get(0).text());
  }

  /** Where the first quote is, if a string starts here with or without a prefix. Otherwise -1. */
  static int openingQuote(String text, int start) {
    for (int at = start; at < text.length() && at <= start + 2; at++) {
      if (text.charAt(at) == '"' || text.charAt(at) == '\'') {
        String prefix = text.substring(start, at).toLowerCase(Locale.ROOT);
        return List.of("", "f", "r", "u", "b", "fr", "rf", "br", "rb").contains(prefix) ? at : -1;
      }
    }
    return -1;
  }

  static boolean isTriple(String text, int quote) {
    return text.startsWith(String.valueOf(text.charAt(quote)).repeat(3), quote);
  }

  /** The index just past the string whose first quote is here, or -1 if it is not closed. */
  static int end(String text, int quote, int limit) {
    boolean triple = isTriple(text, quote);
    String closing = text.substring(quote, quote + (triple ? 3 : 1));
    int at = quote + closing.length();
    while (at + closing.length() <= limit && (triple || text.charAt(at) != '\n')) {
      if (text.startsWith(closing, at)) {
        return at + closing.length();
      }
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return -1;
  }

  private void read() {
    boolean formatted = prefix.contains("f");
    while (at < limit) {
      int c = text.codePointAt(at);
      if (c == '\\' && !prefix.contains("r")) {
        escape();
      } else if (formatted && (c == '{' || c == '}')) {
        brace((char) c);
      } else {
        append(c);
        at += Character.charCount(c);
      }
    }
    flush();
  }

  private void flush() {
    pieces.add(new Piece(plain.toString(), at, at));
    plain.setLength(0);
  }

  /** Half of a surrogate pair is refused, as Java would join two halves and Python does not. */
  private void append(long c) {
    if (c > Character.MAX_CODE_POINT
        || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
      throw badEscape();
    }
    plain.appendCodePoint((int) c);
  }

  private void escape() {
    char c = text.charAt(at + 1);
    int simple = "\\'\"abfnrtv".indexOf(c);
    int hex = "xuU".indexOf(c);
    if (simple >= 0) {
      plain.append("\\'\"\007\b\f\n\r\t\013".charAt(simple));
      at += 2;
    } else if (c == '\n') {
      at += 2;
    } else if (hex >= 0) {
      int end = at + 2 + (2 << hex);
      if (end > limit || !text.substring(at + 2, end).chars().allMatch(HexFormat::isHexDigit)) {
        throw badEscape();
      }
      append(HexFormat.fromHexDigitsToLong(text, at + 2, end));
      at = end;
    } else if (c >= '0' && c <= '7') {
      int end = at + 2;
      while (end < Math.min(limit, at + 4) && text.charAt(end) >= '0' && text.charAt(end) <= '7') {
        end++;
      }
      append(Integer.parseInt(text, at + 1, end, 8));
      at = end;
    } else if (c == 'N') {
      throw badEscape();
    } else {
      plain.append('\\');
      at++;
    }
  }

  private Refusal badEscape() {
    return source.refusal(
        at,
        tr(
            "this escape stands for no character. Write the character itself, or two backslashes"
                + " for one."));
  }

  private void brace(char c) {
    if (at + 1 < limit && text.charAt(at + 1) == c) {
      plain.append(c);
      at += 2;
    } else if (c == '}') {
      throw unmatchedBrace();
    } else {
      flush();
      int end = fieldEnd();
      pieces.add(new Piece(null, at + 1, end));
      at = end + 1;
    }
  }

  private int fieldEnd() {
    int depth = 0;
    int end = at + 1;
    while (end >= 0 && end < limit) {
      char c = text.charAt(end);
      if (depth == 0 && c == '}') {
        if (text.substring(at, end).indexOf('\\') >= 0) {
          break;
        }
        return end;
      }
      boolean comparison = "=!<>".indexOf(c) >= 0 && text.charAt(end + 1) == '=';
      if (depth == 0 && !comparison && ":!=".indexOf(c) >= 0) {
        throw source.refusal(
            end,
            tr(
                "an f-string has no formats here. Write only an expression in the braces, as in"
                    + " f\"user:{id}\"."));
      }
      depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
      end = c == '"' || c == '\'' ? end(text, end, limit) : end + (comparison ? 2 : 1);
    }
    throw unmatchedBrace();
  }

  private Refusal unmatchedBrace() {
    return source.refusal(
        at,
        tr(
            "a brace of this f-string has no partner. Between braces, use the other kind of quote"
                + " and no backslash. For a plain brace, write it twice."));
  }
}
