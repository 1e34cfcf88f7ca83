package cachescope.lesson.exercise;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares answers as people type them. */
public final class Answers {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;、]+");
  private static final Pattern GROUPED = Pattern.compile("[0-9]{1,3}(,[0-9]{3})+");

  /** A whole number, with any zeros before it, and a measure word or a full stop after it. */
  private static final Pattern COUNT = Pattern.compile("0*([0-9]+)(?:\\.0+)?\\s*[个次条台种]?[.。]?");

  private Answers() {}

  /**
   * Letter case, full-width forms, commas in a list or a number, and a percent sign do not count.
   * Nor do the ways to write a count: "08", "8." and "8个" are 8.
   */
  public static boolean same(String given, String truth) {
    String typed = plain(given);
    String wanted = plain(truth);
    Matcher count = COUNT.matcher(typed);
    return words(typed).equals(words(wanted))
        || (count.matches() && count.group(1).equals(wanted))
        || (GROUPED.matcher(typed).matches() && typed.replace(",", "").equals(wanted));
  }

  /** The items of a list, with spaces or commas between them. */
  static List<String> words(String text) {
    return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replace("%", "")
        .strip();
  }
}
