package cachescope.ui.ring;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static cachescope.ui.control.Forms.typed;

import cachescope.diagram.narration.RingWords;
import cachescope.lesson.command.Words;
import cachescope.sim.ring.Lab;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Ketama;
import cachescope.system.cluster.Scheme;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;

/** Shards, keys, virtual nodes and schemes. Each control only runs a {@code ring} command. */
public final class RingController {
  /** Where the slider stops. Balance changes with the factor, not with the difference. */
  private static final List<Integer> POINTS = List.of(1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000);

  private static final String NONE = "none";
  private static final List<String> OTHERS =
      Stream.concat(Stream.of(NONE), Scheme.WORDS.stream()).toList();

  private final Desk desk;
  private final Workbench workbench;
  private Lab lab = Lab.START;

  /** The slider's stop as last shown or asked for. Only a move away from it is a command. */
  private int stop;

  @FXML private ComboBox<String> scheme;
  @FXML private ComboBox<String> compared;
  @FXML private Label pointsLabel;
  @FXML private Slider points;
  @FXML private TextField newShard;
  @FXML private ComboBox<String> leaver;
  @FXML private TextField shardCount;
  @FXML private TextField key;

  public RingController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.offer(scheme, Scheme.WORDS, RingController::title, word -> choose("scheme", word));
    Controls.offer(compared, OTHERS, RingController::title, word -> choose("compare", word));
    Controls.offer(leaver, List.of(), name -> name, name -> {});
    points.setMax(POINTS.size() - 1);
    points.valueProperty().addListener((property, old, now) -> slid());
    points.valueChangingProperty().addListener((property, old, now) -> slid());
    workbench.watch(this::show);
  }

  @FXML
  private void addShard() {
    String name = typed(newShard);
    run(name.isEmpty() ? "ring add" : Words.line("ring", "add", name), newShard::clear);
  }

  @FXML
  private void removeShard() {
    run(Words.line("ring", "remove", leaver.getValue()));
  }

  @FXML
  private void resize() {
    run(Words.line("ring", "shards", typed(shardCount)));
  }

  @FXML
  private void locate() {
    String name = typed(key);
    run(Words.line("ring", "key", name.isEmpty() ? key.getPromptText() : name), key::clear);
  }

  @FXML
  private void fill(ActionEvent event) {
    run("ring keys " + Forms.data(event) + " " + prefix());
  }

  @FXML
  private void clear() {
    run("ring clear");
  }

  private void choose(String command, String word) {
    boolean hashed = Scheme.WORDS.contains(word) && Scheme.named(word, 1) instanceof HashedRing;
    run("ring " + command + " " + word + (hashed ? " " + pointsEach() : ""));
  }

  /** A drag is one step, made when the thumb is let go. */
  private void slid() {
    int wanted = (int) Math.round(points.getValue());
    describePoints(POINTS.get(wanted));
    if (!points.isValueChanging() && wanted != stop) {
      stop = wanted;
      run("ring points " + POINTS.get(wanted));
    }
  }

  private void run(String line) {
    run(line, () -> {});
  }

  private void run(String line, Runnable done) {
    Forms.change(desk, line, done, this::show);
  }

  private void show(Showing now) {
    lab = Lab.in(now.place().state());
    Controls.select(scheme, Scheme.WORDS, lab.main().scheme().word());
    Controls.select(compared, OTHERS, lab.beside().map(it -> it.scheme().word()).orElse(NONE));
    List<String> shards = lab.shards();
    boolean kept = leaver.getItems().equals(shards);
    Controls.select(leaver, shards, kept ? leaver.getValue() : shards.get(shards.size() - 1));
    newShard.setPromptText(lab.freeNames(1).get(0));
    shardCount.setText(String.valueOf(shards.size()));
    key.setPromptText(lab.freeKey(prefix()));
    if (!points.isValueChanging()) {
      int each = pointsEach();
      stop = (int) POINTS.stream().filter(count -> count < each).count();
      points.setValue(stop);
      describePoints(each);
    }
    points.setDisable(lab.hashed().isEmpty());
    if (lab.hashed().isEmpty()) {
      pointsLabel.setText(tr("Virtual nodes are for the hashed ring"));
    }
  }

  /** A scheme that takes an id as it is gets plain ids, so that its arithmetic can be followed. */
  private String prefix() {
    Scheme main = lab.main().scheme();
    return main instanceof HashedRing || main instanceof Ketama ? "user:" : "";
  }

  private int pointsEach() {
    return lab.hashed().map(HashedRing::pointsEach).orElse(Lab.DEFAULT_POINTS);
  }

  private void describePoints(int each) {
    pointsLabel.setText(trn(each, "{0} virtual node a shard", "{0} virtual nodes a shard"));
  }

  private static String title(String word) {
    return word.equals(NONE) ? tr("Nothing") : RingWords.name(Scheme.named(word, 1));
  }
}
