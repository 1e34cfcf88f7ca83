package cachescope.live;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntSupplier;

/** The counters that {@code stats} reports, shared by all clients. */
final class Stats {
  /** Each has memcached's name, in capitals. */
  enum Counter {
    TOTAL_CONNECTIONS,
    REJECTED_CONNECTIONS,
    CMD_GET,
    CMD_SET,
    CMD_FLUSH,
    CMD_TOUCH,
    GET_HITS,
    GET_MISSES,
    TOTAL_ITEMS
  }

  private final Map<Counter, Long> counts = new EnumMap<>(Counter.class);
  private final IntSupplier openConnections;
  private final long startedNanos = System.nanoTime();

  Stats(IntSupplier openConnections) {
    this.openConnections = openConnections;
  }

  synchronized void count(Counter counter) {
    counts.merge(counter, 1L, Long::sum);
  }

  synchronized void reset() {
    counts.clear();
  }

  synchronized Map<String, Long> figures() {
    Map<String, Long> figures = new TreeMap<>();
    figures.put("pid", ProcessHandle.current().pid());
    figures.put("uptime", Duration.ofNanos(System.nanoTime() - startedNanos).toSeconds());
    figures.put("curr_connections", (long) openConnections.getAsInt());
    figures.put("max_connections", (long) MemcachedServer.MOST_CONNECTIONS);
    for (Counter counter : Counter.values()) {
      figures.put(counter.name().toLowerCase(Locale.ROOT), counts.getOrDefault(counter, 0L));
    }
    return figures;
  }
}
