package cachescope.sim.sizing;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A kind of store, and a rule of thumb for what one machine of it serves. Not a measurement. */
public enum Store implements Named {
  SQL(msg("SQL database"), 1_000, msg("about 1,000 a second")),
  NOSQL(msg("NoSQL on disk"), 10_000, msg("about 10,000 a second")),
  MEMORY(msg("Memory store"), 100_000, msg("100,000 a second, up to 1M"));

  private final String title;
  private final int perSecond;
  private final String rule;

  Store(String title, int perSecond, String rule) {
    this.title = title;
    this.perSecond = perSecond;
    this.rule = rule;
  }

  public String title() {
    return tr(title);
  }

  /** The cautious end of the rule. */
  public int perSecond() {
    return perSecond;
  }

  public String rule() {
    return tr(rule);
  }

  /** How many machines this many requests a second need, with nothing to spare. */
  public long machines(BigDecimal load) {
    return load.divide(BigDecimal.valueOf(perSecond), 0, RoundingMode.CEILING).longValueExact();
  }
}
