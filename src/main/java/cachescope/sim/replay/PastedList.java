package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Keys as people copy them from a book, a slide or a program: {@code [5, 6]}, {@code 'a', 'b'} or
 * {@code 【甲，乙】}. The brackets around the list and the quotes around a key are no part of it.
 */
public final class PastedList {
  private static final String SEPARATORS = ",;，；、。→";
  private static final String ARROW = "->";

  /** In a row of a Markdown table it stands alone. Inside a word, it is a part of the key. */
  private static final String CELL_BORDER = "|";

  private static final String OPENING = "([{<（［｛【〔《〈⟨";
  private static final String CLOSING = ")]}>）］｝】〕》〉⟩";

  /** A word processor curls quotes either way, so any of a family closes any other. */
  private static final List<String> QUOTES = List.of("\"“”„", "'‘’", "`", "「」", "『』");

  private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+`{3,}+\\w*+\\h*+$");
  private static final Pattern ELLIPSIS = Pattern.compile("\\.{3,}+|…++");
  private static final int MOST_BRACKETS = 4;

  private final String text;
  private int at;
  private int end;

  PastedList(String pasted) {
    text = FENCE.matcher(pasted).replaceAll("");
    end = text.length();
  }

  public static List<String> split(String pasted) {
    List<String> keys = new ArrayList<>();
    new PastedList(pasted).forEach(keys::add);
    return keys;
  }

  /** A line that splits into exactly these keys, also in a lesson, where # starts a comment. */
  public static String join(List<String> keys) {
    return keys.stream().map(PastedList::quote).collect(joining(" "));
  }

  private static String quote(String key) {
    boolean plain =
        !hasSeparator(key)
            && isBalanced(key)
            && !key.equals(CELL_BORDER)
            && !key.endsWith(".")
            && !key.contains("#")
            && !key.contains("\"")
            && !ELLIPSIS.matcher(key).matches()
            && OPENING.indexOf(key.charAt(0)) < 0
            && family(key.charAt(0)).isEmpty();
    return plain ? key : '"' + key.replace("\"", "\"\"") + '"';
  }

  static boolean hasSeparator(String text) {
    return text.contains(ARROW) || text.chars().anyMatch(c -> separates((char) c));
  }

  void forEach(Consumer<String> keys) {
    trim();
    if (end - at > 1 && text.charAt(end - 1) == '.' && text.charAt(end - 2) != '.') {
      end--; // The full stop of a sentence.
    }
    for (int i = 0; i < MOST_BRACKETS && isInBrackets(); i++) {
      at++;
      end--;
      trim();
    }
    while (at < end) {
      String family = family(text.charAt(at));
      String key = family.isEmpty() ? bare() : quoted(family);
      if (!family.isEmpty() || !key.equals(CELL_BORDER)) {
        keys.accept(key);
      }
      trim();
    }
  }

  /** How many line ends lie before the place that the reading has come to. */
  int linesRead() {
    return (int) (text.substring(0, at) + " ").lines().count() - 1;
  }

  private void trim() {
    while (at < end && separatorAt(at)) {
      at += text.startsWith(ARROW, at) ? ARROW.length() : 1;
    }
    while (at < end && separates(text.charAt(end - 1))) {
      end--;
    }
  }

  /** In {@code [a] [b]}, the brackets belong to the keys. */
  private boolean isInBrackets() {
    int kind = end - at < 2 ? -1 : OPENING.indexOf(text.charAt(at));
    return kind >= 0
        && kind == CLOSING.indexOf(text.charAt(end - 1))
        && (wordEnd() == end || !isBalanced(text.substring(at, wordEnd())));
  }

  private String bare() {
    String key = text.substring(at, wordEnd());
    if (!isBalanced(key)) {
      throw new InputException(
          tr(
              "the bracket in {0} has no partner around the whole list. Remove it, or put the key"
                  + " in double quotes if it is a part of it.",
              Choices.quote(key)));
    }
    if (ELLIPSIS.matcher(key).matches()) {
      throw new InputException(
          tr(
              "{0} would count as a key. Write out the keys that it stands for.",
              Choices.quote(key)));
    }
    at += key.length();
    return key;
  }

  /** A quote closes the key only where a separator or the end follows, so it may hold O'Brien. */
  private String quoted(String family) {
    boolean straight = text.charAt(at) == '"' && text.indexOf('"', at + 1) >= 0;
    String closing = straight ? "\"" : family;
    StringBuilder key = new StringBuilder();
    for (int i = at + 1; i < end && text.charAt(i) != '\n'; i++) {
      if (straight && text.startsWith("\"\"", i)) {
        i++;
      } else if (closing.indexOf(text.charAt(i)) >= 0 && (i + 1 == end || separatorAt(i + 1))) {
        if (key.toString().isBlank()) {
          throw new InputException(tr("a pair of quotes holds no key. Fill it in, or remove it."));
        }
        at = i + 1;
        return Padding.strip(key.toString());
      }
      key.append(text.charAt(i));
    }
    throw new InputException(
        tr(
            "the quote in {0} is never closed. Close it where the key ends.",
            Choices.quote(text.substring(at, wordEnd()))));
  }

  private int wordEnd() {
    int i = at;
    while (i < end && !separatorAt(i)) {
      i++;
    }
    return i;
  }

  private boolean separatorAt(int index) {
    return separates(text.charAt(index)) || text.startsWith(ARROW, index);
  }

  private static boolean separates(char character) {
    return Padding.isBlank(character) || SEPARATORS.indexOf(character) >= 0;
  }

  private static boolean isBalanced(String word) {
    int depth = 0;
    for (int i = 0; i < word.length() && depth >= 0; i++) {
      depth += OPENING.indexOf(word.charAt(i)) >= 0 ? 1 : 0;
      depth -= CLOSING.indexOf(word.charAt(i)) >= 0 ? 1 : 0;
    }
    return depth == 0;
  }

  /** Empty if it is no quote. */
  private static String family(char character) {
    for (String family : QUOTES) {
      if (family.indexOf(character) >= 0) {
        return family;
      }
    }
    return "";
  }
}
