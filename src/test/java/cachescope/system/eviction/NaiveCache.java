package cachescope.system.eviction;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** FIFO, LRU, MRU and LFU as a textbook defines them: timestamps and counts, sorted every time. */
final class NaiveCache {
  private record Entry(int key, int cameAt, int usedAt, int uses) {}

  private final Map<Integer, Entry> entries = new HashMap<>();
  private final Comparator<Entry> victimFirst;
  private int capacity;
  private int time;

  NaiveCache(Policy policy, int capacity) {
    this.capacity = capacity;
    this.victimFirst =
        switch (policy) {
          case FIFO -> Comparator.comparingInt(Entry::cameAt);
          case LRU -> Comparator.comparingInt(Entry::usedAt);
          case MRU -> Comparator.comparingInt(Entry::usedAt).reversed();
          case LFU -> Comparator.comparingInt(Entry::uses).thenComparingInt(Entry::usedAt);
          default -> throw new IllegalArgumentException("no model of " + policy);
        };
  }

  void request(int key) {
    time++;
    Entry old = entries.get(key);
    if (old == null) {
      shrinkTo(capacity - 1);
      entries.put(key, new Entry(key, time, time, 1));
    } else {
      entries.put(key, new Entry(key, old.cameAt(), time, old.uses() + 1));
    }
  }

  void remove(int key) {
    entries.remove(key);
  }

  void resize(int capacity) {
    this.capacity = capacity;
    shrinkTo(capacity);
  }

  List<Integer> order() {
    return entries.values().stream().sorted(victimFirst).map(Entry::key).toList();
  }

  private void shrinkTo(int size) {
    while (entries.size() > size) {
      entries.remove(order().get(0));
    }
  }
}
