package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.sim.Simulation;
import cachescope.system.model.InputException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the work of one run of a lesson, between its commands and inside each. Each event earns
 * several times what a request's step costs, so a run is never refused for its length alone.
 * Processor time is counted, so a busy or sleeping computer refuses nothing that an idle one would
 * run.
 */
final class TimeLimit {
  private static final String PROPERTY = "cachescope.seconds";
  private static final int USUAL_SECONDS = 15;
  private static final long NANOS_AN_EVENT = 250_000;

  /** Most lessons end within this, and are spared the loading of the processor's clock. */
  private static final long UNCOUNTED_NANOS = 500_000_000;

  private static final long NANOS_BETWEEN_LOOKS = 50_000_000;

  /** Where the time comes from, in nanoseconds. */
  interface Clocks {
    long wall();

    /** The processor time that goes into such a statement. */
    long work(Statement statement);
  }

  private final int seconds;
  private final Clocks clocks;
  private final long startNanos;
  private long spentNanos;
  private long events;
  private int line = 1;

  TimeLimit() {
    this(Integer.getInteger(PROPERTY, USUAL_SECONDS), new SystemClocks());
  }

  TimeLimit(int seconds, Clocks clocks) {
    this.seconds = seconds;
    this.clocks = clocks;
    startNanos = clocks.wall();
  }

  /** Runs a statement on a simulation. If the time is used up, it may have run in part. */
  void run(Statement statement, Simulation simulation, Runnable command) {
    run(statement, simulation, () -> {}, command);
  }

  /** The same, where {@code look} too is called now and then, and may end it by throwing. */
  void run(Statement statement, Simulation simulation, Runnable look, Runnable command) {
    line = statement.line();
    requireTimeLeft();
    Meter meter = new Meter(statement, simulation);
    simulation
        .world()
        .whileWorking(
            () -> {
              look.run();
              meter.look();
            });
    try {
      command.run();
    } finally {
      simulation.world().whileWorking(() -> {});
    }
    meter.read();
  }

  /** Of the latest statement to start. */
  int line() {
    return line;
  }

  private void requireTimeLeft() {
    if (spentNanos - events * NANOS_AN_EVENT > TimeUnit.SECONDS.toNanos(seconds)) {
      throw new InputException(
          tr(
              "the commands up to here take more than the limit of {0} seconds. Use fewer or"
                  + " smaller ones, or start Java with a larger -D{1}.",
              seconds, PROPERTY));
    }
  }

  /** Adds one statement's time and events to the run's, as it goes. */
  private final class Meter {
    private final Statement statement;
    private final Simulation simulation;
    private int position;
    private boolean counting;
    private long wall;
    private long work;

    Meter(Statement statement, Simulation simulation) {
      this.statement = statement;
      this.simulation = simulation;
      position = simulation.position();
      read();
    }

    void look() {
      if (clocks.wall() - wall >= NANOS_BETWEEN_LOOKS) {
        read();
        requireTimeLeft();
      }
    }

    void read() {
      events += simulation.position() - position;
      position = simulation.position();
      long wallNow = clocks.wall();
      if (wallNow - startNanos >= UNCOUNTED_NANOS) {
        long workNow = clocks.work(statement);
        spentNanos += counting ? Math.min(workNow - work, wallNow - wall) : 0;
        work = workNow;
        counting = true;
      }
      wall = wallNow;
    }
  }

  private static final class SystemClocks implements Clocks {
    @Override
    public long wall() {
      return System.nanoTime();
    }

    /**
     * The SQL console works on a thread of its own, so for a query the whole process is counted. A
     * run that has nearly filled the heap spends its time in the collector's threads.
     */
    @Override
    public long work(Statement statement) {
      if (statement.spec().group() == Spec.Group.STORAGE) {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
      }
      long collecting =
          ManagementFactory.getGarbageCollectorMXBeans().stream()
              .mapToLong(GarbageCollectorMXBean::getCollectionTime)
              .sum();
      return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
          + TimeUnit.MILLISECONDS.toNanos(collecting);
    }
  }
}
