package cachescope.system.cache;

import java.time.Duration;
import java.time.Instant;

/** When an entry stops being served. */
public final class Expiry {
  public static final Instant NEVER = Instant.MAX;

  /** Thirty days. memcached reads any larger expiry as a Unix time. */
  public static final long LONGEST_RELATIVE_SECONDS = 2_592_000;

  private Expiry() {}

  /** Reads memcached's EXPTIME: 0 is never, and a negative number is at once. */
  public static Instant fromExptime(long exptime, Instant now) {
    if (exptime == 0) {
      return NEVER;
    }
    if (exptime < 0) {
      return now;
    }
    return exptime > LONGEST_RELATIVE_SECONDS
        ? Instant.ofEpochSecond(Math.min(exptime, NEVER.getEpochSecond()))
        : now.plusSeconds(exptime);
  }

  /** The end of a time to live, where zero means none. */
  public static Instant after(Duration ttl, Instant now) {
    return ttl.isZero() ? NEVER : now.plus(ttl);
  }
}
