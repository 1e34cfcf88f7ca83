package cachescope.system.eviction;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.eviction.Chain.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What CLOCK and SIEVE share. A hit only sets the key's bit. To evict, a hand goes round the keys
 * clearing bits, and takes the first key whose bit is already clear. The two differ in where a new
 * key goes.
 */
abstract class HandPolicy<K> extends BoundedPolicy<K> {
  private static final class Slot<K> {
    final K key;
    boolean used;

    Slot(K key, boolean used) {
      this.key = key;
      this.used = used;
    }
  }

  private record BitClear(int spared) implements Reason {
    @Override
    public String clause() {
      return spared == 0
          ? tr("was under the hand, with its bit clear")
          : tr(
              spared == 1
                  ? msg("was the first with its bit clear, after the hand cleared {0} bit")
                  : msg("was the first with its bit clear, after the hand cleared {0} bits"),
              spared);
    }
  }

  private final Map<K, Link<Slot<K>>> links = new HashMap<>();
  private final Chain<Slot<K>> slots = new Chain<>();

  /** Null once it has run off the end, from where it goes on at the first slot. */
  private @Nullable Link<Slot<K>> hand;

  HandPolicy(int capacity) {
    super(capacity);
  }

  @Override
  public final boolean touch(K key) {
    Link<Slot<K>> link = links.get(key);
    if (link == null) {
      return false;
    }
    link.item.used = true;
    return true;
  }

  final void insertBehindHand(K key, boolean used) {
    slots.insertBefore(hand, link(key, used));
  }

  final void insertAtEnd(K key) {
    slots.append(link(key, false));
  }

  @Override
  public final Eviction<K> evict() {
    for (int spared = 0; ; spared++) {
      Link<Slot<K>> link = hand == null ? requireNonNull(slots.first()) : hand;
      hand = link.next;
      if (!link.item.used) {
        remove(link.item.key);
        return new Eviction<>(link.item.key, new BitClear(spared));
      }
      link.item.used = false;
    }
  }

  @Override
  public final void remove(K key) {
    Link<Slot<K>> link = links.remove(key);
    if (link != null) {
      if (link == hand) {
        hand = link.next;
      }
      slots.unhook(link);
    }
  }

  @Override
  final int size() {
    return links.size();
  }

  @Override
  public final List<K> order() {
    List<Structure.Bit<K>> fromHand = new ArrayList<>(bits());
    Collections.rotate(fromHand, -handIndex());
    return fromHand.stream()
        .sorted(Comparator.comparing(Structure.Bit::used))
        .map(Structure.Bit::key)
        .toList();
  }

  final List<Structure.Bit<K>> bits() {
    return slots.items().stream().map(slot -> new Structure.Bit<K>(slot.key, slot.used)).toList();
  }

  final int handIndex() {
    return hand == null ? 0 : slots.links().indexOf(hand);
  }

  /** Puts an empty policy in this one's state. */
  final HandPolicy<K> copyInto(HandPolicy<K> copy) {
    slots.items().forEach(slot -> copy.slots.append(copy.link(slot.key, slot.used)));
    copy.hand = hand == null ? null : copy.links.get(hand.item.key);
    return copy;
  }

  private Link<Slot<K>> link(K key, boolean used) {
    Link<Slot<K>> link = new Link<>(new Slot<>(key, used));
    links.put(key, link);
    return link;
  }
}
