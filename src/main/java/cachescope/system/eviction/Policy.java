package cachescope.system.eviction;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;
import java.util.Optional;

/** The policies that a cache can run. */
public enum Policy implements Named {
  FIFO("FIFO", FifoPolicy::new),
  LRU("LRU", LruPolicy::new),
  LFU("LFU", LfuPolicy::new, msg("a tie evicts the least recently used")),
  MRU("MRU", MruPolicy::new),
  CLOCK("CLOCK", ClockPolicy::loadingClear, msg("a new key's bit is 0")),
  SECOND_CHANCE("Second chance", ClockPolicy::loadingSet, msg("a new key's bit is 1")),
  SIEVE("SIEVE", SievePolicy::new),
  ARC("ARC", ArcPolicy::new),
  S3FIFO("S3-FIFO", S3FifoPolicy::new);

  private interface Factory {
    <K> EvictionPolicy<K> create(int capacity);
  }

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // a constructor reference
  private final Factory factory;

  private final String variant;

  Policy(String title, Factory factory) {
    this(title, factory, "");
  }

  Policy(String title, Factory factory, String variant) {
    this.variant = variant;
    this.title = title;
    this.factory = factory;
  }

  public String title() {
    return title;
  }

  /** Which form of the rule this is, where books differ. */
  public Optional<String> variant() {
    return variant.isEmpty() ? Optional.empty() : Optional.of(tr(variant));
  }

  public <K> EvictionPolicy<K> create(int capacity) {
    return factory.create(capacity);
  }

  /** The same for keys that are numbered from 0 with no gaps, which LRU finds without hashing. */
  public EvictionPolicy<Integer> createForNumbers(int capacity) {
    return this == LRU ? new LruPolicy<>(capacity, new NumberedSlots()) : create(capacity);
  }
}
