package cachescope.ui;

import java.util.List;
import java.util.stream.Stream;

/** What can fill the window under its top bar. This is the registry of tools. */
public enum Screen {
  LIBRARY("library", "Lessons", ""),
  WORKSPACE("workspace", "", ""),
  GRID(
      "grid",
      "Strategy grid",
      "Every strategy against every situation, each checked over all its schedules."),
  TRACES("traces", "Real traces", "Replay a key list or a CSV log through the eviction policies."),
  LOAD(
      "load",
      "Live load",
      "Real threads on the real database. Empty the cache, and see it take the blow.");

  private final String fxml;
  private final String title;
  private final String summary;

  Screen(String fxml, String title, String summary) {
    this.fxml = fxml;
    this.title = title;
    this.summary = summary;
  }

  public static List<Screen> tools() {
    return Stream.of(values()).filter(screen -> !screen.summary.isEmpty()).toList();
  }

  public String fxml() {
    return fxml;
  }

  public String title() {
    return title;
  }

  public String summary() {
    return summary;
  }
}
