package cachescope.ui.model;

import cachescope.lesson.Backend;
import cachescope.lesson.Lesson;
import java.util.Optional;

/** A lesson, and the bookmark of the stop to open it at. */
public record Opening(Lesson lesson, int stop) {
  Place run(Backend on) {
    Place start = Place.start(on.play(lesson, true), Optional.empty());
    return start.at(start.tour().indexOfBookmark(stop));
  }
}
