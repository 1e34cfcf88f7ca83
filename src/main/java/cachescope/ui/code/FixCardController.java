package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The sidebar's way into the code: a fix that the lesson sets, or that of any race. */
public final class FixCardController {
  private final Coding coding;

  @FXML private VBox fixCard;
  @FXML private Label fixTitle;
  @FXML private Label fixGoal;
  @FXML private Button checkFix;
  @FXML private Button editCode;

  public FixCardController(Desk desk) {
    coding = desk.coding();
  }

  @FXML
  private void initialize() {
    Controls.holdBack(fixCard);
    coding.watch(this::show);
  }

  @FXML
  private void edit() {
    coding.sheet().set(Coding.Sheet.FIX);
  }

  @FXML
  private void check() {
    edit();
    coding.check();
  }

  private void show() {
    Optional<FixTask> task = coding.task().get();
    Controls.present(fixCard, task.isPresent());
    boolean set = task.filter(FixTask::isSet).isPresent();
    boolean solved = set && coding.hasReached(KeptCode.Status.SOLVED);
    Controls.mark(fixCard, "set", set);
    Controls.mark(fixCard, "met", solved);
    Controls.say(fixTitle, solved ? tr("✓ FIXED") : set ? tr("FIX IT") : "");
    Controls.say(fixGoal, task.filter(FixTask::isSet).map(it -> it.fix().goal()).orElse(""));
    Controls.present(checkFix, set);
    editCode.getStyleClass().setAll(set ? List.of("button", "accent") : List.of("button"));
  }
}
