package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.sim.replay.KeyPlace;
import cachescope.sim.replay.TraceFormat;
import cachescope.sim.replay.TracePreview;
import cachescope.system.model.Choices;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Job;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** Shows the first rows of a trace, and lets the user click the column with the keys. */
public final class TracePreviewController {
  private static final int MOST_ROWS = 10;
  private static final int MOST_COLUMNS = 100;
  private static final int MOST_SKIPPED = 3;
  private static final int LONGEST_CELL = 32;
  private static final int LONGEST_LINE = 100;
  private static final List<String> ENCODINGS =
      List.of("UTF-8", "GB18030", "UTF-16", "Big5", "Shift_JIS", "EUC-KR", "windows-1252");

  private final Job job;
  private Runnable chosen = () -> {};
  private Runnable needed = () -> {};
  private Optional<Path> file = Optional.empty();
  private Optional<TracePreview> shown = Optional.empty();
  private Optional<KeyPlace> place = Optional.empty();

  @FXML private ComboBox<Charset> encoding;
  @FXML private TextField skipLines;
  @FXML private Label previewProblem;
  @FXML private VBox firstRows;
  @FXML private Label skipped;
  @FXML private HBox columns;
  @FXML private Button wholeLine;
  @FXML private Button everyField;

  public TracePreviewController(Desk desk) {
    job = new Job(desk.worker("trace preview"));
    desk.onClose(job::cancel);
  }

  @FXML
  private void initialize() {
    Controls.offer(
        encoding,
        ENCODINGS.stream().filter(Charset::isSupported).map(Charset::forName).toList(),
        charset -> charset.name().equals("GB18030") ? tr("GBK (Chinese Excel)") : charset.name(),
        charset -> load(OptionalInt.empty(), () -> {}));
    skipLines.textProperty().addListener((property, old, now) -> skipTyped());
    wholeLine.setOnAction(event -> choose(new KeyPlace.WholeLine()));
    everyField.setOnAction(event -> choose(new KeyPlace.EveryField()));
  }

  /** One hears that the keys' place is known, and the other that it takes the user. */
  void follow(Runnable whenChosen, Runnable whenNeeded) {
    chosen = whenChosen;
    needed = whenNeeded;
  }

  /** Starts on a file, with what is known about it already. */
  void open(Path path, Optional<TraceFormat> known) {
    file = Optional.of(path);
    place = known.map(TraceFormat::place);
    Controls.select(encoding, encoding.getItems(), known.map(TraceFormat::encoding).orElse(UTF_8));
    load(
        known.map(TraceFormat::skip).orElse(OptionalInt.empty()),
        () -> (place.isPresent() ? chosen : needed).run());
  }

  void close() {
    job.cancel();
    file = Optional.empty();
  }

  /** The file as the user has described it, once that is complete. */
  Optional<TraceSource> source() {
    if (file.isEmpty() || shown.isEmpty() || place.isEmpty()) {
      return Optional.empty();
    }
    TracePreview preview = shown.get();
    TraceFormat format =
        new TraceFormat(place.get(), encoding.getValue(), OptionalInt.of(preview.skipped().size()));
    return Optional.of(new TraceSource.Log(file.get(), format, preview.names()));
  }

  private void skipTyped() {
    String typed = Forms.typed(skipLines);
    if (typed.matches("[0-9]{1,9}")) {
      int lines = Integer.parseInt(typed);
      if (shown.filter(it -> it.skipped().size() == lines).isEmpty()) {
        load(OptionalInt.of(lines), () -> {});
      }
    } else if (!typed.isEmpty()) {
      job.cancel();
      refuse(tr("{0} is not a number of lines. Use 0 or more.", Choices.quote(typed)));
    }
  }

  private void load(OptionalInt skip, Runnable then) {
    Path path = file.orElseThrow();
    Charset charset = encoding.getValue();
    shown = Optional.empty();
    job.start(
        progress -> TracePreview.of(path, charset, skip),
        preview -> {
          shown = Optional.of(preview);
          place = place.or(preview::obvious);
          if (!Forms.typed(skipLines).matches("0*" + preview.skipped().size())) {
            skipLines.setText(String.valueOf(preview.skipped().size()));
          }
          show(preview);
          then.run();
        },
        this::refuse);
  }

  private void refuse(String message) {
    shown = Optional.empty();
    Controls.say(previewProblem, message);
    Controls.present(firstRows, false);
    needed.run();
  }

  private void choose(KeyPlace clicked) {
    place = Optional.of(clicked);
    shown.ifPresent(this::show);
    chosen.run();
  }

  private void show(TracePreview preview) {
    Controls.say(previewProblem, "");
    Controls.present(firstRows, true);
    List<String> above = preview.skipped().stream().filter(line -> !line.isBlank()).toList();
    Controls.say(
        skipped,
        above.stream()
            .skip(Math.max(0, above.size() - MOST_SKIPPED))
            .map(line -> tr("Left out: {0}", brief(line, LONGEST_LINE)))
            .collect(Collectors.joining("\n")));
    List<Region> buttons = new ArrayList<>();
    for (int field = 1; field <= Math.min(MOST_COLUMNS, preview.width()); field++) {
      buttons.add(column(preview, field));
    }
    if (preview.width() > MOST_COLUMNS) {
      buttons.add(line(tr("+ {0} more", preview.width() - MOST_COLUMNS), "muted"));
    }
    columns.getChildren().setAll(buttons);
    Controls.mark(wholeLine, "chosen", place.equals(Optional.of(new KeyPlace.WholeLine())));
    Controls.mark(everyField, "chosen", place.equals(Optional.of(new KeyPlace.EveryField())));
  }

  /** A whole column is one button, so a click on any of its cells chooses it. */
  private Button column(TracePreview preview, int field) {
    KeyPlace own = preview.placeOf(field);
    boolean isChosen = place.equals(Optional.of(own));
    String title = preview.name(field).orElse(tr("Field {0}", field));
    Stream<Label> cells =
        preview.rows().stream()
            .limit(MOST_ROWS)
            .map(row -> line(field <= row.size() ? row.get(field - 1) : "", "mono"));
    VBox lines = new VBox(line((isChosen ? "✓ " : "") + title, "strong"));
    cells.forEach(lines.getChildren()::add);
    Button button = Controls.button("", () -> choose(own), "trace-column");
    button.setId("field" + field);
    button.setGraphic(lines);
    button.setAccessibleText(title);
    button.setMinWidth(Region.USE_PREF_SIZE);
    Controls.mark(button, "chosen", isChosen);
    return button;
  }

  private static Label line(String text, String style) {
    Label label = new Label(brief(text, LONGEST_CELL));
    label.getStyleClass().add(style);
    return label;
  }

  private static String brief(String text, int most) {
    return StringUtils.abbreviate(text.replaceAll("\\s", " "), "…", most);
  }
}
