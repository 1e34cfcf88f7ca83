package cachescope.sim.ring;

import cachescope.system.cluster.Key;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Distinct keys in the order in which they came. It is a chain of batches, so every step of a run
 * shares the keys of the steps before it.
 */
public final class Keys {
  public static final Keys NONE = new Keys(null, List.of(), List.of(), 0);

  /** How many keys are kept at hand for pictures. */
  public static final int SAMPLE = 80;

  private final @Nullable Keys earlier;
  private final List<Key> batch;
  private final List<Key> sample;
  private final int size;

  private Keys(@Nullable Keys earlier, List<Key> batch, List<Key> sample, int size) {
    this.earlier = earlier;
    this.batch = batch;
    this.sample = sample;
    this.size = size;
  }

  public int size() {
    return size;
  }

  /**
   * All the keys while they are few, and after that those with the lowest hashes. The first ids
   * would not be a fair sample: those below n are just the ones that id % n leaves in place.
   */
  public List<Key> sample() {
    return sample;
  }

  public Stream<Key> stream() {
    Deque<List<Key>> batches = new ArrayDeque<>();
    for (Keys link = this; link != null; link = link.earlier) {
      batches.addFirst(link.batch);
    }
    return batches.stream().flatMap(List::stream);
  }

  boolean contains(Key key) {
    return stream().anyMatch(key::equals);
  }

  /** The first keys of prefix1, prefix2 and so on that are not here yet. */
  List<Key> next(int count, String prefix) {
    Set<String> taken = stream().map(Key::text).collect(Collectors.toSet());
    return IntStream.iterate(1, id -> id + 1)
        .mapToObj(id -> prefix + id)
        .filter(text -> !taken.contains(text))
        .limit(count)
        .map(Key::of)
        .toList();
  }

  Keys plus(List<Key> more) {
    if (more.isEmpty()) {
      return this;
    }
    int total = size + more.size();
    Stream<Key> known = Stream.concat(sample.stream(), more.stream());
    Stream<Key> ranked =
        total <= SAMPLE ? known : known.sorted(Comparator.comparingLong(Key::hash));
    return new Keys(this, more, ranked.limit(SAMPLE).toList(), total);
  }
}
