package cachescope.ui.load;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.load.LoadPicture;
import cachescope.diagram.load.Readings;
import cachescope.lesson.Authored;
import cachescope.lesson.Backend;
import cachescope.live.load.Knobs;
import cachescope.live.load.Lifetime;
import cachescope.live.load.Mode;
import cachescope.live.load.Rig;
import cachescope.system.model.InputException;
import cachescope.system.strategy.Strategy;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.StageView;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The live load's charts, and the knobs beside them. It runs only while it is on the screen. */
public final class LoadController {
  private static final Duration SAMPLE_TIME = Duration.millis(500);

  private final Desk desk;
  private final LoadModel model;

  private Authored authored = Authored.NOTHING;
  private final ToggleGroup modeGroup = new ToggleGroup();

  @FXML private BorderPane root;
  @FXML private ScrollPane sidebar;
  @FXML private Label keys;
  @FXML private ComboBox<Strategy> strategy;
  @FXML private DefPicker defs;
  @FXML private Dial ttl;
  @FXML private Dial spread;
  @FXML private StageView charts;
  @FXML private Button toggle;
  @FXML private Button empty;
  @FXML private VBox modes;
  @FXML private Dial reads;
  @FXML private Dial skew;
  @FXML private Dial capacity;
  @FXML private Dial delay;

  public LoadController(Desk desk) {
    this.desk = desk;
    Rig rig = rig(desk);
    Knobs first =
        rig.memcached().isPresent() ? Knobs.DEFAULT.withMode(Mode.MEMCACHED) : Knobs.DEFAULT;
    model = new LoadModel(rig, first, desk.worker("load"), desk::refuse);
  }

