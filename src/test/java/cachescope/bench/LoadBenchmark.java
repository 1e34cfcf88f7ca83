package cachescope.bench;

import cachescope.live.load.Knobs;
import cachescope.live.load.LoadRun;
import cachescope.live.load.Mode;
import cachescope.live.load.Recording;
import cachescope.live.load.Rig;
import cachescope.live.load.Sample;
import cachescope.system.store.Engine;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Runs a load flat out, changing it all the while and keeping a recording as the window does, and
 * compares the live heap after each round with that after the first.
 */
public final class LoadBenchmark {
  private static final int REQUESTS_A_ROUND = 100_000;
  private static final int SAMPLE_MILLIS = 500;

  private LoadBenchmark() {}

  /** Takes the number of rounds. */
  public static void main(String[] args) throws InterruptedException {
    int rounds = Integer.parseInt(args[0]);
    System.out.println(
        "90% reads, no pause or added delay; every mode and an emptied cache in each round");
    System.out.println("engine   seconds     requests   live heap MB   ratio");
    for (Engine engine : Engine.values()) {
      measure(
          new Rig(
              engine,
              Optional.empty(),
              Rig.DEFAULT.users(),
              Rig.DEFAULT.threads(),
              Rig.DEFAULT.connections(),
              0),
          rounds);
    }
  }

  private static void measure(Rig rig, int rounds) throws InterruptedException {
    Knobs knobs = Knobs.DEFAULT.withReadPercent(90).withDelayMillis(0);
    Recording recording = Recording.of(rig, knobs);
    long requests = 0;
    double first = 0;
    try (LoadRun run = LoadRun.start(rig, knobs)) {
      for (int round = 1; round <= rounds; round++) {
        for (Mode mode : List.of(Mode.NONE, Mode.THROUGH, Mode.ASIDE)) {
          run.set(knobs.withMode(mode));
          run.emptyCache();
          recording = recording.turned(run.seconds(), knobs.withMode(mode)).emptied(run.seconds());
          long goal = requests + (mode == Mode.NONE ? REQUESTS_A_ROUND / 10 : REQUESTS_A_ROUND / 2);
          while (requests < goal) {
            Thread.sleep(SAMPLE_MILLIS);
            Sample sample = run.sample();
            recording = recording.with(sample);
            requests += sample.reads() + sample.writes();
          }
        }
        double megabytes = liveBytes() / 1e6;
        first = round == 1 ? megabytes : first;
        System.out.printf(
            Locale.ROOT,
            "%-7s %8.0f %,12d %14.2f %7.2f%n",
            rig.engine().title(),
            run.seconds(),
            requests,
            megabytes,
            megabytes / first);
      }
    }
  }

  /** As the collector left it, as the threads go on allocating at once. */
  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
