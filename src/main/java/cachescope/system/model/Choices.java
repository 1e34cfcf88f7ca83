package cachescope.system.model;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks up a typed word among the known ones, and suggests the nearest for a slip. */
public final class Choices {
  private static final int MOST_LISTED = 12;
  private static final int LONGEST_QUOTE = 40;

  private Choices() {}

  /** The option with this word, in any letter case. {@code noun} names the kind in the error. */
  public static <T> T pick(
      String noun, String word, Collection<T> options, Function<T, String> wordOf) {
    for (T option : options) {
      if (wordOf.apply(option).equalsIgnoreCase(word)) {
        return option;
      }
    }
    throw unknown(noun, word, options.stream().map(wordOf).toList());
  }

  public static <T extends Named> T pick(String noun, String word, T[] options) {
    return pick(noun, word, List.of(options), Named::word);
  }

  public static List<String> words(Named[] options) {
    return Stream.of(options).map(Named::word).toList();
  }

  public static InputException unknown(String noun, String word, Collection<String> known) {
    return new InputException(
        tr("unknown {0} {1}. {2}", tr(noun), quote(word), advice(word, known)));
  }

  /** The user's text in quotes, cut short if it would swamp the message. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    return '"'
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…")
        + '"';
  }

  /** The known word that is a few keystrokes from this one, if there is one. */
  public static Optional<String> nearest(String word, Collection<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance(Math.min(4, (typed.length() + 2) / 3));
    ToIntFunction<String> edits = other -> distance.apply(typed, other.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(other -> edits.applyAsInt(other) >= 0)
        .min(Comparator.comparingInt(edits));
  }

  private static String advice(String word, Collection<String> known) {
    String listed = known.stream().limit(MOST_LISTED).collect(joining(", "));
    return nearest(word, known)
        .map(near -> tr("Did you mean \"{0}\"?", near))
        .orElse(
            known.size() > MOST_LISTED
                ? tr("Use one of: {0}, …", listed)
                : tr("Use one of: {0}.", listed));
  }
}
