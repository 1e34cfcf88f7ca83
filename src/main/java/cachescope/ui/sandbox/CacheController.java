package cachescope.ui.sandbox;

import static cachescope.ui.control.Forms.typed;

import cachescope.lesson.command.DefineCommand;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.State;
import cachescope.system.eviction.Policy;
import cachescope.system.strategy.Action;
import cachescope.system.strategy.Strategy;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The cache's settings, its clock, and an editor for a strategy of the user's own. */
public final class CacheController {
  private final Workbench workbench;
  private final Desk desk;

  @FXML private ComboBox<Strategy> strategy;
  @FXML private ComboBox<Policy> policy;
  @FXML private TextField capacity;
  @FXML private TextField time;
  @FXML private VBox editor;
  @FXML private TextArea steps;
  @FXML private Label problem;

  public CacheController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.offer(strategy, List.of(), Strategy::name, chosen -> use("strategy", chosen.name()));
    Controls.offer(policy, List.of(), Policy::title, chosen -> use("policy", chosen.word()));
    Controls.present(editor, false);
    Controls.present(problem, false);
    workbench.watch(this::show);
  }

  @FXML
  private void resize() {
    use("capacity", typed(capacity));
  }

  @FXML
  private void pass() {
    workbench.run(Words.line("wait", typed(time)));
  }

  @FXML
  private void expireAfter() {
    use("ttl", typed(time));
  }

  @FXML
  private void restart() {
    workbench.run("restart cache");
  }

  /** The editor starts from the strategy in use, and keeps what was typed when it is closed. */
  @FXML
  private void toggleEditor() {
    if (steps.getText().isBlank()) {
      steps.setText(DefineCommand.source("mine", strategy.getValue()));
    }
    Controls.present(editor, !editor.isVisible());
  }

  @FXML
  private void listSteps() {
    desk.tell(
        Notice.news(
            Stream.of(Action.values())
                .map(action -> action.word() + ":  " + action.help())
                .collect(Collectors.joining("\n"))));
  }

  @FXML
  private void define() {
    String text = steps.getText();
    String name =
        text.lines()
            .map(String::strip)
            .filter(line -> line.toLowerCase(Locale.ROOT).startsWith("define "))
            .map(line -> line.replaceFirst("\\S+\\s+\\S+", ""))
            .findFirst()
            .orElse("");
    workbench.run(
        text + "\nuse strategy " + name,
        () -> Controls.present(problem, false),
        message -> Controls.say(problem, message));
  }

  private void use(String setting, String value) {
    Forms.change(desk, Words.line("use", setting, value), () -> {}, this::show);
  }

  private void show(Showing now) {
    State state = now.place().state();
    Controls.select(strategy, now.place().playback().strategies(), state.settings().strategy());
    Controls.select(policy, List.of(Policy.values()), state.cache().policy());
    // With several cache nodes, the state has their total and the command sets each one's.
    capacity.setText(state.cluster().isPresent() ? "" : String.valueOf(state.cache().capacity()));
  }
}
