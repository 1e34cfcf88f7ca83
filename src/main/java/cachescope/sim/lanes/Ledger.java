package cachescope.sim.lanes;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a textbook keeps beside a policy: which slot each key is in, when it came, and when it was
 * last used. A newcomer takes the lowest free slot, which in a full cache is its victim's.
 */
public final class Ledger {
  /**
   * A key's slot from 0, its place among the arrivals from 1, and the turn of its last use. A new
   * policy knows of no earlier arrivals or uses: they are counted anew, and a last use is 0.
   */
  public record Entry(int slot, int arrival, int lastUse) {}

  private final Map<String, Entry> entries = new HashMap<>();
  private final Map<String, Entry> departed = new HashMap<>();
  private final NavigableMap<Integer, String> occupants = new TreeMap<>();
  private final NavigableSet<Integer> freed = new TreeSet<>();
  private int turns;
  private int arrivals;

  public static Ledger after(List<Turn> turns) {
    Ledger ledger = new Ledger();
    turns.forEach(ledger::add);
    return ledger;
  }

  Ledger copy() {
    Ledger copy = new Ledger();
    copy.entries.putAll(entries);
    copy.departed.putAll(departed);
    copy.occupants.putAll(occupants);
    copy.freed.addAll(freed);
    copy.turns = turns;
    copy.arrivals = arrivals;
    return copy;
  }

  public void add(Turn turn) {
    turns++;
    departed.clear();
    if (turn.effect() == Turn.Effect.EMPTIED) {
      entries.clear();
      occupants.clear();
      freed.clear();
    }
    for (Turn.Departure departure : turn.departures()) {
      Entry entry = entries.remove(departure.key());
      if (entry != null) {
        departed.put(departure.key(), entry);
        occupants.remove(entry.slot());
        freed.add(entry.slot());
      }
    }
    if (!turn.handedOver().isEmpty()) {
      arrivals = 0;
      for (String key : turn.handedOver()) {
        entries.computeIfPresent(key, (same, entry) -> new Entry(entry.slot(), ++arrivals, 0));
      }
    }
    if (turn.effect().admits()) {
      int slot = freed.isEmpty() ? occupants.size() : freed.first();
      freed.remove(slot);
      occupants.put(slot, turn.key());
      entries.put(turn.key(), new Entry(slot, ++arrivals, turns));
    } else if (turn.effect().uses()) {
      entries.computeIfPresent(
          turn.key(), (key, entry) -> new Entry(entry.slot(), entry.arrival(), turns));
    }
  }

  /** Of a key that is there, or that left in the latest turn. */
  public Optional<Entry> entry(String key) {
    return Optional.ofNullable(entries.getOrDefault(key, departed.get(key)));
  }

  /** The keys by slot. */
  public NavigableMap<Integer, String> occupants() {
    return Collections.unmodifiableNavigableMap(occupants);
  }
}
