package cachescope.diagram.eviction;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Tag;
import cachescope.sim.lanes.LaneState;
import cachescope.sim.lanes.Ledger;
import cachescope.sim.lanes.Turn;
import cachescope.sim.lanes.Turn.Departure;
import cachescope.sim.lanes.Turn.Effect;
import cachescope.system.eviction.Structure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What is said of a lane and its keys, in the terms that its policy thinks in. */
final class Wording {
  private Wording() {}

  static String totals(LaneState lane) {
    return EvictionPhrases.count(lane.hits(), "hit", "hits")
        + " · "
        + EvictionPhrases.count(lane.misses(), "miss", "misses");
  }

  static String fill(LaneState lane) {
    return EvictionPhrases.number(lane.order().size())
        + " of "
        + EvictionPhrases.count(lane.capacity(), "slot", "slots");
  }

  static Optional<Tag> verdict(Effect effect) {
    return Optional.ofNullable(
        switch (effect) {
          case HIT -> Tag.loud("✓ hit", Hue.GREEN);
          case MISSED, LOADED -> Tag.loud("miss", Hue.AMBER);
          case STORED -> Tag.loud("stored", Hue.BLUE);
          case REPLACED -> Tag.loud("replaced", Hue.BLUE);
          case EMPTIED -> Tag.loud("emptied", Hue.RED);
          case NONE -> null;
        });
  }

  /** For each key, the one fact that decides its fate. */
  static Map<String, String> notes(LaneState lane, Ledger ledger) {
    Map<String, String> notes = new HashMap<>();
    Structure<String> structure = lane.structure();
    if (structure instanceof Structure.Fifo<String> it) {
      it.queue()
          .forEach(
              key -> notes.put(key, "in " + ordinal(ledger.entry(key).orElseThrow().arrival())));
    } else if (structure instanceof Structure.Lru<String>) {
      lane.order()
          .forEach(key -> notes.put(key, "used t" + ledger.entry(key).orElseThrow().lastUse()));
    } else if (structure instanceof Structure.Lfu<String> it) {
      it.buckets().forEach(bucket -> bucket.keys().forEach(key -> notes.put(key, uses(bucket))));
    } else if (structure instanceof Structure.Clock<String> it) {
      it.slots().forEach(bit -> notes.put(bit.key(), bit.used() ? "bit 1" : "bit 0"));
    } else if (structure instanceof Structure.Sieve<String> it) {
      it.queue().forEach(bit -> notes.put(bit.key(), bit.used() ? "bit 1" : "bit 0"));
    } else if (structure instanceof Structure.Arc<String> it) {
      it.recent().forEach(key -> notes.put(key, "once"));
      it.frequent().forEach(key -> notes.put(key, "again"));
    } else if (structure instanceof Structure.S3Fifo<String> it) {
      it.small().forEach(counted -> notes.put(counted.key(), "small, " + hits(counted)));
      it.main().forEach(counted -> notes.put(counted.key(), "main, " + hits(counted)));
    } else if (structure instanceof Structure.Opt<String> it) {
      for (Structure.Awaited<String> key : it.keys()) {
        OptionalInt next = key.nextUse();
        notes.put(key.key(), next.isPresent() ? "due t" + (next.getAsInt() + 1) : "never due");
      }
    }
    return notes;
  }

  static String uses(Structure.Bucket<String> bucket) {
    return EvictionPhrases.count(bucket.uses(), "use", "uses");
  }

  static String hits(Structure.Counted<String> counted) {
    return Phrases.count(counted.hits(), "hit", "hits");
  }

  /** Why the latest turn went as it did or, with none, the policy's rule. */
  static String reason(LaneState lane, Optional<Turn> latest, Ledger ledger) {
    Manner manner = manner(lane.structure());
    if (latest.isEmpty()) {
      return manner.rule();
    }
    Turn turn = latest.get();
    if (!turn.departures().isEmpty()) {
      return departure(turn.departures().get(0), lane, ledger);
    }
    String key = Phrases.key(turn.key());
    return switch (turn.effect()) {
      case HIT, REPLACED -> key + " " + manner.onUse();
      case LOADED, STORED -> key + " takes a free slot";
      case MISSED -> key + " is not here, and a get brings nothing in";
      case EMPTIED -> "Every entry is gone";
      case NONE -> "Nothing changes";
    };
  }

  private static String departure(Departure departure, LaneState lane, Ledger ledger) {
    String key = Phrases.key(departure.key());
    if (departure.reason().isEmpty()) {
      return key
          + switch (departure.cause()) {
            case EXPIRED -> " ran out of time. The policy had no say";
            case DELETED -> " was deleted. The policy had no say";
            case EVICTED -> " was evicted by hand";
          };
    }
    String when =
        ledger
            .entry(departure.key())
            .filter(entry -> lane.structure() instanceof Structure.Lru<String>)
            .map(entry -> ", at t" + entry.lastUse())
            .orElse("");
    return key + " " + departure.reason().get().clause() + when;
  }

  /** {@code onUse} follows a key's name. */
  private record Manner(String rule, String onUse) {}

  private static Manner manner(Structure<String> structure) {
    if (structure instanceof Structure.Fifo<String>) {
      return new Manner(
          "Evicts the key that came in first", "keeps its place: a hit changes nothing");
    }
    if (structure instanceof Structure.Lru<String>) {
      return new Manner("Evicts the key last used longest ago", "is now the most recently used");
    }
    if (structure instanceof Structure.Lfu<String>) {
      return new Manner("Evicts the key with the fewest uses", "has one more use to its name");
    }
    if (structure instanceof Structure.Arc<String>) {
      return new Manner(
          "Balances keys used once against keys used again",
          "is now the newest of the keys used again");
    }
    if (structure instanceof Structure.S3Fifo<String>) {
      return new Manner(
          "Tries a new key out in a small queue", "stays put, and its hits are counted, up to 3");
    }
    if (structure instanceof Structure.Opt<String>) {
      return new Manner(
          "Knows the future, and evicts the key that is needed last",
          "is ranked by its next request");
    }
    return new Manner(
        "A hand clears bits, and evicts the first key whose bit is clear",
        "has its bit set, so the hand will spare it once");
  }

  private static String ordinal(int number) {
    int digit = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (digit > 3 ? "th" : List.of("th", "st", "nd", "rd").get(digit));
  }
}
