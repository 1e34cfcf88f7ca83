package cachescope.ui.export;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Format;
import cachescope.export.Preview;
import cachescope.export.Size;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.model.Job;
import cachescope.ui.model.Place;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The choices of an export, beside a preview that is made as the export will be. */
public final class ExportController {
  private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

  private final Desk desk;
  private final Job previewing;
  private final ToggleGroup formatGroup = new ToggleGroup();
  private Optional<Storyboard> board = Optional.empty();
  private Optional<SlideExport> export = Optional.empty();
  private Format format = Format.PNG;
  private int step = 1;

  @FXML private HBox formats;
  @FXML private Label summary;
  @FXML private TextField steps;
  @FXML private Node scaleRow;
  @FXML private TextField scale;
  @FXML private Label pixels;
  @FXML private ComboBox<Theme> colours;
  @FXML private ComboBox<Optional<View>> view;
  @FXML private Label outcome;
  @FXML private Button save;
  @FXML private JobBar progress;
  @FXML private StackPane easel;
  @FXML private Rectangle frame;
  @FXML private ImageView preview;
  @FXML private Label sample;
  @FXML private Label warning;
  @FXML private Button earlier;
  @FXML private Button later;

  public ExportController(Desk desk) {
    this.desk = desk;
    previewing = new Job(desk.worker("preview"));
  }

  @FXML
  private void initialize() {
    for (Format each : Format.values()) {
      ToggleButton button = new ToggleButton(each.name());
      button.setToggleGroup(formatGroup);
      button.setSelected(each == format);
      button.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(button, Priority.ALWAYS);
      button.setUserData(each);
      formats.getChildren().add(button);
    }
    formatGroup
        .selectedToggleProperty()
        .addListener(
            (property, old, now) -> {
              if (now == null) {
                old.setSelected(true);
              } else {
                format = (Format) now.getUserData();
                update();
              }
            });
    Controls.offer(
        colours,
        List.of(Theme.values()),
        theme -> theme == Theme.LIGHT ? tr("Light") : tr("Dark"),
        theme -> update());
    Controls.offer(view, views(), ExportController::title, this::choose);
    steps.textProperty().addListener((property, old, now) -> update());
    scale.textProperty().addListener((property, old, now) -> update());
    preview.fitWidthProperty().bind(easel.widthProperty().subtract(2));
    preview.fitHeightProperty().bind(easel.heightProperty().subtract(2));
    preview
        .layoutBoundsProperty()
        .addListener(
            (property, old, now) -> {
              frame.setWidth(now.getWidth());
              frame.setHeight(now.getHeight());
            });
    easel.layoutBoundsProperty().addListener((property, old, now) -> update());
    easel.opacityProperty().bind(Bindings.when(previewing.running()).then(0.45).otherwise(1));
    frame.visibleProperty().bind(preview.imageProperty().isNotNull());
    progress.follow(desk.exports().job());
    desk.exports().job().running().addListener((property, old, now) -> enable());
    desk.screen().addListener((property, old, now) -> arrive());
    desk.workbench()
        .showing()
        .addListener(
            (property, old, now) -> {
              if (desk.screen().get() == Screen.EXPORT) {
                choose(view.getValue());
              }
            });
    arrive();
  }

  @FXML
  private void back() {
    desk.screen().set(desk.workbench().place().isPresent() ? Screen.WORKSPACE : Screen.LIBRARY);
  }

