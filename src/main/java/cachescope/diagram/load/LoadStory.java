package cachescope.diagram.load;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Caption;
import cachescope.live.load.Mode;
import cachescope.live.load.Recording;
import cachescope.live.load.Sample;
import cachescope.system.strategy.Strategies;
import java.util.List;
import java.util.function.ToLongFunction;

/** Says in a sentence what the latest samples show. It has few numbers, so that it holds still. */
final class LoadStory {
  /** One sample alone would make the sentence flicker. */
  private static final int RECENT = 4;

  private static final double REFILL_SECONDS = 15;

  private LoadStory() {}

  static Caption caption(Recording run) {
    List<Sample> samples = run.samples();
    if (samples.isEmpty()) {
      return Caption.plain(
          tr("The database is being filled with users, and the threads are about to start."));
    }
    double changed = run.changes().stream().mapToDouble(Recording.Change::second).max().orElse(0);
    List<Sample> recent =
        samples.stream()
            .skip(Math.max(0, samples.size() - RECENT))
            .filter(it -> it.from() >= changed)
            .toList();
    if (recent.isEmpty()) {
      return Caption.plain(
          tr("Changed: {0}.", run.changes().get(run.changes().size() - 1).words()));
    }
    boolean refilling = refilling(run, recent.get(recent.size() - 1).to());
    if (recent.stream().anyMatch(Sample::saturated)) {
      return new Caption(
          tr(
              "{0} The database is saturated, so requests queue and fewer are answered.",
              cause(run, recent, refilling)),
          Caption.Tone.BAD);
    }
    if (recent.stream().anyMatch(it -> it.staleReads() > 0)) {
      boolean usual =
          run.rig().own().isEmpty() && run.knobs().strategy().equals(Strategies.WRITE_THEN_DELETE);
      return new Caption(
          !usual
              ? tr(
                  "Some reads are stale: they return an older value than a write that had already"
                      + " ended.")
              : tr(
                  "A slow reader put an old row in the cache after a writer's delete. Reads of it"
                      + " are stale until the next write or eviction."),
          Caption.Tone.WARNING);
    }
    if (run.knobs().mode() == Mode.NONE) {
      return Caption.plain(
          tr("With no cache, every request runs SQL. At this delay the database keeps up."));
    }
    if (refilling) {
      return Caption.plain(
          tr("The cache is filling again, popular users first, and the database keeps up."));
    }
    if (run.knobs().lifetime().spreadPercent() > 0
        && expiring(recent)
        && 2 * total(recent, Sample::hits) > total(recent, Sample::reads)) {
      return new Caption(
          tr("Entries expire a few at a time, and the database keeps up."), Caption.Tone.GOOD);
    }
    return 2 * total(recent, Sample::hits) > total(recent, it -> it.reads() + it.writes())
        ? new Caption(
            tr("The cache answers most requests, and the database has room to spare."),
            Caption.Tone.GOOD)
        : Caption.plain(tr("Most requests still run SQL. At this delay the database keeps up."));
  }

  private static String cause(Recording run, List<Sample> recent, boolean refilling) {
    if (run.knobs().mode() == Mode.NONE) {
      return tr("With no cache, every request runs SQL.");
    }
    long misses = total(recent, it -> it.reads() - it.hits());
    long writes = total(recent, Sample::writes);
    // In cache-aside each write causes a miss too, so up to that many are the writes' doing.
    if (misses <= 2 * writes) {
      return tr("Every write runs SQL, whatever the cache holds.");
    }
    if (expiring(recent)) {
      return run.knobs().lifetime().spreadPercent() == 0 && run.rig().own().isEmpty()
          ? tr("Entries that were stored together expire together, and every miss runs SQL.")
          : tr("Entries expire faster than they can be loaded again.");
    }
    return refilling
        ? tr("The cache started again empty, and every miss runs SQL.")
        : tr("Too many reads miss, and every miss runs SQL.");
  }

  /** Whether most misses are of entries that have expired. */
  private static boolean expiring(List<Sample> recent) {
    return 2 * total(recent, Sample::expired) > total(recent, it -> it.reads() - it.hits());
  }

  private static boolean refilling(Recording run, double now) {
    return run.changes().stream()
        .reduce((earlier, later) -> later)
        .filter(it -> it.emptied() || it.switchedMode())
        .filter(it -> now - it.second() < REFILL_SECONDS)
        .isPresent();
  }

  private static long total(List<Sample> samples, ToLongFunction<Sample> count) {
    return samples.stream().mapToLong(count).sum();
  }
}
