package cachescope.export.web;

import cachescope.diagram.Storyboard;
import cachescope.export.web.Scenes.Choice;
import cachescope.export.web.Scenes.Turn;
import cachescope.lesson.Branch;
import cachescope.lesson.Playback;
import cachescope.lesson.Race;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.View;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Plays a challenge's choices ahead. The sequence diagram shows the way that was taken, so two ways
 * to one state are two scenes. Each line of play goes on to its end, and the next begins at the
 * earliest choice that is still open. The first is a winning one, if the search finds any.
 */
final class ChallengeTree {
  private static final int SEARCHED_STATES = 200_000;

  /** A request that polls could be stepped for ever. */
  private static final int LONGEST_PLAY = 60;

  private final Scenes scenes;
  private final List<String> setup;
  private final List<Statement> scene;
  private final Standing start;
  private final Engine engine;
  private final Optional<View> view;
  private final boolean withTwin;
  private final Queue<Opening> open =
      new PriorityQueue<>(
          Comparator.comparingInt((Opening it) -> it.path().size())
              .thenComparingInt(Opening::order));
  private int offered;
  private int played;

  /** A choice that has no scenes yet, and the moves up to and including it. */
  private record Opening(List<Branch.Option> path, Choice choice, int order) {}

  /** {@code setup} leads to the stop of the tour at which the challenge stands so. */
  ChallengeTree(Scenes scenes, Tour tour, Stop stop, List<String> setup, Standing start) {
    this.scenes = scenes;
    this.setup = setup;
    this.start = start;
    scene = Branch.parse(setup);
    engine = tour.playback().trace().engine();
    withTwin = tour.viewAt(stop) == View.SIDE_BY_SIDE;
    view =
        Optional.of(tour.chosen().orElse(stop.view()))
            .map(it -> it == View.SCHEDULES ? View.PATH : it);
  }

  /** Plays up to this many moves, and returns the first turn. */
  Turn grow(int most) {
    Optional<Outcome> outcome = search();
    Turn first;
    try (Branch branch = new Branch(scene, engine, withTwin)) {
      List<Opening> openings = openings(branch, List.of(), start);
      first = turn(start, openings, outcome.filter(Outcome::complete).map(it -> check()));
      follow(
          branch,
          openings,
          outcome.flatMap(Outcome::shortest).map(RaceLines::of).orElse(List.of()),
          most);
    }
    while (!open.isEmpty() && played < most) {
      Opening next = open.remove();
      try (Branch branch = new Branch(scene, engine, withTwin)) {
        next.path().subList(0, next.path().size() - 1).forEach(move -> branch.run(move.line()));
        follow(branch, List.of(next), List.of(), most);
      }
    }
    return first;
  }

  /** How many moves it has played. */
  int size() {
    return played;
  }

  /** Takes the {@code wanted} moves for as long as they last, and otherwise the first. */
  private void follow(Branch branch, List<Opening> first, List<String> wanted, int most) {
    List<Opening> openings = first;
    while (!openings.isEmpty() && played < most && openings.get(0).path().size() <= LONGEST_PLAY) {
      List<String> hint =
          wanted.stream().skip(openings.get(0).path().size() - 1L).limit(1).toList();
      Opening taken =
          openings.stream()
              .filter(it -> hint.contains(it.choice().command()))
              .findFirst()
              .orElse(openings.get(0));
      openings.stream().filter(it -> it.order() != taken.order()).forEach(open::add);
      openings = play(branch, taken);
    }
  }

  private List<Opening> play(Branch branch, Opening opening) {
    played++;
    branch.run(opening.choice().command());
    Playback playback = branch.playback();
    Storyboard board = new Storyboard(new Tour(playback, view));
    List<Stop> stops = board.tour().stops();
    int last = stops.size() - 1;
    Standing standing = RaceNotes.challenge(playback, stops.get(last)).orElse(start);
    List<Opening> onward = openings(branch, opening.path(), standing);
    for (int index = 0; index < last; index++) {
      Stop stop = stops.get(index);
      if (stop.isStep() && stop.statement() == playback.statements().size() - 1) {
        opening.choice().scenes().add(scenes.add(board, index));
      }
    }
    opening
        .choice()
        .scenes()
        .add(scenes.add(board, last, Optional.of(turn(standing, onward, Optional.empty()))));
    return onward;
  }

  private List<Opening> openings(Branch branch, List<Branch.Option> path, Standing standing) {
    if (standing.status() != Standing.Status.OPEN) {
      return List.of();
    }
    Faults faults = start.question().faults();
    int left = faults.most() - (int) path.stream().filter(Branch.Option::isFault).count();
    Question question =
        new Question(start.question().criterion(), new Faults(left, faults.kinds()));
    List<Opening> openings = new ArrayList<>();
    for (Branch.Option option : branch.options(question)) {
      openings.add(
          new Opening(
              Stream.concat(path.stream(), Stream.of(option)).toList(),
              new Choice(option.line(), new ArrayList<>()),
              offered++));
    }
    return openings;
  }

  private static Turn turn(Standing standing, List<Opening> openings, Optional<Choice> check) {
    return new Turn(
        standing.goal(),
        standing.status(),
        standing.sentence(),
        openings.stream().map(Opening::choice).toList(),
        check);
  }

  /** Shows every schedule from the challenge's start. */
  private Choice check() {
    try (Branch branch = new Branch(scene, engine, false)) {
      String line = RaceLines.check(start.question());
      branch.run(line);
      Storyboard board = new Storyboard(new Tour(branch.playback(), view));
      return new Choice(line, List.of(scenes.add(board, board.tour().stops().size() - 1)));
    }
  }

  /** A search refuses a race in which nothing runs, or a request has been told to finish. */
  private Optional<Outcome> search() {
    try {
      return Optional.of(
              new Race(setup, List.of(), engine)
                  .check(start.question(), Limits.of(SEARCHED_STATES), Progress.IGNORED))
          .filter(it -> !it.requests().isEmpty());
    } catch (InputException notForASearch) {
      return Optional.empty();
    }
  }
}
