package cachescope.ui.shell;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Course;
import cachescope.lesson.exercise.LessonScore;
import cachescope.lesson.exercise.Logbook;
import cachescope.lesson.exercise.Quiz;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Shelf;
import cachescope.ui.model.Worker;
import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The next lesson, over the cards of one shelf. The shelves and the tools are listed at the side.
 */
public final class LibraryController {
  private static final int COLUMNS = 4;

  private final Desk desk;
  private final Worker reader;
  private List<ShelfLink> links = List.of();
  private List<Shelf> course = List.of();
  private List<LessonCard> cards = List.of();
  private Optional<Shelf> shown = Optional.empty();
  private Optional<String> next = Optional.empty();

  /** The keys of the questions in each shipped lesson that has been studied, and then read. */
  private final Map<String, List<String>> questions = new HashMap<>();

  private final Set<String> requested = new HashSet<>();

  @FXML private ScrollPane scroll;
  @FXML private VBox parts;
  @FXML private VBox tools;
  @FXML private VBox studies;
  @FXML private Label tally;
  @FXML private Label nextTitle;
  @FXML private Label nextQuestion;
  @FXML private StackPane nextPicture;
  @FXML private Button carryOn;
  @FXML private Label shelfTitle;
  @FXML private GridPane shelf;

  public LibraryController(Desk desk) {
    this.desk = desk;
    reader = desk.worker("library");
  }

  @FXML
  private void initialize() {
    for (int column = 0; column < COLUMNS; column++) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100.0 / COLUMNS);
      shelf.getColumnConstraints().add(share);
    }
    for (Screen tool : Screen.forStudents()) {
      addTool(tool.title(), tool.summary(), () -> desk.screen().set(tool));
    }
    addTool(
            tr("Sandbox"),
            tr("Register, log in, follow and edit users, and watch each request."),
            desk.workbench()::openSandbox)
        .setId("sandbox");
    course = desk.covers();
    desk.ownShelf().addListener((property, old, now) -> listShelves());
    listShelves();
    desk.screen().addListener((property, old, now) -> showProgress());
    desk.classroom().notebook().watch(this::showProgress);
    desk.theme()
        .addListener(
            (property, old, now) ->
                scroll.lookupAll(".thumbnail").forEach(it -> ((Thumbnail) it).requestLayout()));
    Controls.holdBack(studies);
  }

  @FXML
  private void carryOn() {
    Logbook logbook = logbook();
    if (logbook.upNext().isEmpty() && logbook.bookmark().isPresent()) {
      desk.classroom().reopen();
    } else {
      desk.workbench().open(logbook.upNext().orElse(Course.entries().get(0))::read);
    }
  }

  @FXML
  private void forget() {
    desk.classroom().forget();
  }

  private Button addTool(String title, String summary, Runnable action) {
    Button link = Controls.button(title, action, "place");
    link.setAccessibleHelp(summary);
    Controls.explain(link, summary);
    tools.getChildren().add(link);
    return link;
  }

  /** A folder that has just been opened is turned to. */
  private void listShelves() {
    Optional<Shelf> own = desk.ownShelf().get();
    links =
        Stream.concat(
                course.stream().map(each -> new ShelfLink(each.title(), each, this::turnTo)),
                own.stream().map(each -> new ShelfLink(tr("Your lessons"), each, this::turnTo)))
            .toList();
    parts.getChildren().setAll(links);
    showProgress();
    own.ifPresent(this::turnTo);
  }

  private void turnTo(Shelf wanted) {
    shown = Optional.of(wanted);
    links.forEach(link -> link.markIf(wanted));
    shelfTitle.setText(wanted.title());
    cards =
        wanted.books().stream()
            .map(
                book ->
                    new LessonCard(book, picture(book), () -> desk.workbench().open(book.source())))
            .toList();
    shelf.getChildren().clear();
    for (int i = 0; i < cards.size(); i++) {
      shelf.add(cards.get(i), i % COLUMNS, i / COLUMNS);
    }
    scroll.setVvalue(0);
    showScores();
  }

  private Optional<Thumbnail> picture(Shelf.Book book) {
    return isShipped(book) ? Optional.of(new Thumbnail(book.id(), desk.theme())) : Optional.empty();
  }

  private void showProgress() {
    if (desk.screen().get() != Screen.LIBRARY) {
      return;
    }
    Logbook logbook = logbook();
    readQuestions(logbook.studied());
    Optional<String> last = logbook.bookmark().map(Logbook.Bookmark::lesson);
    String id =
        logbook
            .upNext()
            .map(Course.Entry::name)
            .or(() -> last)
            .orElse(Course.entries().get(0).name());
    if (!next.equals(Optional.of(id))) {
      lead(id);
    }
    carryOn.setText(last.equals(next) ? tr("Continue →") : tr("Start →"));
    showScores();
    long understood = course.stream().mapToLong(this::understood).sum();
    Controls.present(studies, last.isPresent() || understood > 0);
    tally.setText(tr("Lessons understood: {0} of {1}", understood, Course.entries().size()));
  }

  /** Puts a lesson at the top, and turns to its shelf. */
  private void lead(String id) {
    next = Optional.of(id);
    Optional<Shelf> home =
        links.stream().map(ShelfLink::shelf).filter(each -> find(each, id).isPresent()).findFirst();
    Optional<Shelf.Book> book = home.flatMap(each -> find(each, id));
    nextTitle.setText(
        book.map(it -> (it.number() + "  " + it.title()).strip()).orElse(new File(id).getName()));
    Controls.say(nextQuestion, book.map(Shelf.Book::summary).orElse(""));
    nextPicture.getChildren().setAll(book.flatMap(this::picture).stream().toList());
    home.or(() -> shown).or(() -> course.stream().findFirst()).ifPresent(this::turnTo);
  }

  private static Optional<Shelf.Book> find(Shelf shelf, String id) {
    return shelf.books().stream().filter(book -> book.id().equals(id)).findFirst();
  }

  private void showScores() {
    cards.forEach(card -> card.show(score(card.book())));
    links.forEach(link -> link.count(understood(link.shelf())));
  }

  private long understood(Shelf each) {
    return each.books().stream()
        .flatMap(book -> score(book).stream())
        .filter(LessonScore::understood)
        .count();
  }

  /** A cover has no questions, and reading the whole course for them would be slow. */
  private void readQuestions(Set<String> studied) {
    List<Course.Entry> unread =
        Course.entries().stream()
            .filter(entry -> studied.contains(entry.name()) && !requested.contains(entry.name()))
            .toList();
    if (unread.isEmpty()) {
      return;
    }
    requested.addAll(studied);
    reader.submit(
        () ->
            unread.stream()
                .collect(Collectors.toMap(Course.Entry::name, entry -> Quiz.keys(entry.read()))),
        keys -> {
          questions.putAll(keys);
          showProgress();
        },
        desk::refuse);
  }

  /** A shipped lesson has none until its questions have been read. */
  private Optional<LessonScore> score(Shelf.Book book) {
    return Optional.ofNullable(isShipped(book) ? questions.get(book.id()) : book.keys())
        .map(keys -> LessonScore.of(logbook(), book.id(), keys));
  }

  private static boolean isShipped(Shelf.Book book) {
    return !book.number().isEmpty();
  }

  private Logbook logbook() {
    return desk.classroom().notebook().logbook();
  }
}
