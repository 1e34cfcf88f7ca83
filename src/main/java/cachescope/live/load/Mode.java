package cachescope.live.load;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;

/** What stands between the service and the database. */
public enum Mode implements Named {
  NONE(msg("no cache"), msg("No cache")),
  ASIDE(msg("cache-aside"), msg("Cache-aside on Caffeine")),
  THROUGH(msg("cache-through"), msg("Cache-through on Caffeine")),
  MEMCACHED("memcached", msg("Cache-aside on memcached"));

  private final String brief;
  private final String title;

  Mode(String brief, String title) {
    this.brief = brief;
    this.title = title;
  }

  public String brief() {
    return tr(brief);
  }

  public String title() {
    return tr(title);
  }

  /** Whether the cache's size is ours to set. A memcached server has its own. */
  public boolean sized() {
    return this == ASIDE || this == THROUGH;
  }

  /** Whether a strategy or a lesson's own code decides what goes into the cache. */
  public boolean programmable() {
    return this == ASIDE || this == MEMCACHED;
  }
}
