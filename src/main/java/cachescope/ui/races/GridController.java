package cachescope.ui.races;

import cachescope.lesson.Grid;
import cachescope.lesson.Situation;
import cachescope.lesson.Verdict;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Schedule;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.model.Job;
import cachescope.ui.model.Workbench;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Every strategy, the user's own among them, against every situation. */
public final class GridController {
  private final Desk desk;
  private final Job job;
  private Optional<Asked> asked = Optional.empty();

  @FXML private GridPane grid;
  @FXML private JobBar progress;

  private record Asked(List<Strategy> strategies, Engine engine) {}

  public GridController(Desk desk) {
    this.desk = desk;
    this.job = new Job(desk.worker("grid"));
  }

  @FXML
  private void initialize() {
    progress.follow(job);
    desk.screen().addListener((property, old, now) -> compute());
    desk.workbench().backend().addListener((property, old, now) -> compute());
    compute();
  }

  private void compute() {
    Workbench workbench = desk.workbench();
    Asked now =
        new Asked(
            workbench
                .place()
                .map(place -> place.playback().strategies())
                .orElse(Strategies.BUILT_IN),
            workbench.backend().get().engine());
    if (desk.screen().get() == Screen.GRID && !asked.equals(Optional.of(now))) {
      job.start(
          follower -> Grid.of(now.strategies(), now.engine(), follower),
          found -> {
            asked = Optional.of(now);
            show(found);
          },
          desk::refuse);
    }
  }

  private void show(Grid found) {
    grid.getChildren().clear();
    grid.getColumnConstraints().clear();
    for (int column = 0; column <= Situation.values().length; column++) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100.0 / (Situation.values().length + 1));
      grid.getColumnConstraints().add(share);
    }
    grid.addRow(0, new Label());
    for (Situation situation : Situation.values()) {
      grid.addRow(
          0,
          new VBox(
              Controls.label(situation.title(), "strong"),
              Controls.label(situation.description(), "muted")));
    }
    int row = 1;
    for (Grid.Line line : found.lines()) {
      grid.addRow(row, Controls.label(line.strategy().name(), "mono"));
      for (Verdict cell : line.cells()) {
        grid.addRow(row, cell(cell));
      }
      row++;
    }
  }

  private Node cell(Verdict verdict) {
    Outcome outcome = verdict.outcome();
    boolean bad = outcome.bad().signum() > 0;
    String text =
        bad
            ? "!  "
                + outcome.brief()
                + " "
                + outcome.question().criterion().predicate(outcome.bad().equals(BigInteger.ONE))
            : (outcome.safe() ? "✓  " : "") + outcome.brief();
    Optional<Schedule> example = outcome.shortest().or(() -> outcome.all().stream().findFirst());
    Button cell =
        Controls.button(
            text,
            () ->
                example.ifPresent(
                    schedule -> desk.workbench().play(verdict.race(), schedule, false)),
            "cell-button",
            bad ? "bad" : outcome.safe() ? "good" : "unknown");
    cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    cell.setWrapText(true);
    Controls.explain(cell, outcome.summary() + "\n" + outcome.bounds());
    return cell;
  }
}
