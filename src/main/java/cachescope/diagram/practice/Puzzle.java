package cachescope.diagram.practice;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.command.View;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Task;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.ring.Lab;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.cluster.Placement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Keys that are each to be put in one of a few places. Keys and places are counted from 0, and
 * {@code placed} gives the place of each key that has one.
 */
public interface Puzzle {
  /**
   * Why a place is wrong.
   *
   * @param hint does not tell the right one
   * @param reason does
   */
  record Mistake(String hint, String reason, int right) {}

  /** Where the picture has the keys that can be picked up, and each place. */
  record Layout(Map<Integer, Rect> keys, List<List<Rect>> places) {
    public Optional<Integer> keyAt(Point point) {
      return keys.entrySet().stream()
          .filter(it -> it.getValue().contains(point))
          .map(Map.Entry::getKey)
          .findFirst();
    }

    public Optional<Integer> placeAt(Point point) {
      return IntStream.range(0, places.size())
          .filter(place -> places.get(place).stream().anyMatch(area -> area.contains(point)))
          .boxed()
          .findFirst();
    }
  }

  /** A race has none, as it is played on its cards. */
  static Optional<Puzzle> of(Exercise exercise) {
    Trace trace = exercise.solution().trace();
    State scene =
        trace.stateAt(exercise.solution().stops().get(exercise.scene()).main().position());
    return switch (exercise.topic()) {
      case EVICTION -> Optional.of(new SlotsPuzzle(Lanes.of(scene).contest()));
      case RING ->
          Optional.of(
              new RingPuzzle(
                  rings(exercise), Lab.in(trace.stateAt(trace.moments().size())).keys().sample()));
      case RACES -> Optional.empty();
    };
  }

  /** Set work holds nothing of its solution, so only a small, empty table of slots is one. */
  static Optional<Puzzle> of(Task task) {
    Stop stop = task.picture().stops().get(task.scene());
    Lanes lanes = Lanes.of(task.picture().trace().stateAt(stop.main().position()));
    return stop.view() == View.SLOTS && lanes.served() == 0 && SlotsPuzzle.suits(lanes.contest())
        ? Optional.of(new SlotsPuzzle(lanes.contest()))
        : Optional.empty();
  }

  /** The ring of the statement, and each that the solution changes it to. */
  private static List<Placement> rings(Exercise exercise) {
    Playback solution = exercise.solution();
    Map<List<String>, Placement> rings = new LinkedHashMap<>();
    for (Stop stop : solution.stops().subList(exercise.scene(), solution.stops().size())) {
      Placement ring = Lab.in(solution.trace().stateAt(stop.main().position())).main().placement();
      rings.putIfAbsent(ring.nodes(), ring);
    }
    return List.copyOf(rings.values());
  }

  List<String> keys();

  /** What is typed to choose each place. */
  List<String> shortcuts();

  /** Whether a key must wait for those before it. */
  boolean inOrder();

  /** A key waits for all those of earlier rounds. */
  default int round(int key) {
    return 0;
  }

  /** Whether a place is in the picture when this key has its turn. */
  default boolean offers(int key, int place) {
    return true;
  }

  /** What to do with a key. */
  String task(int key);

  /** What to do once every key has a place. */
  String done();

  Optional<Mistake> judge(Map<Integer, Integer> placed, int key, int place);

  /** {@code held} is the key that the next choice of a place is for. */
  Layout draw(Map<Integer, Integer> placed, Optional<Integer> held, Rect area, Sketch sketch);
}
