package cachescope.system.cache;

import cachescope.system.eviction.Policy;
import cachescope.system.eviction.Reason;

/** One thing that happened inside a cache. Applying the same changes to a copy keeps it equal. */
public sealed interface CacheChange {
  /** A change to one entry. */
  sealed interface Keyed extends CacheChange {
    String key();
  }

  /** A get found the key. */
  record Used(String key) implements Keyed {}

  /** The key was set. */
  record Stored(String key, Item item) implements Keyed {}

  /** A client removed the key. */
  record Deleted(String key) implements Keyed {}

  /** The key's time ran out. */
  record Expired(String key) implements Keyed {}

  /** The policy dropped the key, to make room for an earlier change. */
  record Evicted(String key, Reason reason) implements Keyed {}

  /** The key is now sought on another node than the one that has its entry. */
  record OutOfReach(String key) implements Keyed {}

  /** Every entry is gone. */
  record Emptied() implements CacheChange {}

  /** The cache has another policy or capacity. */
  record Configured(Policy policy, int capacity) implements CacheChange {}
}
