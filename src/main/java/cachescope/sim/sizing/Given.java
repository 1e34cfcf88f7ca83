package cachescope.sim.sizing;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import java.math.BigDecimal;

/** A figure that an estimate starts from. */
public enum Given implements Named {
  USERS(msg("daily users"), 0, 1_000_000_000_000L, "100M", ""),
  WRITES(msg("writes per user and day"), 0, 1_000_000, "0.1", ""),
  READS(msg("reads per user and day"), 0, 1_000_000, "100", ""),
  PEAK(msg("peak factor"), 1, 1_000, "3", "×x"),
  HITS(msg("percentage of reads that hit the cache"), 0, 100, "99", "%");

  private final String title;
  private final long least;
  private final long most;
  private final String example;
  private final String units;

  Given(String title, long least, long most, String example, String units) {
    this.title = title;
    this.least = least;
    this.most = most;
    this.example = example;
    this.units = units;
  }

  public String title() {
    return tr(title);
  }

  public String example() {
    return example;
  }

  /** Reads a value for this figure, which may end in its unit, as in {@code 99%}. */
  public BigDecimal parse(String typed) {
    String text = typed.strip();
    boolean hasUnit = !text.isEmpty() && units.indexOf(text.charAt(text.length() - 1)) >= 0;
    return Figures.parse(hasUnit ? text.substring(0, text.length() - 1) : text)
        .filter(value -> value.compareTo(BigDecimal.valueOf(least)) >= 0)
        .filter(value -> value.compareTo(BigDecimal.valueOf(most)) <= 0)
        .orElseThrow(
            () ->
                new InputException(
                    tr(
                        typed.contains(",")
                            ? msg(
                                "the {0} must be a number from {1} to {2}, not {3}. Write it like"
                                    + " {4}, with a point before any decimals.")
                            : msg(
                                "the {0} must be a number from {1} to {2}, not {3}. Write it like"
                                    + " {4}."),
                        title(),
                        least,
                        Figures.whole(most),
                        Choices.quote(typed),
                        example)));
  }
}
