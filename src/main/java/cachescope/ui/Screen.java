package cachescope.ui;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.stream.Stream;

/** What can fill the window under its top bar. This is the registry of tools. */
public enum Screen {
  LIBRARY("library", msg("Lessons"), ""),
  WORKSPACE("workspace", "", ""),
  GRID(
      "grid",
      msg("Strategy grid"),
      msg("Every strategy against every situation, each checked over all its schedules.")),
  TRACES(
      "traces",
      msg("Real traces"),
      msg("Replay a key list or a CSV log through the eviction policies.")),
  LOAD(
      "load",
      msg("Live load"),
      msg("Real threads on the real database. Empty the cache, and see it take the blow.")),
  PRACTICE(
      "practice",
      msg("Practice"),
      msg("Endless exercises on eviction, the ring and races, each with a worked solution.")),
  MARKING("marking", msg("Marking"), msg("Give a class its homework, and mark what it hands in.")),
  EDITOR("editor", msg("Lesson editor"), msg("Write a lesson of your own, beside a live preview.")),
  GLOSSARY(
      "glossary", msg("Glossary"), msg("The words that the course uses, each in a line or two.")),
  EXPORT("export", msg("Export"), ""),
  RUNNING_ORDER(
      "running-order",
      msg("Running order"),
      msg("Choose the lessons of a class, and present them one after another."));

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

  /** The tools that the library lists. The others are an instructor's. */
  public static List<Screen> forStudents() {
    return List.of(PRACTICE, GRID, TRACES, LOAD, GLOSSARY);
  }

  public String fxml() {
    return fxml;
  }

  public String title() {
    return tr(title);
  }

  public String summary() {
    return tr(summary);
  }
}
