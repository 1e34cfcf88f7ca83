package cachescope.export.web;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.lesson.Branch;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.Verdict;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.View;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Schedule;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Everything that a page can put on its stage, and the choices that lead from one to another. */
final class Scenes {
  /** The least that fits, as that gives the largest text on a small screen. */
  static final Rect STAGE = new Rect(0, 0, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT);

  private final Rect stage;
  private final TextMeasure measure;
  private final Runnable stillWanted;
  private final Frames frames = new Frames();
  private final List<Scene> scenes = new ArrayList<>();
  private final List<Check> checks = new ArrayList<>();
  private final IdentityHashMap<Outcome, Integer> checkNumbers = new IdentityHashMap<>();
  private int rowStepsLeft;

  /** A part of the picture where a click, or a digit, makes the choice with that command. */
  record Spot(Rect area, String command, Optional<Integer> digit) {}

  /** A command, and the scenes that it leads through. One that was not played ahead has none. */
  record Choice(String command, List<Integer> scenes) {}

  /**
   * How a challenge stands, and what the student may do next.
   *
   * @param check leads to all its schedules, for one who is stuck
   */
  record Turn(
      String goal,
      Standing.Status status,
      String sentence,
      List<Choice> choices,
      Optional<Choice> check) {}

  /** A schedule of a check, with "good", "bad" or "unknown" for its verdict. */
  record Row(String label, String verdict, Choice choice) {}

  /** What a check found. */
  record Check(String summary, String bounds, List<Row> rows) {}

  /** A frame, with the number of steps that led to it. */
  record Scene(
      int frame, int step, List<Spot> spots, Optional<Turn> turn, Optional<Integer> check) {}

  /** {@code stillWanted} is run before each drawing, and throws to cancel. */
  Scenes(Rect stage, TextMeasure measure, PlayAhead limits, Runnable stillWanted) {
    this.stage = stage;
    this.measure = measure;
    this.stillWanted = stillWanted;
    rowStepsLeft = limits.rowSteps();
  }

  /** Adds a stop at which there is no challenge to play, and returns the number of its scene. */
  int add(Storyboard board, int index) {
    return add(board, index, Optional.empty());
  }

  int add(Storyboard board, int index, Optional<Turn> turn) {
    stillWanted.run();
    Tour tour = board.tour();
    Stop stop = tour.stops().get(index);
    Optional<Integer> check =
        tour.viewAt(stop) == View.SCHEDULES
            ? tour.checkAt(stop).map(this::check)
            : Optional.empty();
    List<String> commands = new ArrayList<>();
    turn.ifPresent(it -> it.choices().forEach(choice -> commands.add(choice.command())));
    check.ifPresent(
        it -> checks.get(it).rows().forEach(row -> commands.add(row.choice().command())));
    Drawing drawing =
        commands.isEmpty()
            ? watched(board, index)
            : board.stage(index, stage.width(), stage.height(), measure);
    scenes.add(
        new Scene(
            frames.add(drawing),
            tour.stepsAt(index),
            spots(drawing, commands::contains),
            turn,
            check));
    return scenes.size() - 1;
  }

  /** Adds a picture that is from no stop of the run. */
  int addStill(Drawing drawing, int step) {
    scenes.add(new Scene(frames.add(drawing), step, List.of(), Optional.empty(), Optional.empty()));
    return scenes.size() - 1;
  }

  /** The picture of a stop that offers no choice. */
  Drawing watched(Storyboard board, int index) {
    return board.watched(index, stage.width(), stage.height(), measure);
  }

  List<Scene> all() {
    return scenes;
  }

  List<Check> checks() {
    return checks;
  }

  Frames.Data frames() {
    return frames.data(stage);
  }

  private static List<Spot> spots(Drawing drawing, Predicate<String> offered) {
    return drawing.hotspots().stream()
        .filter(spot -> spot.click().filter(offered).isPresent())
        .map(
            spot ->
                new Spot(
                    spot.area(),
                    spot.click().orElseThrow(),
                    spot.number().stream().boxed().findFirst()))
        .toList();
  }

  private int check(Verdict verdict) {
    Outcome outcome = verdict.outcome();
    Integer known = checkNumbers.get(outcome);
    if (known != null) {
      return known;
    }
    List<Statement> setup = Branch.parse(verdict.race().setup());
    List<Row> rows = new ArrayList<>();
    for (Schedule schedule : outcome.explanation().listed()) {
      rows.add(
          new Row(
              schedule.label(),
              outcome.checkedNothing() ? "unknown" : schedule.bad() ? "bad" : "good",
              new Choice(RaceLines.play(rows.size()), play(verdict, setup, schedule))));
    }
    checks.add(new Check(outcome.summary(), outcome.bounds(), rows));
    checkNumbers.put(outcome, checks.size() - 1);
    return checks.size() - 1;
  }

  private List<Integer> play(Verdict verdict, List<Statement> setup, Schedule schedule) {
    if (schedule.moves().size() > rowStepsLeft) {
      return List.of();
    }
    rowStepsLeft -= schedule.moves().size();
    try (Branch branch = new Branch(setup, verdict.race().engine(), false)) {
      verdict.moves(schedule).forEach(branch::run);
      Tour tour = new Tour(branch.playback(), Optional.empty());
      // A schedule is of one strategy, so there is nothing to put beside it.
      boolean paired = tour.stops().stream().anyMatch(it -> it.view() == View.SIDE_BY_SIDE);
      return addAll(
          new Storyboard(paired ? new Tour(tour.playback(), Optional.of(View.PATH)) : tour));
    }
  }

  /** Adds every stop of a run, and returns the numbers of their scenes. */
  List<Integer> addAll(Storyboard board) {
    List<Integer> numbers = new ArrayList<>();
    for (int index = 0; index < board.tour().stops().size(); index++) {
      numbers.add(add(board, index));
    }
    return numbers;
  }
}
