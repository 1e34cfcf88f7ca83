package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits a line into words, and writes words back so that they split the same way. */
public final class Words {
  private static final String OPENING_QUOTES = "\"“„”";
  private static final String CURLY_CLOSING_QUOTES = "\"”“";

  private static final int MOST_LISTED = 20;

  private Words() {}

  /**
   * Any kind of space separates, and {@code #} starts a comment. Double quotes, straight or curly,
   * hold a value together, and two straight ones inside stand for one. A list of keys has rules of
   * its own, in {@link KeyWords}.
   */
  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < line.length() && line.charAt(at) != '#') {
      if (isSpace(line.charAt(at))) {
        at++;
        continue;
      }
      if (KeyWords.follow(words)) {
        words.addAll(KeyWords.split(line.substring(at)));
        break;
      }
      StringBuilder word = new StringBuilder();
      at = isQuote(line.charAt(at)) ? quoted(line, at, word) : bare(line, at, word);
      words.add(word.toString());
    }
    words.forEach(Words::requirePrintable);
    return words;
  }

  private static void requirePrintable(String word) {
    word.chars()
        .filter(Character::isISOControl)
        .findFirst()
        .ifPresent(
            control -> {
              throw new InputException(
                  tr(
                      "a value holds the control character {0}. Remove it.",
                      String.format(Locale.ROOT, "U+%04X", control)));
            });
  }

  /** A line that splits into exactly these words. */
  public static String join(List<String> words) {
    return words.stream().map(Words::quote).collect(joining(" "));
  }

  public static String line(String... words) {
    return join(List.of(words));
  }

  /** The first of the words, for a message. */
  static String listed(List<String> words) {
    return join(words.stream().limit(MOST_LISTED).toList())
        + (words.size() > MOST_LISTED ? " …" : "");
  }

  static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static String quote(String word) {
    boolean plain =
        !word.isEmpty()
            && !isQuote(word.charAt(0))
            && word.chars().noneMatch(c -> c == '#' || isSpace(c));
    return plain ? word : '"' + word.replace("\"", "\"\"") + '"';
  }

  private static boolean isQuote(char c) {
    return OPENING_QUOTES.indexOf(c) >= 0;
  }

  private static int bare(String line, int start, StringBuilder word) {
    int at = start;
    while (at < line.length() && !isSpace(line.charAt(at)) && line.charAt(at) != '#') {
      word.append(line.charAt(at++));
    }
    return at;
  }

  private static int quoted(String line, int opening, StringBuilder word) {
    // Editing a value in a word processor often curls its closing quote alone.
    boolean straight = line.charAt(opening) == '"' && line.indexOf('"', opening + 1) >= 0;
    String closing = straight ? "\"" : CURLY_CLOSING_QUOTES;
    int at = opening + 1;
    while (at < line.length()) {
      char c = line.charAt(at++);
      if (c == '"' && line.startsWith("\"", at)) {
        at++;
      } else if (closing.indexOf(c) >= 0) {
        if (at < line.length() && !isSpace(line.charAt(at)) && line.charAt(at) != '#') {
          throw new InputException(
              tr(
                  "text follows a closing quote. Add a space, or write \"\" for a quote inside a"
                      + " value."));
        }
        return at;
      }
      word.append(c);
    }
    throw new InputException(tr("a quote is never closed. Add \" at the end of the value."));
  }
}
