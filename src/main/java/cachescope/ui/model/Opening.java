package cachescope.ui.model;

import cachescope.lesson.Backend;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.PagePlace;
import java.util.Optional;

/** A lesson, and where to open it: by the page if that is known, or else by a stop's bookmark. */
public record Opening(Lesson lesson, int stop, Optional<PagePlace> page) {
  public Opening(Lesson lesson, int stop) {
    this(lesson, stop, Optional.empty());
  }

  Place run(Backend on) {
    Place start = Place.start(on.play(lesson, true), Optional.empty());
    return start.at(
        page.map(it -> it.indexIn(start.tour()))
            .orElseGet(() -> start.tour().indexOfBookmark(stop)));
  }
}
