package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The last minute of a run. Anything older is dropped, so it does not grow.
 *
 * @param staleReads since the mode or the strategy was last changed
 */
public record Recording(
    Rig rig, Knobs knobs, List<Sample> samples, List<Change> changes, long staleReads) {
  public static final int SECONDS = 60;

  /** The same thing done again this soon, as by the arrow keys on a slider, is one change. */
  private static final double SAME_CHANGE_SECONDS = 1.5;

  /**
   * Something that the instructor did.
   *
   * @param knob the one that was turned, or none if the cache was emptied
   */
  public record Change(double second, Optional<Knob> knob, String words) {
    public boolean emptied() {
      return knob.isEmpty();
    }

    public boolean switchedMode() {
      return knob.filter(it -> it == Knob.MODE || it == Knob.STRATEGY).isPresent();
    }
  }

  public static Recording of(Rig rig, Knobs knobs) {
    return new Recording(rig, knobs, List.of(), List.of(), 0);
  }

  public Optional<Sample> latest() {
    return samples.isEmpty() ? Optional.empty() : Optional.of(samples.get(samples.size() - 1));
  }

  public Recording with(Sample sample) {
    double oldest = sample.to() - SECONDS;
    boolean spansModes =
        changes.stream().anyMatch(it -> it.switchedMode() && it.second() > sample.from());
    return new Recording(
        rig,
        knobs,
        Stream.concat(samples.stream().filter(it -> it.from() >= oldest), Stream.of(sample))
            .toList(),
        changes.stream().filter(it -> it.second() >= oldest).toList(),
        staleReads + (spansModes ? 0 : sample.staleReads()));
  }

  public Recording emptied(double second) {
    return with(new Change(second, Optional.empty(), tr("cache emptied")), knobs);
  }

  /** Marks each knob that differs. */
  public Recording turned(double second, Knobs next) {
    Recording marked = this;
    for (Knob knob : Knob.values()) {
      if (!knob.phrase(next).equals(knob.phrase(knobs))) {
        marked = marked.with(new Change(second, Optional.of(knob), knob.phrase(next)), next);
      }
    }
    return marked;
  }

  private Recording with(Change change, Knobs next) {
    Stream<Change> kept =
        changes.stream()
            .filter(
                it ->
                    !it.knob().equals(change.knob())
                        || change.second() - it.second() > SAME_CHANGE_SECONDS);
    return new Recording(
        rig,
        next,
        samples,
        Stream.concat(kept, Stream.of(change)).toList(),
        change.switchedMode() ? 0 : staleReads);
  }
}
