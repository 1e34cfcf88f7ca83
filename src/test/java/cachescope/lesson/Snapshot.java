package cachescope.lesson;

import cachescope.sim.trace.State;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.SqlTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that a state holds, as a value that can be compared. */
record Snapshot(Map<String, Object> parts) {
  /** Leaves out whether a request goes on by itself: taking over leaves it for the user to move. */
  static Snapshot of(State state) {
    Map<String, Object> parts = new LinkedHashMap<>();
    for (SqlTable table : SqlTable.BUILT_IN) {
      parts.put(table.sqlName(), List.copyOf(state.rows(table).values()));
    }
    parts.put("cache", cache(state.cache()));
    parts.put("uncommitted", List.copyOf(state.uncommitted()));
    parts.put("latest writes", state.latestWrites());
    parts.put("locks", Map.copyOf(state.locks()));
    parts.put("leases", Map.copyOf(state.leases()));
    parts.put("queued", List.copyOf(state.queued()));
    parts.put("divergences", Map.copyOf(state.divergences()));
    parts.put("cookies", Map.copyOf(state.cookies()));
    parts.put(
        "cards",
        state.cards().stream()
            .map(
                card ->
                    List.of(
                        card.actor(), card.sites(), card.next(), card.waitingFor(), card.reply()))
            .toList());
    parts.put("now", state.now());
    parts.put("settings", state.settings());
    parts.put("tally", state.tally());
    return new Snapshot(parts);
  }

  static List<Object> cache(MemoryCache cache) {
    return List.of(
        cache.policy(),
        cache.capacity(),
        cache.structure(),
        cache.keys().stream().map(key -> Map.entry(key, cache.peek(key))).toList());
  }
}
