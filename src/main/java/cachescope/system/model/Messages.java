package cachescope.system.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Says things in the language in force. As in gettext, the English text is the key, so the code
 * reads as what it says. The Chinese is in {@code messages/zh/AREA.tsv}, a pair a line.
 */
public final class Messages {
  /** A catalogue for each part of the app. */
  public static final List<String> AREAS =
      List.of(
          "core",
          "system",
          "python",
          "pictures",
          "scaling",
          "window",
          "classroom",
          "traces",
          "results",
          "code",
          "captions",
          "machines",
          "exercises",
          "lecture",
          "study",
          "homework",
          "web");

  private static final Pattern SLOT = Pattern.compile("( ?)\\{([0-9])}( ?)");

  /** Loaded when Chinese is first spoken. */
  private static final class Chinese {
    static final Map<String, String> TEXTS =
        AREAS.stream()
            .flatMap(area -> catalogue(area).stream())
            .collect(
                Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, later) -> first));
  }

  private Messages() {}

  /**
   * Translates a text, and puts the values in its slots {0} to {9}. A value is never read for
   * slots.
   */
  public static String tr(String english, @Nullable Object... values) {
    String text =
        Lang.current() == Lang.ZH ? Chinese.TEXTS.getOrDefault(english, english) : english;
    return values.length == 0
        ? text
        : SLOT.matcher(text).replaceAll(slot -> Matcher.quoteReplacement(fill(text, slot, values)));
  }

  /** The same for a count, which fills {0} with its digits grouped. The values follow it. */
  public static String trn(long count, String one, String many, @Nullable Object... values) {
    return tr(
        count == 1 ? one : many,
        Stream.concat(Stream.of(String.format(Locale.ROOT, "%,d", count)), Stream.of(values))
            .toArray());
  }

  /** Marks a constant's text for the catalogue. It goes through {@link #tr} when it is shown. */
  public static String msg(String english) {
    return english;
  }

  /** English and Chinese. In the file, {@code \n} stands for a line break. */
  public static List<Map.Entry<String, String>> catalogue(String area) {
    try {
      return IOUtils.resourceToString("/messages/zh/" + area + ".tsv", UTF_8)
          .lines()
          .map(line -> line.replace("\\n", "\n").split("\t", 2))
          .map(pair -> Map.entry(pair[0], pair[1]))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Chinese sets a Latin word or a number off with spaces, but has none between its own words. */
  private static String fill(String text, MatchResult slot, @Nullable Object[] values) {
    String value = String.valueOf(values[Integer.parseInt(slot.group(2))]);
    boolean chinese = Lang.current() == Lang.ZH;
    boolean joinsLeft = chinese && isChinese(text, slot.start() - 1) && isChinese(value, 0);
    boolean joinsRight =
        chinese && isChinese(value, value.length() - 1) && isChinese(text, slot.end());
    return (joinsLeft ? "" : slot.group(1)) + value + (joinsRight ? "" : slot.group(3));
  }

  private static boolean isChinese(String text, int index) {
    return index >= 0
        && index < text.length()
        && (Character.isIdeographic(text.charAt(index))
            || "“”（），。：".indexOf(text.charAt(index)) >= 0);
  }
}
