package cachescope.system.python;

import java.util.HexFormat;

/** Writes a string as a Python literal, with the escapes that {@code repr()} chooses. */
final class Quoting {
  private Quoting() {}

  /** The other kind of quote is used if that spares escaping the preferred one. */
  static String quote(String text, char preferred) {
    char other = preferred == '"' ? '\'' : '"';
    char quote = text.indexOf(preferred) >= 0 && text.indexOf(other) < 0 ? other : preferred;
    StringBuilder out = new StringBuilder(text.length() + 2).append(quote);
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == quote || c == '\\') {
        out.append('\\').append((char) c);
      } else if (isPrintable(c)) {
        out.appendCodePoint(c);
      } else {
        out.append(escape(c));
      }
    }
    return out.append(quote).toString();
  }

  private static String escape(int c) {
    int named = "\t\n\r".indexOf(c);
    if (named >= 0) {
      return "\\" + "tnr".charAt(named);
    }
    String hex = HexFormat.of().toHexDigits(c);
    return "\\"
        + (c <= 0xff ? "x" + hex.substring(6) : c <= 0xffff ? "u" + hex.substring(4) : "U" + hex);
  }

  static boolean isPrintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      case Character.SPACE_SEPARATOR -> c == ' ';
      default -> true;
    };
  }
}
