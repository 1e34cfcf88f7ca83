package cachescope.bench;

import cachescope.lesson.Course;
import cachescope.packaging.Remote;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * Reads the resident memory of the real app from Linux, with lesson 10 stepped through and left
 * open: at first, and again after each round of opening all the lessons and showing every eighth
 * stop. Each round is compared with the first, which has loaded all the classes.
 */
public final class MemoryBenchmark {
  private static final int READING_MILLIS = 5000;
  private static final int STRIDE = 8;

  private MemoryBenchmark() {}

  /** The argument is the number of rounds. */
  public static void main(String[] args) throws InterruptedException, IOException {
    Remote remote = Remote.start();
    read(remote);
    System.out.printf(Locale.ROOT, "  with lesson 10 open: %.0f MB%n", megabytes("VmRSS"));
    double first = 0;
    for (int round = 1; round <= Integer.parseInt(args[0]); round++) {
      for (Course.Entry entry : Course.entries()) {
        remote.walk(entry.number(), STRIDE);
      }
      read(remote);
      double now = megabytes("VmRSS");
      first = round == 1 ? now : first;
      System.out.printf(
          Locale.ROOT,
          "  after round %d: %.0f MB, ratio %.2f, with %.0f MB of heap in use and %.0f MB of"
              + " compiled code%n",
          round,
          now,
          now / first,
          used(pool -> pool.getType() == MemoryType.HEAP),
          used(pool -> pool.getName().startsWith("Code")));
    }
    System.out.printf(Locale.ROOT, "  at most: %.0f MB%n", megabytes("VmHWM"));
    remote.close();
  }

  private static void read(Remote remote) throws InterruptedException {
    remote.walk("10", 1);
    Thread.sleep(READING_MILLIS);
  }

  private static double megabytes(String field) throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith(field))
        .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
        .sum();
  }

  private static double used(Predicate<MemoryPoolMXBean> counted) {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(counted)
        .mapToDouble(pool -> pool.getUsage().getUsed() / 1048576.0)
        .sum();
  }
}
