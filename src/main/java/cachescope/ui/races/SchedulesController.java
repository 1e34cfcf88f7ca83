package cachescope.ui.races;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.lesson.Race;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Races;
import cachescope.lesson.Verdict;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Schedule;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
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
  private Optional<Question> suggested = Optional.empty();

  /** What the user had checked when the language changed, until it has been checked again. */
  private Optional<Question> inherited = Optional.empty();

  private Set<Move.Kind> faultKinds = Faults.NONE.kinds();

  @FXML private VBox schedules;
  @FXML private Label entrants;
  @FXML private ComboBox<Property> property;
  @FXML private ComboBox<Integer> faults;
  @FXML private JobBar progress;
  @FXML private VBox result;
  @FXML private Label summary;
  @FXML private FlowPane tiles;
  @FXML private Label tileHint;
  @FXML private Pane shortest;
  @FXML private Label bounds;

  public SchedulesController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
    this.job = new Job(desk.worker("search"));
  }

  @FXML
  private void initialize() {
    Controls.offer(property, List.of(Property.values()), Property::title, chosen -> recheck());
    Controls.offer(
        faults,
        IntStream.rangeClosed(0, Faults.LIMIT).boxed().toList(),
        most -> most == 0 ? tr("No faults") : trn(most, "≤ {0} fault", "≤ {0} faults"),
        chosen -> {
          faultKinds = Faults.NONE.kinds();
          recheck();
        });
    progress.follow(job);
    Stream.of(schedules, result, progress).forEach(Controls::holdBack);
    inherited = workbench.keepsakes().get(Question.class);
    workbench.watch(this::show);
  }

  @FXML
  private void check() {
    Question question =
        new Question(property.getValue(), new Faults(faults.getValue(), faultKinds));
    race.ifPresent(
        it -> {
          present(Optional.empty());
          job.start(
              follower -> new Verdict(it, it.check(question, follower)),
              found -> {
                present(Optional.of(found));
                workbench.keepsakes().set(Question.class, Optional.of(question));
              },
              desk::refuse);
        });
  }

  @FXML
  private void playShortest() {
    verdict.ifPresent(
        it ->
            it.outcome()
                .shortest()
                .ifPresent(schedule -> workbench.play(it.race(), schedule, true)));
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
    Question question = RaceNotes.question(place.playback(), place.stop());
    if (!suggested.equals(Optional.of(question)) && (verdict.isEmpty() || verdict.equals(own))) {
      suggested = Optional.of(question);
      select(question);
    }
    inherited.ifPresent(
        asked -> {
          select(asked);
          check();
        });
    inherited = Optional.empty();
    // The search knows one cache and one database only.
    State state = place.state();
    Controls.present(
        schedules,
        state.cluster().isEmpty()
            && (own.isPresent() || races.orElseThrow().isWorthChecking(place.stop()))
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

  private void select(Question question) {
    faultKinds = question.faults().kinds();
    Controls.select(
        property,
        property.getItems(),
        question.criterion().match(it -> it, rule -> Property.ENDS_STALE));
    Controls.select(faults, faults.getItems(), question.faults().most());
  }

  /**
   * Playing one of a race's schedules adds a seed and may choose a view, and is still that race.
   */
  private static List<String> essence(Race race) {
    return race.setup().stream()
        .filter(line -> !line.startsWith("use seed ") && !line.startsWith("show "))
        .toList();
  }

  /** A lesson offers a check while its race is on, and not over the pages that come after. */
  private static boolean isOn(Race race, Place place, State state) {
    return state.cards().stream()
        .filter(card -> card.running() || place.stop().isStep() || place.atEnd())
        .anyMatch(card -> race.entrants().contains(entrant(card)));
  }

  private static String entrant(Card card) {
    return card.actor().name() + ": " + card.actor().title();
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
          tiles
              .getChildren()
              .setAll(outcome.all().stream().map(schedule -> tile(it, schedule)).toList());
          Controls.present(tiles, !outcome.all().isEmpty());
          Controls.present(tileHint, !outcome.all().isEmpty());
          Controls.present(shortest, outcome.shortest().isPresent());
        });
  }

  private Node tile(Verdict of, Schedule schedule) {
    Mark mark =
        of.outcome().checkedNothing() ? Mark.UNJUDGED : schedule.bad() ? Mark.BAD : Mark.GOOD;
    Button tile =
        Controls.button(
            mark.sign(),
            () -> workbench.play(of.race(), schedule, true),
            "tile-button",
            mark.style());
    Controls.explain(tile, schedule.label());
    tile.setAccessibleText(tr(mark.spoken(), schedule.label()));
    return tile;
  }

  /** How a schedule's tile looks, and what a screen reader says of it. */
  private record Mark(String sign, String style, String spoken) {
    static final Mark GOOD = new Mark("✓", "good", msg("Good schedule: {0}"));
    static final Mark BAD = new Mark("!", "bad", msg("Bad schedule: {0}"));
    static final Mark UNJUDGED = new Mark("?", "unknown", msg("Unchecked schedule: {0}"));
  }
}
