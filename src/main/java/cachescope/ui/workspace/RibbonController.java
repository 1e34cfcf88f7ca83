package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.RaceNotes;
import cachescope.lesson.command.Standing;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** A line over the stage that tells of a what-if or a challenge, while the sidebar cannot. */
public final class RibbonController {
  private final Workbench workbench;
  private final BooleanProperty wanted = new SimpleBooleanProperty();

  @FXML private Node ribbon;
  @FXML private Node ribbonWhatIf;
  @FXML private Node ribbonChallenge;
  @FXML private Label ribbonTitle;
  @FXML private Label ribbonGoal;
  @FXML private Label ribbonStanding;

  public RibbonController(Desk desk) {
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    workbench.watch(this::show);
    wanted.addListener((property, old, now) -> workbench.showing().get().ifPresent(this::show));
  }

  /** Whether it is to show when it has something to tell. */
  BooleanProperty wanted() {
    return wanted;
  }

  @FXML
  private void returnToLesson() {
    workbench.returnToLesson();
  }

  private void show(Showing now) {
    boolean whatIf = wanted.get() && now.mode() != Showing.Mode.LESSON && now.lesson().isPresent();
    Optional<Standing> challenge =
        wanted.get()
            ? RaceNotes.challenge(now.place().playback(), now.place().stop())
            : Optional.empty();
    Controls.present(ribbon, whatIf || challenge.isPresent());
    Controls.present(ribbonWhatIf, whatIf);
    Controls.present(ribbonChallenge, challenge.isPresent());
    challenge.ifPresent(
        it -> {
          Controls.mark(ribbonChallenge, "met", it.met());
          ribbonTitle.setText(it.met() ? tr("✓ CHALLENGE MET") : tr("CHALLENGE"));
          ribbonGoal.setText(it.goal());
          ribbonStanding.setText(it.sentence());
          Controls.present(ribbonStanding, it.status() == Standing.Status.MISSED);
        });
  }
}
