package cachescope.lesson;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes one word of two that Unicode holds to be the same, such as é as one code point and as two.
 * The first spelling stands for both, and not a normal form, so text that keeps to one spelling
 * keeps its bytes, and with them its hashes and its keys in memcached.
 */
public final class Spellings {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]++");

  private final Set<String> known = new HashSet<>();
  private final Map<String, String> firstByNormalForm = new HashMap<>();

  public static boolean same(String one, String other) {
    return normal(one).equals(normal(other));
  }

  /** Takes each word of a text as it is, even beside another spelling of it. */
  public void accept(String text) {
    WORD.matcher(text)
        .results()
        .forEach(
            word -> {
              if (known.add(word.group())) {
                firstByNormalForm.putIfAbsent(normal(word.group()), word.group());
              }
            });
  }

  /** The text, with each word spelled as it was when it first came. */
  public String respell(String text) {
    return WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(spelling(word.group())));
  }

  private String spelling(String word) {
    return known.contains(word)
        ? word
        : firstByNormalForm.computeIfAbsent(normal(word), form -> word);
  }

  private static String normal(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
