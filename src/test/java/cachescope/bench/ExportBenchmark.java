package cachescope.bench;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Format;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;

/**
 * Times a 30-step lesson's export to PNG, from layout to the file, against ImageIO writing the same
 * frames ready painted. Then it compares the live heap during exports of 30 steps and of 300.
 */
public final class ExportBenchmark {
  private static final int STEPS = 30;
  private static final int HEAP_SAMPLES = 10;

  /** In milliseconds: on the clock, and of this thread on a core. */
  private record Time(double wall, double cpu) {
    static Time now() {
      return new Time(
          System.nanoTime() / 1e6,
          ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6);
    }

    Time since(Time start) {
      return new Time(wall - start.wall, cpu - start.cpu);
    }
  }

  private ExportBenchmark() {}

  /** Takes the number of rounds. */
  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createTempDirectory(Path.of("target"), "export");
    try {
      System.out.println(
          "30 steps to 1920x1080 PNG, mean ms a frame after the first. Round 1 is cold.");
      System.out.println("round    export   its CPU   ImageIO   its CPU   CPU ratio");
      for (int round = 1; round <= Integer.parseInt(args[0]); round++) {
        time(round, folder);
      }
      System.out.println("Most live heap during an export, MB, the lesson's trace included");
      System.out.println("format  30 steps  300 steps   ratio");
      for (Format format : Format.values()) {
        double few = heap(STEPS, format, folder);
        double many = heap(10 * STEPS, format, folder);
        System.out.printf(Locale.ROOT, "%-6s %9.1f %10.1f %7.2f%n", format, few, many, many / few);
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Each read misses, in 3 steps, and each write takes 2. */
  private static SlideExport export(int steps, Format format, Path folder) throws IOException {
    StringBuilder text = new StringBuilder("# Reads and writes\n\n```run\nuse capacity 3\n");
    for (int user = 1; user <= 3; user++) {
      text.append("given user " + user + " Ada\n");
    }
    for (int pair = 0; pair < steps / 5; pair++) {
      int user = pair % 3 + 1;
      text.append("set-user " + user + " name Grace" + pair + "\nget-user " + user + "\n");
    }
    Lesson lesson = Course.open(Files.writeString(folder.resolve("lesson.md"), text + "```\n"));
    Storyboard board = new Storyboard(new Tour(Runner.play(lesson, Engine.H2), Optional.empty()));
    if (board.tour().steps() != steps) {
      throw new IllegalStateException("the lesson has " + board.tour().steps() + " steps");
    }
    return new SlideExport(
        board, format, new StepRange(1, steps), format.usualScale(), Theme.LIGHT);
  }

  private static void time(int round, Path folder) throws IOException {
    SlideExport export = export(STEPS, Format.PNG, folder);
    List<Path> files = export.filesIn(folder);
    List<Time> starts = new ArrayList<>();
    export.write(files, true, fraction -> starts.add(Time.now()));
    Time ours = Time.now().since(starts.get(1));
    List<Time> plain = new ArrayList<>();
    for (Path file : files) {
      BufferedImage frame = ImageIO.read(file.toFile());
      Time start = Time.now();
      ImageIO.write(frame, "png", folder.resolve("plain.png").toFile());
      plain.add(Time.now().since(start));
    }
    double cpu = plain.stream().skip(1).mapToDouble(Time::cpu).sum();
    System.out.printf(
        Locale.ROOT,
        "%5d %9.1f %9.1f %9.1f %9.1f %11.2f%n",
        round,
        ours.wall() / (STEPS - 1),
        ours.cpu() / (STEPS - 1),
        plain.stream().skip(1).mapToDouble(Time::wall).sum() / (STEPS - 1),
        cpu / (STEPS - 1),
        ours.cpu() / cpu);
  }

  private static double heap(int steps, Format format, Path folder) throws IOException {
    SlideExport export = export(steps, format, folder);
    Map<Integer, Long> samples = new HashMap<>();
    Progress sampler =
        fraction -> samples.computeIfAbsent((int) (fraction * HEAP_SAMPLES), it -> liveBytes());
    export.write(export.filesIn(folder), true, sampler);
    return Collections.max(samples.values()) / 1e6;
  }

  private static long liveBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
