package cachescope.bench;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.LessonParser;
import cachescope.packaging.Remote;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Window;

/**
 * Times jumps, Next and Back in the whole window, on a short trace and on a long one. A move is
 * drawn once the window is styled, laid out and painted in software. It is on screen once GTK has
 * copied it to the X server and the next pulse begins, which is never sooner than 17 ms. Motion is
 * reduced, so that one frame is the whole move.
 */
public final class StepBenchmark extends AnimationTimer {
  private static final int MOVES = 300;

  /**
   * A lesson in one view: its first lines, and the line for each request, which makes some steps.
   */
  private record Script(String view, String setup, int stepsEach, IntFunction<String> line) {
    String text(int steps) {
      return IntStream.range(0, (steps + stepsEach - 1) / stepsEach)
          .mapToObj(line)
          .collect(joining("\n", "# Steps\n```run\nshow " + view + "\n" + setup + "\n", "\n```\n"));
    }
  }

  private static final String USERS = "given users 12\nuse capacity 4";
  private static final IntFunction<String> READ = i -> "get-user " + (1 + i % 12);
  private static final List<Script> SCRIPTS =
      List.of(
          new Script("path", USERS, 3, READ),
          new Script("tables", USERS, 3, READ),
          new Script(
              "machines",
              "use shards A B\nuse caches X Y\n" + USERS,
              3,
              i -> "set-user 1 city c" + i + "\nget-user 1"),
          new Script(
              "eviction",
              "lanes fifo lru lfu\nslots 4\ngenerate skewed 100000 50",
              1,
              i -> "advance"),
          new Script("sizing", "", 1, i -> "estimate users " + (1 + i)),
          new Script(
              "wide-column", "", 1, i -> "wide insert chat:" + i % 3 + " " + i % 4 + " v" + i));

  private final Workbench workbench;
  private final Painting painting = new Painting(scene());
  private final Samples drawn = new Samples();
  private final Samples onScreen = new Samples();
  private final Random random = new Random(1);
  private final CountDownLatch done = new CountDownLatch(1);
  private int moves;
  private long began;

  private StepBenchmark(Workbench workbench) {
    this.workbench = workbench;
  }

  /** The arguments are the views to time, or none for all. */
  public static void main(String[] args) throws InterruptedException {
    Remote remote = Remote.start();
    remote.act(desk -> desk.options().reducedMotion().set(true));
    System.out.printf(
        "Milliseconds a move, in a window of %.0f by %.0f%n",
        scene().getWidth(), scene().getHeight());
    System.out.printf("%-21s %17s %17s%n", "", "drawn", "on screen");
    System.out.printf("%-12s %8s %8s %8s %8s %8s%n", "", "steps", "median", "p95", "median", "p95");
    for (Script script : SCRIPTS) {
      if (args.length == 0 || List.of(args).contains(script.view())) {
        // The first run only warms up.
        time(remote, script, 100);
        StepBenchmark few = time(remote, script, 100).print(script.view(), 100);
        StepBenchmark many = time(remote, script, 100_000).print("", 100_000);
        System.out.printf(
            Locale.ROOT,
            "%21s %8.2f %17.2f%n",
            "ratio",
            many.drawn.median() / few.drawn.median(),
            many.onScreen.median() / few.onScreen.median());
      }
    }
    remote.close();
  }

  @Override
  public void handle(long ignored) {
    if (moves > 0) {
      drawn.add(painting.millisSince(began));
      onScreen.add((System.nanoTime() - began) / 1e6);
    }
    if (moves == MOVES) {
      stop();
      moves = 0;
      done.countDown();
      return;
    }
    began = System.nanoTime();
    switch (moves++ % 3) {
      case 0 -> workbench.jump(random.nextInt(workbench.place().orElseThrow().lastIndex()));
      case 1 -> workbench.move(1);
      default -> workbench.move(-1);
    }
  }

  private StepBenchmark print(String view, int steps) {
    System.out.printf(
        Locale.ROOT,
        "%-12s %,8d %8.1f %8.1f %8.1f %8.1f%n",
        view,
        steps,
        drawn.median(),
        drawn.percentile(0.95),
        onScreen.median(),
        onScreen.percentile(0.95));
    return this;
  }

  private static Scene scene() {
    return Window.getWindows().get(0).getScene();
  }

  private static StepBenchmark time(Remote remote, Script script, int steps)
      throws InterruptedException {
    Workbench workbench = remote.desk().workbench();
    remote.act(
        desk -> workbench.open(() -> LessonParser.parse("steps.md", "steps", script.text(steps))));
    int made = workbench.place().map(place -> place.tour().steps()).orElse(0);
    if (made < steps || made > 2 * steps) {
      System.err.println(
          script.view() + " has " + made + " steps. " + remote.desk().notice().get());
      System.exit(1);
    }
    StepBenchmark timer = Remote.ask(() -> new StepBenchmark(workbench));
    Platform.runLater(timer::start);
    timer.done.await();
    return timer;
  }
}
