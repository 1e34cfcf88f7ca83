package cachescope.bench;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import cachescope.ui.Toolkit;
import cachescope.ui.model.Place;
import cachescope.ui.stage.Fonts;
import cachescope.ui.stage.StageView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.util.Duration;

/**
 * Times the frames of the real stage at 1920 by 1080, drawn in software at the usual 60 pulses a
 * second. A frame is drawn once a new step is laid out, the animation has moved and every pixel is
 * painted. It is on screen once GTK has copied it to the X server and the next pulse begins, which
 * is never sooner than 17 ms. Pulses that paint nothing are left out, and a late frame counts for
 * as long as it lasts.
 */
public final class FrameBenchmark extends Transition {
  private static final Duration MOVE = Duration.millis(750);
  private static final int WARM_UP_ROUNDS = 1;
  private static final int STEPS = 3;
  private static final String START = "show ring\nring new 31\nring keys 100k user:\n";

  /** In milliseconds. */
  private record Frame(double drawn, double onScreen) {}

  private record Case(String name, List<StageView.Source> pictures, List<Frame> frames) {}

  private record Turn(StageView.Source picture, List<Frame> frames) {}

  private final StageView stage = new StageView();
  private final Scene scene = new Scene(stage, 1920, 1080);
  private final Painting painting = new Painting(scene);
  private final Iterator<Turn> turns;
  private final CountDownLatch done;
  private List<Frame> frames = new ArrayList<>();
  private long lastPulse;

  private FrameBenchmark(List<Turn> turns, CountDownLatch done) {
    this.turns = turns.iterator();
    this.done = done;
    // As in the window, where the scene's fill shows through.
    stage.setStyle("-fx-background-color: null;");
    setCycleDuration(Duration.hours(1));
    setInterpolator(Interpolator.LINEAR);
  }