  @FXML
  private void keyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      back();
    }
  }

  @FXML
  private void allSteps() {
    steps.setText("");
  }

  @FXML
  private void thisStep() {
    steps.setText(String.valueOf(stepOnStage()));
  }

  @FXML
  private void showEarlier() {
    step--;
    update();
  }

  @FXML
  private void showLater() {
    step++;
    update();
  }

  @FXML
  private void save() {
    if (!save.isDisabled()) {
      export.ifPresent(desk.exports()::save);
    }
  }

  /** It starts from what is on the stage, in its view and theme. */
  private void arrive() {
    board = Optional.empty();
    if (desk.screen().get() != Screen.EXPORT) {
      previewing.cancel();
      preview.setImage(null);
      return;
    }
    Optional<View> chosen =
        desk.workbench()
            .place()
            .filter(
                place ->
                    place.tour().stops().stream()
                        .anyMatch(stop -> place.tour().viewAt(stop) != stop.view()))
            .map(Place::view);
    Controls.select(view, views(), chosen);
    Controls.select(colours, List.of(Theme.values()), desk.theme().get());
    steps.setText("");
    choose(chosen);
  }

  private void choose(Optional<View> chosen) {
    board =
        desk.workbench().place().map(place -> new Storyboard(new Tour(place.playback(), chosen)));
    step = stepOnStage();
    update();
  }

  private int stepOnStage() {
    return board
        .map(Storyboard::tour)
        .flatMap(
            tour ->
                desk.workbench()
                    .place()
                    .map(place -> Math.max(1, tour.stepsAt(tour.indexOf(place.stop().ordinal())))))
        .orElse(1);
  }

  private void update() {
    summary.setText(format.summary());
    Controls.present(scaleRow, format != Format.PDF);
    scale.setPromptText(
        java.math.BigDecimal.valueOf(format.usualScale()).stripTrailingZeros().toPlainString());
    try {
      SlideExport chosen = read();
      export = Optional.of(chosen);
      describe(chosen);
      step = Math.max(chosen.range().first(), Math.min(chosen.range().last(), step));
      int shown = step;
      double density = javafx.stage.Screen.getPrimary().getOutputScaleX();
      Size room =
          new Size(
              (int) ((easel.getWidth() - 2) * density), (int) ((easel.getHeight() - 2) * density));
      previewing.start(
          follower -> Preview.of(chosen, shown, room, follower),
          made -> show(made, chosen, shown),
          desk::refuse);
    } catch (InputException e) {
      export = Optional.empty();
      previewing.cancel();
      String message = e.getMessage();
      outcome.setText(message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1));
    }
    outcome.pseudoClassStateChanged(ERROR, export.isEmpty());
    enable();
  }

  private SlideExport read() {
    Storyboard storyboard =
        board
            .filter(it -> it.tour().steps() > 0)
            .orElseThrow(
                () ->
                    new InputException(
                        tr("There are no steps to export yet. Run a request first.")));
    StepRange all = SlideExport.allSteps(storyboard.tour());
    steps.setPromptText("1-" + all.last());
    return new SlideExport(
        storyboard,
        format,
        steps.getText().isBlank() ? all : StepRange.parse(steps.getText(), all.last()),
        scale.getText().isBlank() || format == Format.PDF
            ? format.usualScale()
            : format.scale(scale.getText()),
        colours.getValue());
  }

  private void describe(SlideExport chosen) {
    Size size = Size.ofSlide(chosen.scale());
    pixels.setText(tr("{0} × {1} pixels", size.width(), size.height()));
    List<String> names = chosen.names();
    outcome.setText(
        names.size() == 1
            ? tr("One file, {0}", names.get(0))
            : tr("{0} files, such as {1}", names.size(), names.get(0)));
  }

  private void show(Preview made, SlideExport chosen, int shown) {
    preview.setImage(new Image(new ByteArrayInputStream(made.image().array())));
    sample.setText(
        chosen.format() == Format.PDF
            ? tr("A page, from step {0} on", shown)
            : tr("Step {0} of {1}", shown, chosen.storyboard().tour().steps()));
    preview.setAccessibleText(sample.getText());
    warning.setText(made.warning().orElse(""));
    Controls.present(warning, made.warning().isPresent());
  }

  private void enable() {
    boolean busy = desk.exports().job().running().get();
    save.setDisable(export.isEmpty() || busy);
    Controls.present(save, !busy);
    earlier.setDisable(export.filter(it -> step > it.range().first()).isEmpty());
    later.setDisable(export.filter(it -> step < it.range().last()).isEmpty());
  }

  private static List<Optional<View>> views() {
    return Stream.concat(
            Stream.of(Optional.<View>empty()), Stream.of(View.values()).map(Optional::of))
        .toList();
  }

  private static String title(Optional<View> choice) {
    return choice
        .map(
            it ->
                it.topic().views().size() == 1
                    ? tr(it.topic().title())
                    : tr("{0}: {1}", tr(it.topic().title()), tr(it.title())))
        .orElse(tr("The lesson's own"));
  }
}
