package cachescope.ui.races;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.RaceNotes;
import cachescope.lesson.command.Standing;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Workbench;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The challenge in force, and how the run on the stage stands with it. */
public final class ChallengeController {
  private final Workbench workbench;

  @FXML private VBox challenge;
  @FXML private Label challengeTitle;
  @FXML private Label goal;
  @FXML private Label standing;
  @FXML private Label controls;

  public ChallengeController(Desk desk) {
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    workbench.watch(now -> show(RaceNotes.challenge(now.place().playback(), now.place().stop())));
  }

  private void show(Optional<Standing> current) {
    Controls.present(challenge, current.isPresent());
    current.ifPresent(
        it -> {
          challengeTitle.setText(it.met() ? tr("✓ CHALLENGE MET") : tr("CHALLENGE"));
          Controls.mark(challenge, "met", it.met());
          goal.setText(it.goal());
          standing.setText(it.sentence());
          Controls.present(controls, it.status() == Standing.Status.OPEN);
          controls.setText(howTo(it.question().faults()));
        });
  }

  /** The window says this, so that a lesson's prose need not, and still reads well on paper. */
  private static String howTo(Faults faults) {
    if (faults.most() == 0) {
      return tr("A click on a request runs its next step.");
    }
    return faults.kinds().contains(Move.Kind.KILL)
        ? tr(
            "A click on a request runs its next step. In the Machines view, a click kills or"
                + " revives a machine.")
        : tr("A click on a request runs its next step, and a right click offers the faults.");
  }
}
