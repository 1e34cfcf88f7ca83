package cachescope.bench;

import cachescope.export.web.WebExport;
import cachescope.lesson.Backend;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Weighs the page of every shipped lesson, in both languages. It fails if they are too heavy. */
public final class WebBenchmark {
  private static final long LARGEST_BYTES = 2_000_000;
  private static final long MEDIAN_BYTES = 600_000;

  private WebBenchmark() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    long start = System.nanoTime();
    WebExport course = WebExport.ofCourse();
    List<Path> files = course.filesIn(Path.of(args[0]));
    Backend backend = new Backend(Engine.H2, Optional.empty());
    course.write(
        files,
        true,
        new WebExport.Options(backend, Optional.empty(), Optional.empty()),
        Progress.IGNORED,
        run -> {});
    double seconds = (System.nanoTime() - start) / 1e9;

    List<Path> pages =
        files.subList(0, files.size() - 1).stream()
            .sorted(Comparator.comparingLong(WebBenchmark::size))
            .toList();
    Path median = pages.get(pages.size() / 2);
    Path largest = pages.get(pages.size() - 1);
    print("smallest", pages.get(0));
    print("median", median);
    print("largest", largest);
    print("index", files.get(files.size() - 1));
    System.out.printf(
        "%d pages and the index: %.1f MB, in %.0f s%n",
        pages.size(), files.stream().mapToLong(WebBenchmark::size).sum() / 1e6, seconds);
    if (size(largest) >= LARGEST_BYTES || size(median) >= MEDIAN_BYTES) {
      System.out.println("Every page should be under 2 MB, and the median under 600 kB.");
      System.exit(1);
    }
  }

  private static void print(String rank, Path page) {
    System.out.printf("%-9s %5d kB  %s%n", rank, size(page) / 1000, page.getFileName());
  }

  private static long size(Path file) {
    return file.toFile().length();
  }
}
