package cachescope.ui.sizing;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Words;
import cachescope.sim.sizing.Estimate;
import cachescope.sim.sizing.Figures;
import cachescope.sim.sizing.Given;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Workbench;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.apache.commons.lang3.StringUtils;

/** A field for each figure of the estimate. Those that were changed become commands. */
public final class SizingController {
  private final Workbench workbench;
  private final Map<Given, TextField> fields = new EnumMap<>(Given.class);
  private Estimate estimate = Estimate.BLANK;

  @FXML private GridPane figures;
  @FXML private Label problem;

  public SizingController(Desk desk) {
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    for (Given given : Given.values()) {
      TextField field = new TextField();
      field.setId("estimate-" + given.word());
      field.setPrefColumnCount(8);
      field.setOnAction(event -> calculate());
      Label label = Controls.label(title(given));
      label.setLabelFor(field);
      figures.addRow(fields.size(), label, field);
      fields.put(given, field);
    }
    workbench.watch(now -> show(Estimate.in(now.place().state())));
  }

  @FXML
  private void calculate() {
    String lines =
        fields.entrySet().stream()
            .filter(entry -> changed(entry.getKey(), entry.getValue().getText().strip()))
            .map(entry -> line(entry.getKey(), entry.getValue().getText().strip()))
            .collect(Collectors.joining("\n"));
    Controls.present(problem, false);
    if (lines.isEmpty()) {
      return;
    }
    workbench.run(
        lines,
        () -> workbench.jump(Integer.MAX_VALUE),
        message -> {
          // The message names the figure, and the form has no lines.
          String place = "^" + tr("Line {0}: ", "\\d+");
          Controls.say(problem, StringUtils.capitalize(message.replaceFirst(place, "")));
        });
  }

  private static String line(Given given, String typed) {
    return Words.line("estimate", given.word(), typed.isEmpty() ? "none" : typed);
  }

  private boolean changed(Given given, String typed) {
    return !typed.equals(estimate.given(given).map(Figures::exact).orElse(""));
  }

  /**
   * A figure that the sum needs and lacks starts as an example, so that one click gives a result.
   */
  private void show(Estimate now) {
    estimate = now;
    Controls.present(problem, false);
    fields.forEach(
        (given, field) -> {
          String example = given == Given.HITS ? "" : given.example();
          field.setText(now.given(given).map(Figures::exact).orElse(example));
          field.setPromptText(given == Given.HITS ? tr("no cache") : "");
        });
  }

  private static String title(Given given) {
    return switch (given) {
      case USERS -> tr("Daily users");
      case WRITES -> tr("Writes each, a day");
      case READS -> tr("Reads each, a day");
      case PEAK -> tr("Peak ÷ average");
      case HITS -> tr("Cache hits, %");
    };
  }
}
