package cachescope.live.load;

import cachescope.system.model.Named;

/** What stands between the service and the database. */
public enum Mode implements Named {
  NONE("no cache", "No cache"),
  ASIDE("cache-aside", "Cache-aside on Caffeine"),
  THROUGH("cache-through", "Cache-through on Caffeine"),
  MEMCACHED("memcached", "Cache-aside on memcached");

  private final String brief;
  private final String title;

  Mode(String brief, String title) {
    this.brief = brief;
    this.title = title;
  }

  public String brief() {
    return brief;
  }

  public String title() {
    return title;
  }

  /** Whether the cache's size is ours to set. A memcached server has its own. */
  public boolean sized() {
    return this == ASIDE || this == THROUGH;
  }
}
