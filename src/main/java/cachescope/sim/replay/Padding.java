package cachescope.sim.replay;

import java.util.regex.Pattern;

/** What comes along with keys when they are saved or copied, and is no part of them. */
final class Padding {
  private static final Pattern FENCE = Pattern.compile("`{3,}\\w*");

  private Padding() {}

  /** What cannot be seen around a key. Files that were joined end to end have a BOM each. */
  static boolean isBlank(char character) {
    boolean plain = character > ' ' && character <= '~';
    return !plain
        && (Character.isWhitespace(character)
            || Character.isSpaceChar(character)
            || character == '\u200B'
            || character == '\uFEFF');
  }

  static String strip(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isBlank(text.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** A trace that is copied from a web page or a chat may come with its Markdown fences. */
  static boolean isFence(String line) {
    return line.startsWith("`") && FENCE.matcher(line).matches();
  }
}
