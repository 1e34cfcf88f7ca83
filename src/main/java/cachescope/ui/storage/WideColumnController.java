package cachescope.ui.storage;

import static cachescope.system.model.Messages.tr;
import static cachescope.ui.control.Forms.typed;

import cachescope.lesson.command.Words;
import cachescope.system.service.Settings;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Workbench;
import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Forms for friendships and the feed on either store, and for raw wide rows. */
public final class WideColumnController {
  private final Workbench workbench;

  @FXML private ComboBox<Settings.FriendLayout> layout;
  @FXML private TextField user;
  @FXML private TextField friend;
  @FXML private TextField tweet;
  @FXML private TextField age;
  @FXML private TextField row;
  @FXML private TextField column;
  @FXML private TextField value;
  @FXML private TextField from;
  @FXML private TextField to;

  public WideColumnController(Desk desk) {
    workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.offer(
        layout,
        List.of(),
        WideColumnController::title,
        chosen -> run("use", "friends", chosen.word()));
    workbench.watch(
        now ->
            Controls.select(
                layout,
                List.of(Settings.FriendLayout.values()),
                now.place().state().settings().friends()));
  }

  @FXML
  private void befriend() {
    run("befriend", typed(user), typed(friend));
  }

  @FXML
  private void unfriend() {
    run("unfriend", typed(user), typed(friend));
  }

  @FXML
  private void friends() {
    run("friends", typed(user));
  }

  @FXML
  private void post() {
    run("post", typed(user), typed(tweet));
  }

  @FXML
  private void feed() {
    run("feed", typed(user));
  }

  @FXML
  private void recent() {
    run("feed", typed(user), typed(age));
  }

  @FXML
  private void pass() {
    run("wait", typed(age));
  }

  @FXML
  private void insert() {
    run("wide", "insert", typed(row), typed(column), typed(value));
  }

  /** A range may leave out its end, or both ends. */
  @FXML
  private void query() {
    List<String> words =
        new ArrayList<>(List.of("wide", "query", typed(row), typed(from), typed(to)));
    while (words.size() > 3 && words.get(words.size() - 1).isEmpty()) {
      words.remove(words.size() - 1);
    }
    workbench.run(Words.join(words));
  }

  private void run(String... words) {
    workbench.run(Words.line(words));
  }

  private static String title(Settings.FriendLayout layout) {
    return switch (layout) {
      case ONE_ROW -> tr("SQL, one row a friendship");
      case TWO_ROWS -> tr("SQL, two rows a friendship");
      case WIDE_COLUMN -> tr("Wide-column");
    };
  }
}
