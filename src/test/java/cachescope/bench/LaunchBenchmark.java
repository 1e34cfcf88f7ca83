package cachescope.bench;

import cachescope.packaging.Packager;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times a launch from outside: from starting the process until the screen shows what it shows once
 * the window has settled. So a frame that is still empty, or lacks its lessons, does not count.
 */
public final class LaunchBenchmark {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final long LEAST_STILL_NANOS = 3_000_000_000L;
  private static final int POLL_MILLIS = 10;
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private static final String BOOKMARK = "cachescope progress 1\nplace 10-the-stale-set 4\n";

  private record Case(String name, boolean returning, List<String> command, Samples seconds) {
    Case(String name, boolean returning, String... command) {
      this(name, returning, List.of(command), new Samples());
    }
  }

  private final ByteBuffer screen;

  private LaunchBenchmark(Path screenFile) throws IOException {
    try (FileChannel file = FileChannel.open(screenFile)) {
      screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
    }
  }

  /** The arguments are the number of rounds, and Xvfb's screen file. */
  public static void main(String[] args) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = "target/cachescope.jar";
    String app = Packager.image().resolve(Packager.launcher()).toString();
    String classes = jar + File.pathSeparator + "target/test-classes";
    String bare = BareWindow.class.getName();
    List<Case> cases =
        List.of(
            new Case("a bare JavaFX window", false, java, "-cp", classes, bare),
            new Case("that without OpenGL", false, java, "-Dprism.order=sw", "-cp", classes, bare),
            new Case("packaged, the library", false, app),
            new Case("packaged, a lesson", true, app),
            new Case("jar, the library", false, java, "-jar", jar),
            new Case("jar, a lesson", true, java, "-jar", jar));
    new LaunchBenchmark(Path.of(args[1])).measure(cases, Integer.parseInt(args[0]));
    for (Case each : cases) {
      System.out.printf(
          Locale.ROOT,
          "%-24s median %.2f s, least %.2f s, ratio of medians %.2f%n",
          each.name(),
          each.seconds().median(),
          each.seconds().percentile(0),
          each.seconds().median() / cases.get(0).seconds().median());
    }
    System.exit(0);
  }

  private void measure(List<Case> cases, int rounds) throws IOException, InterruptedException {
    int[] desktop = look();
    List<int[]> settled = new ArrayList<>();
    for (Case each : cases) {
      Process process = start(each);
      try {
        settled.add(settle(each, process, desktop));
      } finally {
        process.destroyForcibly().waitFor();
      }
      await(desktop);
    }
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < cases.size(); i++) {
        long began = System.nanoTime();
        Process process = start(cases.get(i));
        try {
          await(settled.get(i));
          cases.get(i).seconds().add((System.nanoTime() - began) / 1e9);
        } finally {
          process.destroyForcibly().waitFor();
        }
        await(desktop);
      }
    }
  }

  /** The picture that has stood still for longer than it took to come, however slow the machine. */
  private int[] settle(Case each, Process process, int[] desktop) throws InterruptedException {
    long began = System.nanoTime();
    long changed = began;
    int[] picture = desktop;
    while (Arrays.equals(picture, desktop)
        || System.nanoTime() - changed < Math.max(LEAST_STILL_NANOS, changed - began)) {
      if (!process.isAlive() || System.nanoTime() - began > 2 * PATIENCE_NANOS) {
        throw new IllegalStateException(each.name() + " opened no window that stood still");
      }
      Thread.sleep(POLL_MILLIS);
      int[] now = look();
      if (!Arrays.equals(now, picture)) {
        picture = now;
        changed = System.nanoTime();
      }
    }
    return picture;
  }

  private static Process start(Case each) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(each.command())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    Path data = Files.createTempDirectory(Path.of(System.getenv("CACHESCOPE_DATA")), "launch");
    if (each.returning()) {
      Files.writeString(data.resolve("progress.txt"), BOOKMARK);
    }
    builder.environment().put("CACHESCOPE_DATA", data.toString());
    return builder.start();
  }

  private void await(int[] picture) throws InterruptedException {
    long began = System.nanoTime();
    while (!Arrays.equals(look(), picture)) {
      if (System.nanoTime() - began > PATIENCE_NANOS) {
        throw new IllegalStateException("the screen never showed the same picture again");
      }
      Thread.sleep(POLL_MILLIS);
    }
  }

  /**
   * A column through the page and one through the stage, from the end of Xvfb's screen file. Asking
   * the X server for them would hold up the launch that is being timed.
   */
  private int[] look() {
    int first = screen.limit() - WIDTH * HEIGHT * Integer.BYTES;
    return IntStream.of(WIDTH / 6, WIDTH * 3 / 5)
        .flatMap(x -> IntStream.range(0, HEIGHT).map(y -> y * WIDTH + x))
        .map(pixel -> screen.getInt(first + pixel * Integer.BYTES))
        .toArray();
  }
}
