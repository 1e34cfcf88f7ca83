package cachescope.system.eviction;

import cachescope.system.model.Named;

/** The policies that a cache can run. */
public enum Policy implements Named {
  FIFO("FIFO", FifoPolicy::new),
  LRU("LRU", LruPolicy::new),
  LFU("LFU", LfuPolicy::new),
  CLOCK("CLOCK", ClockPolicy::new),
  SIEVE("SIEVE", SievePolicy::new),
  ARC("ARC", ArcPolicy::new),
  S3FIFO("S3-FIFO", S3FifoPolicy::new);

  private interface Factory {
    <K> EvictionPolicy<K> create(int capacity);
  }

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // a constructor reference
  private final Factory factory;

  Policy(String title, Factory factory) {
    this.title = title;
    this.factory = factory;
  }

  public String title() {
    return title;
  }

  public <K> EvictionPolicy<K> create(int capacity) {
    return factory.create(capacity);
  }
}
