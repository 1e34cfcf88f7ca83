package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Course;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.LessonScore;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** At a lesson's last stop, the score and the way on. They stay through a try or a what-if. */
public final class EndingController {
  private final Desk desk;
  private Optional<Place> end = Optional.empty();

  @FXML private VBox ending;
  @FXML private Label endingTitle;
  @FXML private Label endingScore;
  @FXML private Button missed;
  @FXML private Button nextLesson;

  public EndingController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    desk.workbench().watch(this::show);
  }

  @FXML
  private void goOn() {
    following()
        .ifPresentOrElse(
            entry -> desk.workbench().open(entry::read), () -> desk.screen().set(Screen.LIBRARY));
  }

  @FXML
  private void toMissed() {
    end.flatMap(place -> desk.classroom().firstMissed().map(it -> place.tour().indexOf(it.asked())))
        .ifPresent(desk.workbench()::jump);
  }

  private Optional<Course.Entry> following() {
    return end.flatMap(place -> Course.after(place.playback().lesson()));
  }

  private void show(Showing now) {
    Optional<Place> before = end;
    // A worked solution leads back to its exercise instead.
    end =
        now.lesson()
            .filter(it -> it.atEnd() && !it.playback().lesson().file().equals(Exercise.FILE));
    Controls.present(ending, end.isPresent());
    if (end.isEmpty()) {
      return;
    }
    if (!end.equals(before)) {
      nextLesson.setText(
          following()
              .map(entry -> tr("On to lesson {0}: {1} →", entry.number(), entry.cover().title()))
              .orElse(tr("All lessons →")));
      if (end.get().isPastTopOfPage()) {
        Controls.scrollTo(ending, ending);
      }
    }
    Optional<LessonScore> score = desk.classroom().score().filter(it -> it.questions() > 0);
    boolean understood = score.filter(LessonScore::understood).isPresent();
    Controls.mark(ending, "met", understood);
    endingTitle.setText(understood ? tr("✓ UNDERSTOOD") : tr("END OF THE LESSON"));
    Controls.say(endingScore, score.map(EndingController::sentence).orElse(""));
    Controls.present(
        missed, now.mode() == Showing.Mode.LESSON && desk.classroom().firstMissed().isPresent());
  }

  private static String sentence(LessonScore score) {
    return score.understood()
        ? tr("You had {0} of {1} right.", score.right(), score.questions())
        : tr(
            "You had {0} of {1} right. A tick takes {2}.",
            score.right(), score.questions(), score.needed());
  }
}
