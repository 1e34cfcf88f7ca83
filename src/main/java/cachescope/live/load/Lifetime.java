package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import java.time.Duration;
import java.util.random.RandomGenerator;

/**
 * The time to live of an entry that is stored with none of its own.
 *
 * @param seconds zero is for ever
 * @param spreadPercent each entry lives longer or shorter by a random share of up to this
 */
public record Lifetime(double seconds, double spreadPercent) {
  public static final Lifetime FOR_EVER = new Lifetime(0, 0);

  public Lifetime {
    Bounds.require("the time to live in seconds", seconds, 0, 3_600);
    Bounds.require("the spread in percent", spreadPercent, 0, 100);
  }

  public boolean ends() {
    return seconds > 0;
  }

  public String phrase() {
    if (!ends()) {
      return tr("no expiry");
    }
    return spreadPercent == 0
        ? tr("TTL {0} s", Knobs.plain(seconds))
        : tr("TTL {0} s ± {1}%", Knobs.plain(seconds), Knobs.plain(spreadPercent));
  }

  /** For one entry. As in memcached, zero is no expiry. */
  Duration draw(RandomGenerator random) {
    double factor = 1 + spreadPercent / 100 * random.nextDouble(-1, 1);
    return ends()
        ? Duration.ofNanos(Math.max(1, Math.round(seconds * factor * 1e9)))
        : Duration.ZERO;
  }
}
