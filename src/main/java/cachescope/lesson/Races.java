package cachescope.lesson;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The races of a run, read once, so that finding a stop's own does not read the trace again. */
public final class Races {
  private final Playback playback;
  private final NavigableMap<Integer, Overlap> byStart = new TreeMap<>();
  private Optional<Map.Entry<Integer, Race>> latest = Optional.empty();

  public Races(Playback playback) {
    this.playback = playback;
    Overlap.all(playback).forEach(overlap -> byStart.put(overlap.from(), overlap));
  }

  @SuppressWarnings("ReferenceEquality") // Equal runs are slow to tell.
  public boolean areOf(Playback other) {
    return playback == other;
  }

  /** Whether a stop has a race of which a check could find anything. */
  public boolean isWorthChecking(Stop stop) {
    Map.Entry<Integer, Overlap> found = byStart.lowerEntry(stop.main().position());
    return found != null && found.getValue().canGoWrong();
  }

  /** As {@link Race#at}. */
  public Optional<Race> at(Stop stop) {
    Map.Entry<Integer, Overlap> found = byStart.lowerEntry(stop.main().position());
    if (found == null) {
      return Optional.empty();
    }
    if (latest.filter(it -> it.getKey().equals(found.getKey())).isEmpty()) {
      latest = Optional.of(Map.entry(found.getKey(), found.getValue().race()));
    }
    return latest.map(Map.Entry::getValue);
  }
}
