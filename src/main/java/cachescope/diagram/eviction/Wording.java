package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What is said of a lane and its keys, in the terms that its policy thinks in. */
final class Wording {
  private Wording() {}

  static String totals(LaneState lane) {
    return trn(lane.hits(), "{0} hit", "{0} hits")
        + " · "
        + trn(lane.misses(), "{0} miss", "{0} misses");
  }

  static String fill(LaneState lane) {
    return trn(
        lane.capacity(),
        "{1} of {0} slot",
        "{1} of {0} slots",
        EvictionPhrases.number(lane.order().size()));
  }

  static Optional<Tag> verdict(Effect effect) {
    return Optional.ofNullable(
        switch (effect) {
          case HIT -> Tag.loud(tr("✓ hit"), Hue.GREEN);
          case MISSED, LOADED -> Tag.loud(tr("miss"), Hue.AMBER);
          case STORED -> Tag.loud(tr("stored"), Hue.BLUE);
          case REPLACED -> Tag.loud(tr("replaced"), Hue.BLUE);
          case EMPTIED -> Tag.loud(tr("emptied"), Hue.RED);
          case NONE -> null;
        });
  }

  /** For each key, the one fact that decides its fate. */
  static Map<String, String> notes(LaneState lane, Ledger ledger) {
    Map<String, String> notes = new HashMap<>();
    Structure<String> structure = lane.structure();
    if (structure instanceof Structure.Fifo<String> it) {
      it.queue().forEach(key -> notes.put(key, arrival(ledger.entry(key).orElseThrow().arrival())));
    } else if (goesByLastUse(structure)) {
      lane.order().forEach(key -> notes.put(key, lastUse(ledger.entry(key).orElseThrow())));
    } else if (structure instanceof Structure.Lfu<String> it) {
      it.buckets().forEach(bucket -> bucket.keys().forEach(key -> notes.put(key, uses(bucket))));
    } else if (structure instanceof Structure.Clock<String> it) {
      it.slots().forEach(bit -> notes.put(bit.key(), bit.used() ? tr("bit 1") : tr("bit 0")));
    } else if (structure instanceof Structure.Sieve<String> it) {
      it.queue().forEach(bit -> notes.put(bit.key(), bit.used() ? tr("bit 1") : tr("bit 0")));
    } else if (structure instanceof Structure.Arc<String> it) {
      it.recent().forEach(key -> notes.put(key, tr("once")));
      it.frequent().forEach(key -> notes.put(key, tr("again")));
    } else if (structure instanceof Structure.S3Fifo<String> it) {
      it.small()
          .forEach(
              counted ->
                  notes.put(
                      counted.key(), trn(counted.hits(), "small, {0} hit", "small, {0} hits")));
      it.main()
          .forEach(
              counted ->
                  notes.put(counted.key(), trn(counted.hits(), "main, {0} hit", "main, {0} hits")));
    } else if (structure instanceof Structure.Opt<String> it) {
      for (Structure.Awaited<String> key : it.keys()) {
        OptionalInt next = key.nextUse();
        notes.put(
            key.key(), next.isPresent() ? tr("due t{0}", (next.getAsInt() + 1)) : tr("never due"));
      }
    }
    return notes;
  }

  private static boolean goesByLastUse(Structure<String> structure) {
    return structure instanceof Structure.Lru<String> || structure instanceof Structure.Mru<String>;
  }

  private static String lastUse(Ledger.Entry entry) {
    return entry.lastUse() == 0 ? tr("inherited") : tr("used t{0}", entry.lastUse());
  }

  static String uses(Structure.Bucket<String> bucket) {
    return trn(bucket.uses(), "{0} use", "{0} uses");
  }

  static String hits(Structure.Counted<String> counted) {
    return trn(counted.hits(), "{0} hit", "{0} hits");
  }

  /** Why the latest turn went as it did or, with none, the policy's rule. */
  static String reason(LaneState lane, Optional<Turn> latest, Ledger ledger) {
    Manner manner = manner(lane.structure());
    if (latest.isEmpty()) {
      return tr(manner.rule());
    }
    Turn turn = latest.get();
    if (!turn.departures().isEmpty()) {
      return departure(turn.departures().get(0), lane, ledger);
    }
    if (!turn.handedOver().isEmpty()) {
      return tr("{0} takes the keys over as if they had just arrived", lane.title());
    }
    String key = Phrases.key(turn.key());
    return switch (turn.effect()) {
      case HIT, REPLACED -> tr(manner.onUse(), key);
      case LOADED, STORED -> tr("{0} takes a free slot", key);
      case MISSED -> tr("{0} is not here, and a get brings nothing in", key);
      case EMPTIED -> tr("Every entry is gone");
      case NONE -> tr("Nothing changes");
    };
  }

  private static String departure(Departure departure, LaneState lane, Ledger ledger) {
    String key = Phrases.key(departure.key());
    if (departure.reason().isEmpty()) {
      return switch (departure.cause()) {
        case EXPIRED -> tr("{0} ran out of time. The policy had no say", key);
        case DELETED -> tr("{0} was deleted. The policy had no say", key);
        case EVICTED -> tr("{0} was evicted by hand", key);
      };
    }
    String why = key + " " + departure.reason().get().clause();
    return ledger
        .entry(departure.key())
        .filter(entry -> goesByLastUse(lane.structure()) && entry.lastUse() > 0)
        .map(entry -> tr("{0}, at t{1}", why, entry.lastUse()))
        .orElse(why);
  }

  /** {@code onUse} takes a key's name. */
  private record Manner(String rule, String onUse) {}

  private static Manner manner(Structure<String> structure) {
    if (structure instanceof Structure.Fifo<String>) {
      return new Manner(
          msg("Evicts the key that came in first"),
          msg("{0} keeps its place: a hit changes nothing"));
    }
    if (structure instanceof Structure.Lru<String>) {
      return new Manner(
          msg("Evicts the key last used longest ago"), msg("{0} is now the most recently used"));
    }
    if (structure instanceof Structure.Mru<String>) {
      return new Manner(
          msg("Evicts the key that was used most recently"),
          msg("{0} is now the most recently used"));
    }
    if (structure instanceof Structure.Lfu<String>) {
      return new Manner(
          msg("Evicts the key with the fewest uses"), msg("The count of {0} goes up by one"));
    }
    if (structure instanceof Structure.Arc<String>) {
      return new Manner(
          msg("Balances keys used once against keys used again"),
          msg("{0} is now the newest of the keys used again"));
    }
    if (structure instanceof Structure.S3Fifo<String>) {
      return new Manner(
          msg("Tries a new key out in a small queue"),
          msg("{0} stays put, and its hits are counted, up to 3"));
    }
    if (structure instanceof Structure.Opt<String>) {
      return new Manner(
          msg("Knows the future, and evicts the key that is needed last"),
          msg("{0} is ranked by its next request"));
    }
    return new Manner(
        msg("A hand clears bits, and evicts the first key whose bit is clear"),
        msg("{0} has its bit set, so the hand will spare it once"));
  }

  private static String arrival(int number) {
    int digit = number % 100 / 10 == 1 ? 0 : number % 10;
    return switch (digit) {
      case 1 -> tr("{0}st in", number);
      case 2 -> tr("{0}nd in", number);
      case 3 -> tr("{0}rd in", number);
      default -> tr("{0}th in", number);
    };
  }
}
