package cachescope.ui.model;

import java.util.ArrayList;
import java.util.List;

/** The lines typed into the console, and a position among them for the Up and Down keys. */
public final class History {
  private static final int MOST_LINES = 1000;

  private final List<String> lines = new ArrayList<>();
  private int at;
  private String draft = "";

  public void add(String line) {
    lines.remove(line);
    lines.add(line);
    if (lines.size() > MOST_LINES) {
      lines.remove(0);
    }
    at = lines.size();
    draft = "";
  }

  /**
   * The line before or after the one that is showing. What was being typed comes after the last.
   */
  public String move(int by, String showing) {
    if (at == lines.size()) {
      draft = showing;
    }
    at = Math.max(0, Math.min(lines.size(), at + by));
    return at == lines.size() ? draft : lines.get(at);
  }
}