  @FXML
  private void initialize() {
    offerModes();
    offerDials();
    offerCode();
    offerKeys();
    toggle.textProperty().bind(model.running().map(on -> on ? tr("Stop") : tr("Start again")));
    empty
        .disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> !model.running().get() || model.knobs().get().mode() == Mode.NONE,
                model.running(),
                model.knobs()));
    capacity.disableProperty().bind(model.knobs().map(knobs -> !knobs.mode().sized()));
    charts.themeProperty().bind(desk.theme());
    model
        .recording()
        .addListener((property, old, now) -> charts.show(picture()::draw, Duration.ZERO));
    charts.show(picture()::draw, Duration.ZERO);

    Timeline sampler = new Timeline(new KeyFrame(SAMPLE_TIME, event -> model.sample()));
    sampler.setCycleCount(Animation.INDEFINITE);
    model
        .running()
        .addListener(
            (property, old, on) -> {
              if (on) {
                sampler.playFromStart();
              } else {
                sampler.stop();
              }
            });
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (old == Screen.LOAD) {
                model.stop();
              } else if (now == Screen.LOAD) {
                follow();
              }
            });
    desk.workbench()
        .backend()
        .addListener(
            (property, old, now) -> {
              if (model.running().get()) {
                start();
              }
            });
    desk.onClose(model::close);
    follow();
    start();
  }

  @FXML
  private void startOrStop() {
    if (model.running().get()) {
      model.stop();
    } else {
      start();
    }
  }

  private void start() {
    try {
      model.start(rig(desk).running(defs.code(authored)));
    } catch (InputException e) {
      model.stop();
      desk.refuse(e.getMessage());
    }
  }

  /** Offers what the open lesson or sandbox has defined, and takes up the strategy that it uses. */
  private void follow() {
    Strategy before = authored.strategy();
    authored =
        desk.workbench()
            .place()
            .map(it -> Authored.at(it.playback(), it.stop()))
            .orElse(Authored.NOTHING);
    defs.offer(authored.program());
    if (!before.equals(authored.strategy())
        || !authored.strategies().contains(model.knobs().get().strategy())) {
      turn(knobs -> knobs.withStrategy(authored.strategy()));
    }
    showKnobs();
  }

  /** A setting that cannot be run is refused, and the controls go back to those in force. */
  private void turn(UnaryOperator<Knobs> change) {
    try {
      model.turn(change);
    } catch (InputException e) {
      desk.refuse(e.getMessage());
    }
    showKnobs();
  }

  private void showKnobs() {
    Knobs knobs = model.knobs().get();
    Controls.select(strategy, authored.strategies(), knobs.strategy());
    strategy.setDisable(!knobs.mode().programmable() || defs.reads());
    ttl.setDisable(knobs.mode() == Mode.NONE);
    spread.setDisable(ttl.isDisable() || !knobs.lifetime().ends());
    reads.setDisable(defs.reads() && !defs.writes());
    for (RadioButton choice : modeChoices()) {
      choice.setDisable(defs.reads() && !((Mode) choice.getUserData()).programmable());
      if (choice.getUserData() == knobs.mode()) {
        choice.setSelected(true);
      }
    }
  }

  private List<RadioButton> modeChoices() {
    return modeGroup.getToggles().stream().map(RadioButton.class::cast).toList();
  }

  /** Other defs need other tables and rows, so they start a new run. */
  private void offerCode() {
    Controls.offer(
        strategy,
        authored.strategies(),
        Strategy::name,
        chosen -> turn(knobs -> knobs.withStrategy(chosen)));
    defs.onChange(
        () -> {
          model.stop();
          if (defs.reads() && !model.knobs().get().mode().programmable()) {
            turn(knobs -> knobs.withMode(Mode.ASIDE));
          }
          if (defs.reads() && !defs.writes()) {
            reads.choose(100);
          } else if (reads.isDisable()) {
            reads.choose(Knobs.DEFAULT.readPercent());
          }
          showKnobs();
          start();
        });
  }

  private void offerKeys() {
    desk.options()
        .presenting()
        .addListener(
            (property, old, on) -> {
              Controls.present(sidebar, !on);
              Controls.present(keys, on);
              charts.requestFocus();
            });
    Controls.present(keys, false);
    keys.styleProperty()
        .bind(
            root.widthProperty()
                .map(
                    width ->
                        "-fx-font-size: "
                            + Math.max(12, Math.round(width.doubleValue() / 85))
                            + "px;"));
    Controls.filterKeys(
        root,
        event -> {
          if (event.getEventType() == KeyEvent.KEY_PRESSED
              && !event.isConsumed()
              && !event.isShortcutDown()
              && !event.isAltDown()) {
            action(event.getCode())
                .ifPresent(
                    action -> {
                      event.consume();
                      action.run();
                    });
          }
        });
  }

  private Optional<Runnable> action(KeyCode key) {
    boolean presenting = desk.options().presenting().get();
    return Optional.<Runnable>ofNullable(
        switch (key) {
          case E -> empty::fire;
          case C -> this::nextMode;
          case T -> ttl::cycle;
          case S -> spread::cycle;
          case R -> reads::cycle;
          case D -> delay::cycle;
          case P -> presenting ? () -> Controls.present(sidebar, !sidebar.isVisible()) : null;
          case SPACE -> presenting && !sidebar.isFocusWithin() ? toggle::fire : null;
          case ESCAPE -> presenting ? () -> desk.options().presenting().set(false) : null;
          default -> null;
        });
  }

  private void nextMode() {
    List<RadioButton> open = modeChoices().stream().filter(it -> !it.isDisable()).toList();
    open.get((open.indexOf((RadioButton) modeGroup.getSelectedToggle()) + 1) % open.size())
        .setSelected(true);
  }

  @FXML
  private void emptyCache() {
    model.emptyCache();
  }

  @FXML
  private void save() {
    desk.exports().save("live-load.png", picture()::slide);
  }

  @FXML
  private void copy() {
    desk.exports().copy(picture()::slide);
  }

  private LoadPicture picture() {
    return new LoadPicture(model.recording().get());
  }

  private static Rig rig(Desk desk) {
    Backend backend = desk.workbench().backend().get();
    return Rig.DEFAULT.on(backend.engine(), backend.memcached());
  }

  private void offerModes() {

    for (Mode mode : Mode.values()) {
      if (mode != Mode.MEMCACHED || rig(desk).memcached().isPresent()) {
        RadioButton choice = new RadioButton(mode.title());
        choice.setId(mode.word());
        choice.setToggleGroup(modeGroup);
        choice.setUserData(mode);
        choice.setSelected(mode == model.knobs().get().mode());
        choice
            .selectedProperty()
            .addListener(
                (property, old, on) -> {
                  if (on && mode != model.knobs().get().mode()) {
                    // The group is still changing its selection, which a refusal has to put back.
                    Platform.runLater(() -> turn(knobs -> knobs.withMode(mode)));
                  }
                });
        modes.getChildren().add(choice);
      }
    }
  }

  private void offerDials() {
    Knobs first = model.knobs().get();
    reads.offer(
        List.of(0.0, 25.0, 50.0, 70.0, 80.0, 90.0, 95.0, 98.0, 99.0, 100.0),
        first.readPercent(),
        value -> Knobs.plain(value) + "%",
        value -> model.turn(knobs -> knobs.withReadPercent(value)));
    skew.offer(
        List.of(0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0),
        first.skew(),
        value -> value == 0 ? tr("0, all equal") : Knobs.plain(value),
        value -> model.turn(knobs -> knobs.withSkew(value)));
    capacity.offer(
        List.of(10.0, 50.0, 100.0, 250.0, 500.0, 1000.0, 2000.0, 3000.0, 4000.0, 5000.0),
        first.capacity(),
        value -> tr("{0} users", Readings.count(value)),
        value -> model.turn(knobs -> knobs.withCapacity((int) value)));
    ttl.offer(
        List.of(0.0, 10.0, 20.0, 30.0, 60.0),
        first.lifetime().seconds(),
        value -> value == 0 ? tr("no expiry") : tr("{0} s", Knobs.plain(value)),
        value ->
            turn(
                knobs ->
                    knobs.withLifetime(new Lifetime(value, knobs.lifetime().spreadPercent()))));
    spread.offer(
        List.of(0.0, 10.0, 25.0, 50.0, 75.0),
        first.lifetime().spreadPercent(),
        value -> "± " + Knobs.plain(value) + "%",
        value ->
            turn(knobs -> knobs.withLifetime(new Lifetime(knobs.lifetime().seconds(), value))));
    delay.offer(
        List.of(0.0, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0),
        first.delayMillis(),
        value -> Knobs.plain(value) + " ms",
        value -> model.turn(knobs -> knobs.withDelayMillis(value)));
  }
}
