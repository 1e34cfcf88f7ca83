package cachescope.system.model;

import java.util.List;
import java.util.Optional;

/** A row of a table or of a query's result, as text. SQL's NULL is the empty string. */
public record Row(List<String> cells) {
  /** What a cache holds to remember that there is no such row. */
  public static final Value NOT_FOUND = Value.of("");

  /** Joins cells in a cache value. No cell can hold it, as input refuses control characters. */
  private static final String SEPARATOR = "\t";

  public Row {
    cells = List.copyOf(cells);
  }

  public static Row of(String... cells) {
    return new Row(List.of(cells));
  }

  /** Reads a cache value back. */
  public static Optional<Row> decode(Value value) {
    return value.length() == 0
        ? Optional.empty()
        : Optional.of(of(value.text().split(SEPARATOR, -1)));
  }

  /** This row as a cache value. Empty cells at the end are left out, so Ada is just "Ada". */
  public Value encode() {
    int end = cells.size();
    while (end > 1 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    return Value.of(String.join(SEPARATOR, cells.subList(0, end)));
  }

  /** A cell, or the empty string past the last one. */
  public String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }
}
