package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.eviction.MissChart;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.export.SlideExport;
import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.ScoreCsv;
import cachescope.sim.replay.Workload;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.model.Job;
import cachescope.ui.stage.StageView;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;

/** Replays a key list or a CSV log through the policies, and charts their misses. */
public final class TracesController {
  private static final Set<String> FIRST_POLICIES = Set.of("fifo", "lru", "lfu", "sieve", "opt");

  private final Desk desk;
  private final Job job;
  private final Map<Contender, CheckBox> boxes = new LinkedHashMap<>();
  private Optional<Path> file = Optional.empty();
  private Optional<Workload> sample = Optional.empty();
  private Optional<Curves> result = Optional.empty();

  @FXML private Label traceName;
  @FXML private MenuButton samples;
  @FXML private ComboBox<Optional<String>> column;
  @FXML private HBox columnRow;
  @FXML private FlowPane contenders;
  @FXML private TextField capacities;
  @FXML private Button compare;
  @FXML private JobBar replaying;
  @FXML private Label traceProblem;
  @FXML private FlowPane saving;
  @FXML private StageView chart;
  @FXML private Label noChart;

  public TracesController(Desk desk) {
    this.desk = desk;
    job = new Job(desk.worker("traces"));
    desk.onClose(job::cancel);
  }

  @FXML
  private void initialize() {
    replaying.follow(job);
    chart.themeProperty().bind(desk.theme());
    Controls.offer(
        column,
        List.of(),
        reading -> reading.orElse(tr("None: a key a line")),
        chosen -> compare());
    for (Contender contender : Contender.all()) {
      CheckBox box = new CheckBox(contender.title());
      box.setSelected(FIRST_POLICIES.contains(contender.word()));
      boxes.put(contender, box);
    }
    contenders.getChildren().setAll(boxes.values());
    Controls.present(columnRow, false);
    Controls.say(traceProblem, "");
    for (Workload workload : Workload.values()) {
      samples
          .getItems()
          .add(Controls.item(StringUtils.capitalize(workload.title()), () -> generate(workload)));
    }
    desk.workbench().keepsakes().get(TraceStudy.class).ifPresent(this::resume);
  }

  /** Fills the form as it was before the language changed, and compares again. */
  private void resume(TraceStudy study) {
    boxes.forEach((contender, box) -> box.setSelected(study.contenders().contains(contender)));
    capacities.setText(StringUtils.join(study.capacities(), ", "));
    if (study.source() instanceof TraceSource.Log log) {
      open(
          log.file(),
          readings ->
              IntStream.of(readings.indexOf(log.column())).filter(index -> index >= 0).findFirst());
    } else if (study.source() instanceof TraceSource.Sample it) {
      generate(it.workload());
    }
  }

  @FXML
  private void choose() {
    desk.chooser()
        .open(tr("Open a trace"), List.of("*.txt", "*.csv", "*.tsv", "*.log"))
        .ifPresent(this::open);
  }

  /** Elsewhere in the window, a dropped file is a lesson. */
  @FXML
  private void drop(DragEvent event) {
    event.getDragboard().getFiles().stream().findFirst().map(File::toPath).ifPresent(this::open);
    event.setDropCompleted(event.getDragboard().hasFiles());
    event.consume();
  }

  @FXML
  private void compare() {
    if (file.isEmpty() && sample.isEmpty()) {
      return;
    }
    if (file.isPresent() && column.getValue() == null) {
      refuse(tr("Choose the column that has the keys."));
      return;
    }
    try {
      TraceStudy study =
          new TraceStudy(
              file.isPresent()
                  ? new TraceSource.Log(file.get(), column.getValue())
                  : new TraceSource.Sample(sample.orElseThrow()),
              boxes.entrySet().stream()
                  .filter(box -> box.getValue().isSelected())
                  .map(Map.Entry::getKey)
                  .toList(),
              TraceStudy.capacities(capacities.getText()));
      Controls.say(traceProblem, "");
      job.start(
          study::run,
          curves -> {
            desk.workbench().keepsakes().set(TraceStudy.class, Optional.of(study));
            show(curves);
          },
          this::refuse);
    } catch (InputException e) {
      refuse(e.getMessage());
    }
  }

  @FXML
  private void saveCsv() {
    result.ifPresent(
        curves -> desk.exports().saveText(stem(curves) + ".csv", ScoreCsv.text(curves.scores())));
  }

  @FXML
  private void savePicture() {
    result.ifPresent(
        curves -> desk.exports().save(stem(curves) + ".png", new MissChart(curves)::slide));
  }

  @FXML
  private void copyPicture() {
    result.ifPresent(curves -> desk.exports().copy(new MissChart(curves)::slide));
  }

  private void generate(Workload workload) {
    file = Optional.empty();
    sample = Optional.of(workload);
    Controls.say(traceName, new TraceSource.Sample(workload).title());
    Controls.present(columnRow, false);
    compare.setDisable(false);
    compare();
  }

  private void open(Path chosen) {
    open(chosen, TraceStudy::obvious);
  }

  /** {@code first} picks the reading to start with. */
  private void open(Path chosen, Function<List<Optional<String>>, OptionalInt> first) {
    job.start(
        progress -> TraceStudy.readings(chosen),
        readings -> {
          file = Optional.of(chosen);
          Controls.say(traceName, String.valueOf(chosen.getFileName()));
          compare.setDisable(false);
          Controls.select(column, readings, readings.get(0));
          OptionalInt obvious = first.apply(readings);
          if (obvious.isPresent()) {
            Controls.select(column, readings, readings.get(obvious.getAsInt()));
          } else {
            column.setValue(null);
          }
          Controls.present(columnRow, readings.size() > 1);
          compare();
        },
        this::refuse);
  }

  private void show(Curves curves) {
    result = Optional.of(curves);
    saving.setDisable(false);
    noChart.setVisible(false);
    chart.show(
        (width, height, measure) -> {
          Sketch sketch = new Sketch(measure);
          new MissChart(curves).draw(new Rect(0, 0, width, height).inset(24, 20), sketch);
          return sketch.finish(width, height, EvictionPhrases.curves(curves).text());
        },
        Duration.ZERO);
  }

  private void refuse(String message) {
    Controls.say(traceProblem, message);
  }

  /** Never the trace's own name, which saving would offer to replace. */
  private static String stem(Curves curves) {
    return "misses-" + SlideExport.stem(curves.source());
  }
}
