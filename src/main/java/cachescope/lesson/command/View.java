package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;
import java.util.List;
import java.util.stream.Stream;

/** What the stage shows. */
public enum View implements Named {
  PATH(Topic.PATH, msg("One strategy")),
  SIDE_BY_SIDE(Topic.PATH, msg("Side by side")),
  TABLES(Topic.TABLES, msg("Rows")),
  EVICTION(Topic.EVICTION, msg("Lanes")),
  INSIDE(Topic.EVICTION, msg("Inside")),
  SLOTS(Topic.EVICTION, msg("Slots")),
  CURVES(Topic.EVICTION, msg("Curves")),
  RING(Topic.RING, msg("Ring")),
  SIZING(Topic.SIZING, msg("Sizing")),
  MACHINES(Topic.MACHINES, msg("Machines")),
  WIDE_COLUMN(Topic.TABLES, msg("Wide column")),
  QUERY(Topic.TABLES, msg("SQL console")),
  TRAFFIC(Topic.PATH, msg("Traffic")),
  SCHEDULES(Topic.PATH, msg("All schedules"));

  /** Views of one subject, which share a tab. */
  public enum Topic {
    PATH(msg("Path")),
    TABLES(msg("Tables")),
    EVICTION(msg("Eviction")),
    RING(msg("Ring")),
    SIZING(msg("Sizing")),
    MACHINES(msg("Machines"));

    private final String title;

    Topic(String title) {
      this.title = title;
    }

    public String title() {
      return tr(title);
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
    return tr(title);
  }
}
