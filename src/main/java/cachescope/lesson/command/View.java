package cachescope.lesson.command;

import cachescope.system.model.Named;
import java.util.List;
import java.util.stream.Stream;

/** What the stage shows. */
public enum View implements Named {
  PATH(Topic.PATH, "One strategy"),
  SIDE_BY_SIDE(Topic.PATH, "Side by side"),
  TABLES(Topic.TABLES, "Rows"),
  EVICTION(Topic.EVICTION, "Lanes"),
  INSIDE(Topic.EVICTION, "Inside"),
  SLOTS(Topic.EVICTION, "Slots"),
  CURVES(Topic.EVICTION, "Curves"),
  RING(Topic.RING, "Ring"),
  SIZING(Topic.SIZING, "Sizing"),
  MACHINES(Topic.MACHINES, "Machines"),
  WIDE_COLUMN(Topic.TABLES, "Wide column"),
  QUERY(Topic.TABLES, "SQL console");

  /** Views of one subject, which share a tab. */
  public enum Topic {
    PATH("Path"),
    TABLES("Tables"),
    EVICTION("Eviction"),
    RING("Ring"),
    SIZING("Sizing"),
    MACHINES("Machines");

    private final String title;

    Topic(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    public List<View> views() {
      return Stream.of(View.values()).filter(view -> view.topic == this).toList();
    }
  }

  private final Topic topic;
  private final String title;

  View(Topic topic, String title) {
    this.topic = topic;
    this.title = title;
  }

  public Topic topic() {
    return topic;
  }

  public String title() {
    return title;
  }
}
