package cachescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.sim.replay.Workload;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;

/**
 * Times {@code evict} against {@link PlainLru} as whole processes, on traces of given lengths. The
 * two take turns, so that a busy moment slows both, and they must agree on the misses.
 */
public final class EvictBenchmark {
  private static final int KEYS = 1_000_000;
  private static final String CAPACITY = "100000";

  private record Run(double seconds, String output) {}

  private EvictBenchmark() {}

  /** Takes the number of rounds, and then each length in millions of requests. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int rounds = Integer.parseInt(args[0]);
    System.out.printf(
        Locale.ROOT,
        "LRU, capacity %s, Zipf 1.0 over %d keys, -Xmx512m, median of %d%n",
        CAPACITY,
        KEYS,
        rounds);
    System.out.println("  requests   evict s   plain s   ratio   evict s per 10M");
    Path trace = Files.createTempFile(Path.of("target"), "zipf", ".txt");
    try {
      for (String millions : List.of(args).subList(1, args.length)) {
        int requests = Integer.parseInt(millions) * 1_000_000;
        write(trace, requests);
        compare(trace.toString(), requests, rounds);
      }
    } finally {
      Files.delete(trace);
    }
  }

  private static void write(Path trace, int requests) throws IOException {
    try (Writer out = Files.newBufferedWriter(trace, UTF_8)) {
      PrimitiveIterator.OfInt ranks = Workload.SKEWED.ranks(requests, KEYS, 1).iterator();
      while (ranks.hasNext()) {
        out.write(ranks.nextInt() + "\n");
      }
    }
  }

  private static void compare(String trace, int requests, int rounds)
      throws IOException, InterruptedException {
    List<Run> ours = new ArrayList<>();
    List<Run> plain = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      ours.add(
          java(
              "-jar",
              "target/cachescope.jar",
              "evict",
              trace,
              "--policy",
              "lru",
              "--capacity",
              CAPACITY,
              "--json"));
      plain.add(java("-cp", "target/test-classes", PlainLru.class.getName(), trace, CAPACITY));
      if (!ours.get(round).output().contains("\"misses\":" + plain.get(round).output() + ",")) {
        throw new IllegalStateException("the misses differ: " + ours + " and " + plain);
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%10d %9.2f %9.2f %7.2f %17.2f%n",
        requests,
        median(ours),
        median(plain),
        median(ours) / median(plain),
        median(ours) * 1e7 / requests);
  }

  private static Run java(String... args) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx512m"));
    command.addAll(List.of(args));
    long started = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command + " failed: " + output);
    }
    return new Run((System.nanoTime() - started) / 1e9, output);
  }

  private static double median(List<Run> runs) {
    return runs.stream().mapToDouble(Run::seconds).sorted().toArray()[runs.size() / 2];
  }
}
