package cachescope.system.eviction;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A read-only snapshot of a policy's data structure. Lists run from oldest to newest unless they
 * say otherwise. It holds all that the policy remembers, so two policies of one kind and capacity
 * with equal structures behave alike.
 */
public sealed interface Structure<K> {
  /** One queue. */
  record Fifo<K>(List<K> queue) implements Structure<K> {}

  /** The linked list, least recently used first. The hash map points from each key to its node. */
  record Lru<K>(List<Node<K>> nodes) implements Structure<K> {}

  /** The same list, whose victim is at the other end. */
  record Mru<K>(List<Node<K>> nodes) implements Structure<K> {}

  /** The chain of buckets, fewest uses first. */
  record Lfu<K>(List<Bucket<K>> buckets) implements Structure<K> {}

  /** The ring, in which a newcomer takes its victim's slot, and the index under the hand. */
  record Clock<K>(List<Bit<K>> slots, int hand) implements Structure<K> {}

  /** The queue, and the index under the hand. */
  record Sieve<K>(List<Bit<K>> queue, int hand) implements Structure<K> {}

  /** The paper's lists T1, T2, B1 and B2, and p: the size that {@code recent} is steered to. */
  record Arc<K>(
      List<K> recent, List<K> frequent, List<K> recentGhosts, List<K> frequentGhosts, double target)
      implements Structure<K> {}

  /** The three queues, and the small one's share of the capacity. */
  record S3Fifo<K>(List<Counted<K>> small, List<Counted<K>> main, List<K> ghosts, int smallShare)
      implements Structure<K> {}

  /** The resident keys, the one needed last first. */
  record Opt<K>(List<Awaited<K>> keys) implements Structure<K> {}

  /** A list node, and the keys that its two pointers lead to. */
  record Node<K>(K key, Optional<K> previous, Optional<K> next) {}

  /** The keys with one count of uses, least recently used first. */
  record Bucket<K>(long uses, List<K> keys) {}

  /** A key, and whether it was used since the hand last passed it. */
  record Bit<K>(K key, boolean used) {}

  /** A key, and the hits that it has to its credit. */
  record Counted<K>(K key, int hits) {}

  /** A key, and the index in the sequence of its next request, if it has one. */
  record Awaited<K>(K key, OptionalInt nextUse) {}
}
