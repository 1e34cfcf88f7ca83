package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;
import static cachescope.ui.control.Forms.typed;

import cachescope.lesson.command.Words;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.PastedList;
import cachescope.sim.replay.Workload;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Sets up the lanes and steps them. All that it does is a command of the lesson language. */
public final class LanesController {
  /** More steps than this would play for minutes. */
  private static final int MOST_PLAYED = 500;

  private final Workbench workbench;
  private final Map<Contender.Stepped, CheckBox> boxes = new LinkedHashMap<>();
  private Contest shown = Contest.FIRST;

  @FXML private TextArea keys;
  @FXML private ComboBox<Workload> workload;
  @FXML private TextField requestCount;
  @FXML private TextField keyCount;
  @FXML private TextField seed;
  @FXML private TextField slots;
  @FXML private FlowPane lanes;
  @FXML private Label lanesProblem;
  @FXML private FlowPane stepping;
  @FXML private Button nextRequest;
  @FXML private Button playRest;
  @FXML private Button skipRest;
  @FXML private Button rewind;
  @FXML private Button ownCache;
  @FXML private VBox cache;

  public LanesController(Desk desk) {
    workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.offer(workload, List.of(Workload.values()), Workload::title, chosen -> {});
    workload.setValue(Workload.SKEWED);
    for (Contender contender : Contender.all()) {
      if (contender instanceof Contender.Stepped policy) {
        CheckBox box = new CheckBox(policy.title());
        box.setOnAction(event -> toggle(policy, box.isSelected()));
        boxes.put(policy, box);
      }
    }
    lanes.getChildren().setAll(boxes.values());
    slots.setText(String.valueOf(shown.slots()));
    slots
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (!focused) {
                resize();
              }
            });
    Controls.say(lanesProblem, "");
    workbench.watch(this::show);
  }

  @FXML
  private void useKeys() {
    List<String> typed;
    try {
      typed = PastedList.split(keys.getText());
    } catch (InputException e) {
      refuse(e.getMessage());
      return;
    }
    if (typed.isEmpty()) {
      refuse(tr("Type or paste some keys first, with spaces, commas or new lines between them."));
    } else {
      run("sequence " + PastedList.join(typed));
    }
  }

  @FXML
  private void generate() {
    run(
        Words.line(
            "generate",
            workload.getValue().word(),
            typed(requestCount),
            typed(keyCount),
            "seed",
            typed(seed)));
  }

  @FXML
  private void resize() {
    if (!typed(slots).equals(String.valueOf(shown.slots()))) {
      run(Words.line("slots", typed(slots)));
    }
  }

  /** A button's user data is its command. */
  @FXML
  private void command(ActionEvent event) {
    run(Forms.data(event));
  }

  private void toggle(Contender.Stepped policy, boolean wanted) {
    List<String> words = new ArrayList<>();
    shown.lanes().stream()
        .filter(lane -> !lane.policy().equals(policy))
        .map(Lane::word)
        .forEach(words::add);
    if (wanted) {
      words.add(policy.word());
    }
    if (words.isEmpty()) {
      refuse(tr("One lane has to stay. Tick another first."));
    } else {
      run("lanes " + Words.join(words));
    }
  }

  private void run(String line) {
    workbench.run(line, () -> Controls.say(lanesProblem, ""), this::refuse);
  }

  private void refuse(String message) {
    Controls.say(lanesProblem, message);
    slots.setText(String.valueOf(shown.slots()));
    tickLanes();
  }

  private void show(Showing now) {
    Lanes state = Lanes.of(now.place().state());
    if (state.contest().slots() != shown.slots()) {
      slots.setText(String.valueOf(state.contest().slots()));
    }
    shown = state.contest();
    tickLanes();
    stepping.setDisable(!state.hasSequence());
    nextRequest.setDisable(state.left() == 0);
    playRest.setDisable(state.left() == 0);
    playRest.setUserData("advance " + (state.left() > MOST_PLAYED ? MOST_PLAYED : "all"));
    skipRest.setDisable(state.left() == 0);
    rewind.setDisable(state.served() == 0);
    Controls.present(ownCache, state.hasSequence());
    Controls.present(cache, !state.hasSequence());
  }

  private void tickLanes() {
    boxes.forEach(
        (policy, box) ->
            box.setSelected(shown.lanes().stream().anyMatch(lane -> lane.policy().equals(policy))));
  }
}
