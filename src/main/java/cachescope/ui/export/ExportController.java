package cachescope.ui.export;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Finish;
import cachescope.export.Format;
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
import cachescope.ui.model.Place;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import org.apache.commons.lang3.StringUtils;

/** The choices of an export, beside its preview. */
public final class ExportController {
  private final Desk desk;
  private final ToggleGroup formatGroup = new ToggleGroup();
  private Optional<Storyboard> board = Optional.empty();
  private Optional<SlideExport> export = Optional.empty();
  private Format format = Format.PNG;

  @FXML private FlowPane formats;
  @FXML private Label summary;
  @FXML private TextField steps;
  @FXML private Node scaleRow;
  @FXML private TextField scale;
  @FXML private Label pixels;
  @FXML private ComboBox<Theme> colours;
  @FXML private ComboBox<Optional<View>> view;
  @FXML private CheckBox bare;
  @FXML private CheckBox editable;
  @FXML private Label outcome;
  @FXML private Button save;
  @FXML private JobBar progress;
  @FXML private ExportPreviewController previewController;

  public ExportController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    for (Format each : Format.values()) {
      ToggleButton button = new ToggleButton(each == Format.SLIDES ? tr("Slides") : each.name());

      button.setToggleGroup(formatGroup);
      button.setSelected(each == format);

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
    bare.selectedProperty().addListener((property, old, now) -> update());
    editable.selectedProperty().addListener((property, old, now) -> update());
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
  private void save() {
    if (!save.isDisabled()) {
      export.ifPresent(desk.exports()::save);
    }
  }

  /** It starts from what is on the stage, in its view and theme. */
  private void arrive() {
    board = Optional.empty();
    if (desk.screen().get() != Screen.EXPORT) {
      previewController.clear();
      return;
    }
    Optional<View> chosen =
        desk.workbench()
            .place()
            .filter(place -> place.view() == View.SCHEDULES || place.tour().chosen().isPresent())
            .map(Place::view);
    Controls.select(view, views(), chosen);
    Controls.select(colours, List.of(Theme.values()), desk.theme().get());
    steps.setText("");
    choose(chosen);
  }

  private void choose(Optional<View> chosen) {
    board =
        desk.workbench()
            .place()
            .map(
                place ->
                    new Storyboard(
                        new Tour(
                            place.playback(),
                            chosen,
                            place
                                .tour()
                                .aside()
                                .filter(it -> chosen.equals(Optional.of(it.view()))))));
    previewController.prefer(stepOnStage());
    update();
  }

  private int stepOnStage() {
    return board
        .map(Storyboard::tour)
        .flatMap(
            tour ->
                desk.workbench()
                    .place()
                    .map(
                        place ->
                            Math.max(
                                1,
                                (int)
                                    tour.pictureIndexes().stream()
                                        .filter(
                                            index ->
                                                tour.stops().get(index).ordinal()
                                                    <= place.stop().ordinal())
                                        .count())))
        .orElse(1);
  }

  private void update() {
    summary.setText(format.summary());
    Controls.present(scaleRow, format.hasScale());
    Controls.present(bare, format.canBeBare());
    Controls.present(editable, format == Format.SVG);
    scale.setPromptText(
        BigDecimal.valueOf(format.usualScale()).stripTrailingZeros().toPlainString());
    try {
      export = Optional.of(read());
      describe(export.get());
    } catch (InputException e) {
      export = Optional.empty();
      outcome.setText(StringUtils.capitalize(e.getMessage()));
    }
    Controls.mark(outcome, "error", export.isEmpty());
    previewController.follow(export);
    enable();
  }

  private SlideExport read() {
    Storyboard storyboard =
        board
            .filter(it -> it.tour().steps() > 0 || it.tour().isOfChecks())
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
        scale.getText().isBlank() || !format.hasScale()
            ? format.usualScale()
            : format.scale(scale.getText()),
        colours.getValue(),
        new Finish(
            bare.isVisible() && bare.isSelected(), editable.isVisible() && editable.isSelected()));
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

  private void enable() {
    boolean busy = desk.exports().job().running().get();
    save.setDisable(export.isEmpty() || busy);
    Controls.present(save, !busy);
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
