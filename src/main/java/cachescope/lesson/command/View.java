package cachescope.lesson.command;

import cachescope.system.model.Named;

/** What the stage shows. */
public enum View implements Named {
  PATH("Path"),
  SIDE_BY_SIDE("Side by side"),
  TABLES("Tables");

  private final String title;

  View(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
