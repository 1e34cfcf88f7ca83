package cachescope.lesson.exercise;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares answers as people type them. */
public final class Answers {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;、]+");
  private static final Pattern GROUPED = Pattern.compile("[0-9]{1,3}(,[0-9]{3})+");

  private Answers() {}

  /**
   * Letter case, full-width forms, commas in a list or a number, and a percent sign do not count.
   */
  public static boolean same(String given, String truth) {
    String typed = plain(given);
    String wanted = plain(truth);
    return words(typed).equals(words(wanted))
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
