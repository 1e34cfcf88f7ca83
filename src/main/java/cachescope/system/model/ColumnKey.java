package cachescope.system.model;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sorted key of a cell in a wide row. It may have several parts, and sorts by the first, then
 * the second. It is stored as text that sorts the same way: numbers are padded with zeros, and the
 * parts are joined by a space, which comes before any character that a part can hold.
 */
public record ColumnKey(String stored) {
  private static final int DIGITS = 15;
  private static final int LONGEST = 400;
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1," + DIGITS + "}");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  public static ColumnKey of(long id) {
    return new ColumnKey(pad(Long.toString(id)));
  }

  public static ColumnKey of(Instant time, long id) {
    return new ColumnKey(TIME.format(time) + " " + of(id).stored);
  }

  /** Reads parts with commas between them. */
  public static ColumnKey parse(String typed) {
    List<String> parts = Stream.of(typed.split("[,，]", -1)).map(String::strip).toList();
    String stored = parts.stream().map(ColumnKey::pad).collect(joining(" "));
    if (stored.length() > LONGEST
        || parts.stream().anyMatch(part -> part.isEmpty() || part.contains(" "))) {
      throw new InputException(
          tr(
              "{0} is not a column key. Write a few words or numbers with commas between them, as"
                  + " in 2025,7.",
              Choices.quote(typed)));
    }
    return new ColumnKey(stored);
  }

  /** The parts as people write them. */
  public List<String> parts() {
    return Stream.of(stored.split(" "))
        .map(part -> NUMBER.matcher(part).matches() ? Long.valueOf(part).toString() : part)
        .toList();
  }

  /** The first text after this key and all the longer keys that start with its parts. */
  public String end() {
    return stored + "!";
  }

  private static String pad(String part) {
    return NUMBER.matcher(part).matches() ? "0".repeat(DIGITS - part.length()) + part : part;
  }
}
