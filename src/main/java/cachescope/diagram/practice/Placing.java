package cachescope.diagram.practice;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.scene.CaptionBar;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A student's way through a puzzle. A first mistake with a key gets a hint, and a second the
 * answer. Set work is not judged, as that would give its answers away.
 */
public final class Placing {
  private final Puzzle puzzle;
  private final boolean judged;
  private final Map<Integer, Integer> placed = new LinkedHashMap<>();
  private final Map<Integer, Integer> firstMistakes = new HashMap<>();
  private Optional<Integer> held = Optional.of(0);
  private Optional<Caption> remark = Optional.empty();
  private Puzzle.Layout layout = new Puzzle.Layout(Map.of(), List.of());

  public Placing(Puzzle puzzle, boolean judged) {
    this.puzzle = puzzle;
    this.judged = judged;
  }

  /** Of the latest drawing. */
  public Puzzle.Layout layout() {
    return layout;
  }

  /** Picks up a key that has no place yet. */
  public void hold(int key) {
    if (!held.equals(Optional.of(key))) {
      held = Optional.of(key);
      remark = Optional.empty();
    }
  }

  /** Picks up the next such key, or with -1 the one before. */
  public void holdNext(int direction) {
    if (!puzzle.inOrder()) {
      held.flatMap(key -> waiting(key, direction)).ifPresent(this::hold);
    }
  }

  /** Puts the key in the place that this character stands for, if it stands for one. */
  public void type(String character) {
    IntStream.range(0, puzzle.shortcuts().size())
        .filter(place -> puzzle.shortcuts().get(place).equalsIgnoreCase(character))
        .findFirst()
        .ifPresent(this::put);
  }

  /** Puts the key that is held in a place. */
  public void put(int place) {
    held.filter(key -> puzzle.offers(key, place)).ifPresent(key -> put(key, place));
  }

  public void takeBack() {
    placed.keySet().stream()
        .reduce((earlier, later) -> later)
        .ifPresent(
            key -> {
              placed.remove(key);
              hold(key);
            });
  }

  /** {@code pointer} is where the key that is held has been dragged to. */
  public Drawing draw(double width, double height, TextMeasure measure, Optional<Point> pointer) {
    Sketch sketch = new Sketch(measure);
    Rect area = new Rect(0, 0, width, height).inset(20, 12);
    layout = puzzle.draw(placed, held, area.dropBottom(CaptionBar.HEIGHT + 12), sketch);
    Caption task = Caption.plain(held.map(puzzle::task).orElseGet(puzzle::done));
    Caption caption = remark.map(it -> it.then(task.text())).orElse(task);
    CaptionBar.draw(caption, area.takeBottom(CaptionBar.HEIGHT), sketch);
    if (pointer.isPresent() && held.isPresent()) {
      Rect room = Rect.around(pointer.get(), 200, 40);
      sketch.pill(
          "dragged", puzzle.keys().get(held.get()), TextStyle.CODE, Hue.BLUE, room, Align.CENTRE);
    }
    return sketch.finish(width, height, caption.text());
  }

  private void put(int key, int place) {
    Optional<Puzzle.Mistake> mistake = judged ? puzzle.judge(placed, key, place) : Optional.empty();
    if (mistake.isPresent() && firstMistakes.computeIfAbsent(key, it -> place) == place) {
      remark = Optional.of(Caption.warning(tr("Not yet. {0}", mistake.get().hint())));
      return;
    }
    placed.put(key, mistake.map(Puzzle.Mistake::right).orElse(place));
    remark =
        mistake
            .map(it -> Caption.bad("✗ " + it.reason()))
            .or(() -> Optional.of(Caption.good("✓ " + tr("Right."))).filter(it -> judged));
    held = waiting(key, 1);
  }

  /** Of the earliest round that is not over, the nearest key with no place, going round. */
  private Optional<Integer> waiting(int from, int direction) {
    int count = puzzle.keys().size();
    return IntStream.rangeClosed(1, count)
        .mapToObj(step -> Math.floorMod(from + step * direction, count))
        .filter(key -> !placed.containsKey(key))
        .min(Comparator.comparingInt(puzzle::round));
  }
}
