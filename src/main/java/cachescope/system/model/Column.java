package cachescope.system.model;

import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table. A row's cells are text: NULL is the empty cell, so in a column that allows
 * NULL the empty string is written as two apostrophes.
 *
 * @param length the most characters, for text
 * @param fallback its default, as a SQL literal
 */
public record Column(
    String name, Type type, int length, boolean nullable, Optional<String> fallback) {

  /** What a column holds. */
  public enum Type {
    SMALLINT,
    INT,
    BIGINT,
    BOOLEAN,
    VARCHAR,
    TIMESTAMP
  }

  private static final String EMPTY_TEXT = "''";

  /** A value of this column as a cell. */
  public String cell(@Nullable Object value) {
    if (value == null) {
      return "";
    }
    String text = value instanceof Instant time ? Timestamps.format(time) : value.toString();
    return nullable && isApostrophes(text) ? text + EMPTY_TEXT : text;
  }

  /** The value in a cell: a Long, Boolean, String or Instant, or null. */
  public @Nullable Object value(String cell) {
    if (nullable && cell.isEmpty()) {
      return null;
    }
    return switch (type) {
      case SMALLINT, INT, BIGINT -> Long.valueOf(cell);
      case BOOLEAN -> Boolean.valueOf(cell);
      case TIMESTAMP -> Timestamps.parse(cell).orElseThrow();
      case VARCHAR -> nullable && isApostrophes(cell) ? cell.substring(EMPTY_TEXT.length()) : cell;
    };
  }

  public boolean holdsNumbers() {
    return type == Type.SMALLINT || type == Type.INT || type == Type.BIGINT;
  }

  /** Whether the text is the empty string's cell, or could be mistaken for it. */
  private static boolean isApostrophes(String text) {
    return text.length() % 2 == 0 && StringUtils.containsOnly(text, '\'');
  }
}
