package cachescope.ui.shell;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Course;
import cachescope.lesson.exercise.LessonScore;
import cachescope.lesson.exercise.Logbook;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Shelf;
import cachescope.ui.model.Worker;
import java.io.File;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The shipped course, the user's own lessons, and the tools, each as a card. */
public final class LibraryController {
  private static final int COLUMNS = 4;

  private final Desk desk;
  private final Worker reader;

  private final IdentityHashMap<Shelf.Book, Label> scores = new IdentityHashMap<>();
  private List<Shelf.Book> shipped = List.of();

  /**
   * The shipped lessons with their questions, by id. They are read once there is progress to show.
   */
  private Map<String, Shelf.Book> whole = Map.of();

  private boolean readingWhole;

  @FXML private ScrollPane scroll;
  @FXML private HBox studies;
  @FXML private Button carryOn;
  @FXML private Label tally;
  @FXML private VBox own;
  @FXML private VBox course;
  @FXML private VBox tools;

  public LibraryController(Desk desk) {
    this.desk = desk;
    reader = desk.worker("library");
  }

  @FXML
  private void initialize() {

    List<Button> cards = new ArrayList<>();
    cards.add(
        card(
            "",
            tr("Sandbox"),
            tr("Register, log in, follow and edit users, and watch each request."),
            desk.workbench()::openSandbox));
    Screen.tools()
        .forEach(
            tool ->
                cards.add(card("", tool.title(), tool.summary(), () -> desk.screen().set(tool))));
    tools.getChildren().add(row(tr("Explore"), cards));
    List<Shelf> shelves = desk.covers();
    shelves.forEach(shelf -> course.getChildren().add(shelf(shelf)));
    shipped = shelves.stream().flatMap(shelf -> shelf.books().stream()).toList();
    desk.ownShelf().addListener((property, old, now) -> showOwn());
    showOwn();
    desk.screen().addListener((property, old, now) -> showProgress());
    desk.classroom().notebook().watch(this::showProgress);
    Controls.holdBack(studies);
  }

  @FXML
  private void carryOn() {
    desk.classroom()
        .notebook()
        .logbook()
        .upNext()
        .ifPresentOrElse(next -> desk.workbench().open(next::read), desk.classroom()::reopen);
  }

  @FXML
  private void forget() {
    desk.classroom().forget();
  }

  private void showProgress() {
    if (desk.screen().get() != Screen.LIBRARY) {
      return;
    }
    Logbook logbook = desk.classroom().notebook().logbook();
    if (!readingWhole && !logbook.isBlank()) {
      readWhole();
    }
    scores.forEach((book, label) -> showScore(score(book, logbook), label));
    long finished =
        shipped.stream()
            .flatMap(book -> score(book, logbook).stream())
            .filter(LessonScore::understood)
            .count();
    Optional<String> last =
        logbook.bookmark().map(it -> logbook.upNext().map(Course.Entry::name).orElse(it.lesson()));
    Controls.present(studies, last.isPresent() || finished > 0);
    Controls.present(carryOn, last.isPresent());
    last.map(
            id ->
                scores.keySet().stream()
                    .filter(book -> book.id().equals(id))
                    .map(Shelf.Book::title)
                    .findFirst()
                    .orElse(new File(id).getName()))
        .ifPresent(title -> carryOn.setText(tr("Continue: {0} →", title)));
    tally.setText(tr("Lessons understood: {0} of {1}", finished, shipped.size()));
  }

  private void readWhole() {
    readingWhole = true;
    reader.submit(
        Shelf::course,
        shelves -> {
          whole =
              shelves.stream()
                  .flatMap(shelf -> shelf.books().stream())
                  .collect(Collectors.toMap(Shelf.Book::id, book -> book));
          showProgress();
        },
        desk::refuse);
  }

  /** A shipped lesson has none until its questions have been read. */
  private Optional<LessonScore> score(Shelf.Book book, Logbook logbook) {
    return (shipped.contains(book) ? Optional.ofNullable(whole.get(book.id())) : Optional.of(book))
        .map(it -> LessonScore.of(logbook, it.id(), it.keys()));
  }

  private static void showScore(Optional<LessonScore> score, Label label) {
    Controls.say(label, score.map(LessonScore::label).orElse(""));
    Controls.mark(label, "finished", score.filter(LessonScore::understood).isPresent());
  }

  @SuppressWarnings("ReferenceEquality") // As the map does.
  private void showOwn() {
    scores.keySet().removeIf(book -> shipped.stream().noneMatch(it -> it == book));
    own.getChildren().setAll(desk.ownShelf().get().map(this::shelf).stream().toList());
    Controls.present(own, !own.getChildren().isEmpty());
    scroll.setVvalue(0);
    showProgress();
  }

  private Node shelf(Shelf shelf) {
    return row(shelf.title(), shelf.books().stream().map(this::card).toList());
  }

  private Button card(Shelf.Book book) {
    Label score = Controls.label("", "score");
    score.setMinWidth(Region.USE_PREF_SIZE);

    scores.put(book, score);
    Button card =
        card(
            book.number(),
            book.title(),
            book.summary(),
            () -> desk.workbench().open(book.source()),
            score);
    Controls.present(score, false);
    Controls.holdBack(score);
    Controls.mark(card, "error", book.broken());
    return card;
  }

  private static Node row(String title, List<Button> cards) {
    GridPane grid = new GridPane();
    grid.getStyleClass().add("shelf");
    for (int column = 0; column < COLUMNS; column++) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100.0 / COLUMNS);
      grid.getColumnConstraints().add(share);
    }
    for (int i = 0; i < cards.size(); i++) {
      grid.add(cards.get(i), i % COLUMNS, i / COLUMNS);
    }
    VBox row = new VBox(Controls.label(title, "shelf-title"), grid);
    row.getStyleClass().add("column");
    return row;
  }

  private static Button card(
      String number, String title, String summary, Runnable action, Node... badges) {

    Label name = new Label(title);
    name.getStyleClass().add("name");
    name.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(name, Priority.ALWAYS);
    HBox heading = new HBox(name);
    if (!number.isEmpty()) {
      Label digits = new Label(number);
      digits.getStyleClass().add("number");
      digits.setMinWidth(Region.USE_PREF_SIZE);
      heading.getChildren().add(0, digits);
    }
    heading.getChildren().addAll(badges);
    heading.getStyleClass().add("row");
    Label text = new Label(summary);
    text.getStyleClass().add("summary");
    VBox cover = new VBox(heading, text);
    cover.getStyleClass().add("cover");
    Button card = Controls.button("", action, "book");
    card.setGraphic(cover);
    card.setAccessibleText(title);
    card.setMinWidth(0);
    card.setPrefWidth(0);
    card.setMaxWidth(Double.MAX_VALUE);
    return card;
  }
}
