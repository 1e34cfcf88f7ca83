package cachescope.ui.races;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Criteria;
import cachescope.lesson.Race;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Races;
import cachescope.lesson.Verdict;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.View;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Topology;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.State;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.model.Job;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** The check of every schedule of the race on the stage. */
public final class SchedulesController {
  private static final int MOST_NAMED = 4;

  private final Desk desk;
  private final Workbench workbench;
  private final Job job;
  private Optional<Races> races = Optional.empty();
  private Optional<Race> race = Optional.empty();
  private Optional<Verdict> verdict = Optional.empty();
  private Optional<Verdict> lessonsOwn = Optional.empty();
  private Optional<String> suggested = Optional.empty();

  /** What the user had checked when the language changed, until it has been checked again. */
  private Optional<Question> inherited = Optional.empty();

  @SuppressWarnings("NullAway.Init") // made with the controls
  private QuestionChoice choice;

  @FXML private VBox schedules;
  @FXML private Label entrants;
  @FXML private ComboBox<Criterion> property;
  @FXML private ComboBox<Set<Move.Kind>> faultKinds;
  @FXML private ComboBox<Integer> faults;
  @FXML private JobBar progress;
  @FXML private VBox result;
  @FXML private Label summary;
  @FXML private Node showSchedules;
  @FXML private MenuButton replay;
  @FXML private Pane shortest;
  @FXML private Label bounds;

  public SchedulesController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
    this.job = new Job(desk.worker("search"));
  }

  @FXML
  private void initialize() {
    choice = new QuestionChoice(property, faults, faultKinds, this::recheck);
    progress.follow(job);
    Stream.of(schedules, result, progress).forEach(Controls::holdBack);
    inherited = workbench.keepsakes().get(Question.class);
    workbench.watch(this::show);
  }

  @FXML
  private void check() {
    start(true);
  }

  @FXML
  private void showSchedules() {
    workbench.choose(View.SCHEDULES);
  }

  private void start(boolean thenShow) {
    Question question = choice.question();
    race.ifPresent(
        it -> {
          present(Optional.empty());
          job.start(
              follower -> new Verdict(it, it.check(question, follower)),
              found -> {
                present(Optional.of(found));
                workbench.keepsakes().set(Question.class, Optional.of(question));
                if (thenShow) {
                  showSchedules();
                }
              },
              desk::refuse);
        });
  }

  @FXML
  private void playShortest() {
    verdict.ifPresent(
        it -> it.outcome().shortest().ifPresent(schedule -> workbench.play(it, schedule)));
  }

  @FXML
  private void saveShortest() {
    verdict
        .flatMap(it -> it.race().counterexample(it.outcome()))
        .ifPresent(lesson -> desk.exports().saveText("counterexample.md", lesson));
  }

  private void recheck() {
    if (verdict.isPresent() || job.running().get()) {
      check();
    }
  }

  private void show(Showing now) {
    Place place = now.place();
    races =
        races
            .filter(it -> it.areOf(place.playback()))
            .or(() -> Optional.of(new Races(place.playback())));
    Optional<Race> staged = races.flatMap(it -> it.at(place.stop()));
    Optional<Verdict> own =
        RaceNotes.checks(place.playback(), place.stop()).stream()
            .reduce((earlier, later) -> later)
            .filter(it -> staged.filter(joined -> hasJoiner(joined, it.race(), place)).isEmpty());
    Optional<Race> here = own.map(Verdict::race).or(() -> staged);
    boolean same =
        here.equals(race)
            || here.map(SchedulesController::essence)
                .equals(race.map(SchedulesController::essence));
    if (!same || (own.isEmpty() && lessonsOwn.isPresent() && now.mode() == Showing.Mode.LESSON)) {
      job.cancel();
      present(Optional.empty());
    }
    race = here;
    if (own.isPresent() && !own.equals(lessonsOwn)) {
      present(own);
    }
    lessonsOwn = own;
    here.ifPresent(it -> offer(place, it, verdict.isEmpty() || verdict.equals(own)));
    inherited
        .filter(asked -> here.isPresent())
        .ifPresent(
            asked -> {
              choice.select(asked);
              start(false);
            });
    inherited = Optional.empty();
    Controls.present(showSchedules, place.view() != View.SCHEDULES);
    Controls.present(
        bounds,
        place.view() != View.SCHEDULES || workbench.backend().get().memcached().isPresent());
    State state = place.state();
    Controls.present(
        schedules,
        (own.isPresent() || races.orElseThrow().isWorthChecking(place.stop()))
            && here.filter(
                    it ->
                        now.mode() != Showing.Mode.LESSON
                            || verdict.isPresent()
                            || job.running().get()
                            || isOn(it, place, state))
                .isPresent());
    here.map(Race::entrants)
        .ifPresent(
            all ->
                entrants.setText(
                    String.join("\n", all.subList(0, Math.min(MOST_NAMED, all.size())))
                        + (all.size() > MOST_NAMED
                            ? "\n" + tr("+ {0} more", all.size() - MOST_NAMED)
                            : "")));
  }

  /** The lesson's question is chosen when it changes, unless the user's own result is showing. */
  private void offer(Place place, Race staged, boolean mayChoose) {
    Criteria criteria = Criteria.of(place.playback(), place.stop(), staged);
    choice.offer(
        criteria.all(),
        place.state().cluster().map(ClusterState::topology).orElse(Topology.SINGLE));
    replay
        .getItems()
        .setAll(
            ReplayMenu.items(
                staged,
                place,
                difference -> workbench.run(RaceLines.compare(difference, choice.question()))));
    Controls.present(replay, !replay.getItems().isEmpty());
    Optional<String> first = Optional.of(RaceLines.words(criteria.first()));
    if (!suggested.equals(first) && mayChoose) {
      suggested = first;
      choice.select(criteria.first());
    }
  }

  /**
   * Playing one of a race's schedules adds a seed and may choose a view, and is still that race.
   */
  private static List<String> essence(Race race) {
    return race.setup().stream()
        .filter(
            line ->
                Stream.of("use seed ", "show ", "watch ", "compare ").noneMatch(line::startsWith))
        .toList();
  }

  /** A lesson offers a check while its race is on, and not over the pages that come after. */
  private static boolean isOn(Race race, Place place, State state) {
    return state.cards().stream()
        .filter(card -> card.running() || place.stop().isStep() || place.atEnd())
        .anyMatch(card -> race.entrants().contains(entrant(card)));
  }

  private static String entrant(Card card) {
    return card.actor().entry(card.actor().name());
  }

  /** Whether a request is running that the lesson's check knew nothing of. */
  private static boolean hasJoiner(Race staged, Race checked, Place place) {
    return place.state().cards().stream()
        .filter(Card::running)
        .map(SchedulesController::entrant)
        .anyMatch(
            entrant ->
                staged.entrants().contains(entrant) && !checked.entrants().contains(entrant));
  }

  private void present(Optional<Verdict> found) {
    verdict = found;
    workbench.hold(found);
    workbench.keepsakes().set(Question.class, Optional.empty());
    Controls.present(result, found.isPresent());
    found.ifPresent(
        it -> {
          Outcome outcome = it.outcome();
          summary.setText(outcome.summary());
          bounds.setText(
              outcome.bounds()
                  + (workbench.backend().get().memcached().isPresent()
                      ? " " + tr("Checked on the built-in cache, as memcached cannot be rewound.")
                      : ""));
          Controls.present(shortest, outcome.shortest().isPresent());
        });
  }
}