  /**
   * The arguments are the number of rounds and, to time only some scenes, how their names start.
   */
  public static void main(String[] args) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    Toolkit.start(started::countDown);
    started.await();
    String only = args.length > 1 ? args[1] : "";
    List<Case> cases = new ArrayList<>();
    cases.add(
        new Case(
            "two squares", List.of(dot(100), dot(400), dot(700), dot(100)), new ArrayList<>()));
    CompletableFuture.supplyAsync(FrameBenchmark::scenes, Platform::runLater).join().stream()
        .filter(scene -> scene.name().startsWith(only))
        .forEach(cases::add);
    List<Turn> turns = new ArrayList<>();
    for (int round = -WARM_UP_ROUNDS; round < Integer.parseInt(args[0]); round++) {
      for (Case each : cases) {
        for (int i = 0; i < each.pictures().size(); i++) {
          // A case's first picture only sets the scene.
          boolean counts = round >= 0 && i > 0;
          turns.add(new Turn(each.pictures().get(i), counts ? each.frames() : new ArrayList<>()));
        }
      }
    }
    CountDownLatch done = new CountDownLatch(1);
    Platform.runLater(() -> new FrameBenchmark(turns, done).open());
    done.await();
    Platform.exit();
    report(cases);
  }

  /** Each pulse starts here, as this animation was started before the stage's. */
  @Override
  protected void interpolate(double ignored) {
    long now = System.nanoTime();
    double drawn = painting.millisSince(lastPulse);
    if (drawn > 0) {
      frames.add(new Frame(drawn, (now - lastPulse) / 1e6));
    }
    lastPulse = now;

    if (stage.isMoving()) {
      return;
    }
    if (turns.hasNext()) {
      Turn turn = turns.next();
      frames = turn.frames();
      stage.show(turn.picture(), MOVE);
    } else {
      stop();
      done.countDown();
    }
  }

  private void open() {
    Stage window = new Stage();
    window.setScene(scene);
    window.show();
    play();
  }

  private static List<Case> scenes() {
    List<Storyboard> course = Course.entries().stream().map(entry -> board(entry.read())).toList();
    List<Case> scenes = new ArrayList<>();
    Stream.of(View.values()).map(view -> fullest(view, course)).forEach(scenes::add);
    scenes.add(ring("ring, 100,000 keys", "ring points 1000"));
    scenes.add(ring("ring, beside id % n", "ring points 1000\nring compare modulo"));
    return scenes;
  }

  /** The steps that lead to the picture with the most marks that the course has in a view. */
  private static Case fullest(View view, List<Storyboard> course) {
    Place place =
        course.stream()
            .flatMap(
                board ->
                    IntStream.range(0, board.tour().stops().size())
                        .mapToObj(index -> new Place(board, index)))
            .filter(it -> it.view() == view)
            .max(
                Comparator.comparingInt(
                    it -> it.board().stage(it.index(), 1316, 740, Fonts::width).marks().size()))
            .orElseThrow();
    return leadingTo(place, view.word() + ", " + place.playback().lesson().file().substring(0, 2));
  }

  /** A join, a look-up and a leave among 32 shards. */
  private static Case ring(String name, String setup) {
    String script = START + setup + "\nring add\nring key user:7\nring remove C";
    Storyboard board = board(LessonParser.parse("bench", "bench", "```run\n" + script + "\n```"));
    return leadingTo(new Place(board, board.tour().stops().size() - 1), name);
  }

  private static Storyboard board(Lesson lesson) {
    return new Storyboard(new Tour(Runner.play(lesson, Engine.H2), Optional.empty()));
  }

  private static Case leadingTo(Place last, String name) {
    List<StageView.Source> pictures = new ArrayList<>();
    // The window does not animate from one view to another.
    Storyboard board = new Storyboard(new Tour(last.playback(), Optional.of(last.view())));
    int end = Math.max(STEPS, board.tour().indexOf(last.stop().ordinal()));
    IntStream.rangeClosed(end - STEPS, end)
        .forEach(stop -> pictures.add((w, h, measure) -> board.stage(stop, w, h, measure)));
    return new Case(name, pictures, new ArrayList<>());
  }

  private static StageView.Source dot(double x) {
    return (width, height, measure) -> {
      Sketch sketch = new Sketch(measure);
      sketch.box("cause", new Rect(x, 100, 20, 20), Ink.BLUE);
      sketch.late().box("effect", new Rect(x, 130, 20, 20), Ink.BLUE);
      return sketch.finish(width, height, "");
    };
  }

  private static void report(List<Case> cases) {
    System.out.println(
        "Milliseconds a frame. A number after a view is the lesson that it is from.");
    System.out.printf("%-32s %23s %15s%n", "", "drawn", "on screen");
    System.out.printf(
        "%-24s %7s %7s %7s %7s %7s %7s%n", "", "frames", "p50", "p95", "ratio", "p95", "ratio");
    for (Case each : cases) {
      System.out.printf(
          Locale.ROOT,
          "%-24s %7d %7.1f %7.1f %7.1f %7.1f %7.1f%n",
          each.name(),
          each.frames().size(),
          percentile(each, Frame::drawn, 0.5),
          percentile(each, Frame::drawn, 0.95),
          percentile(each, Frame::drawn, 0.95) / percentile(cases.get(0), Frame::drawn, 0.95),
          percentile(each, Frame::onScreen, 0.95),
          percentile(each, Frame::onScreen, 0.95)
              / percentile(cases.get(0), Frame::onScreen, 0.95));
    }
  }

  private static double percentile(Case of, ToDoubleFunction<Frame> time, double share) {
    List<Frame> sorted = of.frames().stream().sorted(Comparator.comparingDouble(time)).toList();
    double left = share * sorted.stream().mapToDouble(Frame::onScreen).sum();
    int index = 0;
    while (index < sorted.size() - 1 && left > sorted.get(index).onScreen()) {
      left -= sorted.get(index++).onScreen();
    }
    return time.applyAsDouble(sorted.get(index));
  }
}
