package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.replay.PastedList;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.regex.Pattern;

/** The words of a command that ends in a list of keys, which may have been pasted. */
final class KeyWords {
  static final Pattern COMMA = Pattern.compile("[,;，；、]");

  /** The quotes that keep a # from starting a comment. */
  private static final String QUOTES = "\"“”„";

  private KeyWords() {}

  /** Whether the rest of a line that starts with these words is such a list. */
  static boolean follow(List<String> words) {
    return words.size() == 1
        ? words.get(0).equalsIgnoreCase("sequence") || words.get(0).equalsIgnoreCase("ask")
        : words.size() == 3
            && words.get(0).equalsIgnoreCase("expect")
            && words.get(1).equalsIgnoreCase("lane");
  }

  /** A word for each key in the rest of a line. */
  static List<String> split(String rest) {
    boolean quoted = false;
    int end = 0;
    for (; end < rest.length() && (quoted || rest.charAt(end) != '#'); end++) {
      if (QUOTES.indexOf(rest.charAt(end)) >= 0) {
        quoted = !quoted && (end == 0 || !Character.isLetterOrDigit(rest.charAt(end - 1)));
      }
    }
    return PastedList.split(rest.substring(0, end));
  }

  /** The keys. Quotes around one word with commas in it hold the whole list. */
  static List<String> read(Arguments arguments, String what) {
    return keys(arguments.rest(what), COMMA);
  }

  /** The same, but one key makes no sequence, so spaces in quotes make a list too. */
  static List<String> sequence(Arguments arguments, String what) {
    return keys(arguments.rest(what), Pattern.compile(COMMA.pattern() + "|\\h"));
  }

  private static List<String> keys(List<String> words, Pattern signOfList) {
    boolean wholeList = words.size() == 1 && signOfList.matcher(words.get(0)).find();
    List<String> inside = wholeList ? PastedList.split(words.get(0)) : List.of();
    List<String> keys = inside.isEmpty() ? words : inside;
    keys.forEach(KeyWords::check);
    return keys;
  }

  private static void check(String key) {
    if (key.codePointCount(0, key.length()) > Arguments.LONGEST_TEXT) {
      throw new InputException(
          tr(
              "{0} is longer than the limit of {1} characters. Shorten it.",
              Choices.quote(key), Arguments.LONGEST_TEXT));
    }
    if (COMMA.matcher(key).find()) {
      throw new InputException(
          tr(
              "a key cannot hold a comma or a semicolon, as {0} does. Rename it, or remove the"
                  + " quotes.",
              Choices.quote(key)));
    }
  }
}
