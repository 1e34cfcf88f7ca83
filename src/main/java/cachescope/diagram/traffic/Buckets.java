package cachescope.diagram.traffic;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Repeated;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Tally;
import cachescope.sim.trace.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A trace's operations in equal stretches of simulated time. The stretches and the highest count
 * are those of the whole trace, so that the chart holds still from step to step.
 *
 * @param start the time of the first operation
 * @param tallies one for each stretch, counted up to some position
 * @param most the most hits or queries that any stretch ever has
 * @param runs the repeated requests up to that position
 */
record Buckets(Instant start, long millis, List<Tally> tallies, int most, List<Repeated> runs) {
  private static final int MOST = 150;
  private static final int FEWEST = 10;

  private record Timed(int position, Instant time, Event event) {}

  static Buckets of(Trace trace, int position) {
    List<Timed> operations = new ArrayList<>();
    List<Repeated> runs = new ArrayList<>();
    Instant now = State.START;
    for (int at = 1; at <= trace.moments().size(); at++) {
      Moment moment = trace.moments().get(at - 1);
      for (Change.Ticked tick : moment.changes(Change.Ticked.class)) {
        now = tick.now();
      }
      if (!Tally.ZERO.after(moment.event()).equals(Tally.ZERO)) {
        operations.add(new Timed(at, now, moment.event()));
      } else if (at <= position
          && moment.event() instanceof Event.Exhibited shown
          && shown.exhibit() instanceof Repeated run) {
        runs.add(run);
      }
    }
    Instant start = operations.isEmpty() ? State.START : operations.get(0).time();
    long[] offsets =
        operations.stream()
            .mapToLong(it -> Duration.between(start, it.time()).toMillis())
            .toArray();
    long span = offsets.length == 0 ? 0 : offsets[offsets.length - 1];
    // A stretch is a whole number of beats. Otherwise a steady rate would be drawn with spikes.
    long beat = span == 0 ? 1000 : Arrays.stream(offsets).reduce(0, Buckets::commonDivisor);
    long millis = beat * (span / beat / MOST + 1);
    List<Tally> all =
        new ArrayList<>(Collections.nCopies((int) Math.max(FEWEST, span / millis + 1), Tally.ZERO));
    List<Tally> shown = new ArrayList<>(all);
    for (int i = 0; i < offsets.length; i++) {
      int index = (int) (offsets[i] / millis);
      all.set(index, all.get(index).after(operations.get(i).event()));
      if (operations.get(i).position() <= position) {
        shown.set(index, all.get(index));
      }
    }
    int most = all.stream().mapToInt(it -> Math.max(it.hits(), it.dbReads())).max().orElse(0);
    return new Buckets(start, millis, shown, most, runs);
  }

  /** Where a time lies, in stretches from the start, and at most at the end. */
  double place(Instant time) {
    return Math.max(
        0, Math.min(tallies.size(), Duration.between(start, time).toMillis() / (double) millis));
  }

  private static long commonDivisor(long a, long b) {
    return b == 0 ? a : commonDivisor(b, a % b);
  }
}
