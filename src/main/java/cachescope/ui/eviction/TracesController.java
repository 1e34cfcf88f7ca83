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
import cachescope.sim.replay.TraceFormat;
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
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;

/** Replays a key list or a log through the policies, and charts their misses. */
public final class TracesController {
  private static final Set<String> FIRST_POLICIES = Set.of("fifo", "lru", "lfu", "sieve", "opt");

  private final Desk desk;
  private final Job job;
  private final Map<Contender, CheckBox> boxes = new LinkedHashMap<>();
  private Optional<TraceSource> sample = Optional.empty();
  private Optional<Curves> result = Optional.empty();

  @FXML private Label traceName;
  @FXML private MenuButton samples;
  @FXML private Button turnOver;
  @FXML private VBox preview;
  @FXML private TracePreviewController previewController;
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
    previewController.follow(this::compare, () -> showRows(true));
    for (Contender contender : Contender.all()) {
      CheckBox box = new CheckBox(contender.title());
      box.setSelected(FIRST_POLICIES.contains(contender.word()));
      boxes.put(contender, box);
    }
    contenders.getChildren().setAll(boxes.values());
    showRows(false);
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
      open(log.file(), Optional.of(log.format()));
    } else if (study.source() instanceof TraceSource.Sample it) {
      generate(it.workload());
    }
  }

  @FXML
  private void choose() {
    desk.chooser()
        .open(tr("Open a trace"), List.of("*.txt", "*.csv", "*.tsv", "*.log", "*.gz", "*.zst"))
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
    Optional<TraceSource> source = sample.or(previewController::source);
    if (source.isEmpty()) {
      if (!compare.isDisabled()) {
        refuse(tr("Choose the column that has the keys."));
        showRows(true);
      }
      return;
    }
    try {
      TraceStudy study =
          new TraceStudy(
              source.get(),
              boxes.entrySet().stream()
                  .filter(box -> box.getValue().isSelected())
                  .map(Map.Entry::getKey)
                  .toList(),
              TraceStudy.capacities(capacities.getText()));
      Controls.say(traceProblem, "");
      job.start(
          study::run,
          found -> {
            desk.workbench().keepsakes().set(TraceStudy.class, Optional.of(study));
            show(found.curves());
            found.warning().ifPresent(this::refuse);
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

  @FXML
  private void turnOver() {
    showRows(!preview.isVisible());
  }

  private void generate(Workload workload) {
    previewController.close();
    sample = Optional.of(new TraceSource.Sample(workload));
    begin(sample.get().title());
    compare();
  }

  private void open(Path file) {
    open(file, Optional.empty());
  }

  private void open(Path file, Optional<TraceFormat> known) {
    sample = Optional.empty();
    desk.openFiles().reading("trace", List.of(file));
    begin(String.valueOf(file.getFileName()));
    previewController.open(file, known);
  }

  private void begin(String name) {
    job.cancel();
    Controls.say(traceName, name);
    Controls.say(traceProblem, "");
    compare.setDisable(false);
    showRows(false);
  }

  /** The file's first rows take the chart's place. */
  private void showRows(boolean rows) {
    preview.setVisible(rows);
    chart.setVisible(!rows);
    noChart.setVisible(!rows && result.isEmpty());
    turnOver.setText(rows ? tr("Show the chart") : tr("Show the first rows"));
    Controls.present(
        turnOver, !compare.isDisabled() && sample.isEmpty() && (!rows || result.isPresent()));
  }

  private void show(Curves curves) {
    result = Optional.of(curves);
    saving.setDisable(false);
    showRows(false);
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
