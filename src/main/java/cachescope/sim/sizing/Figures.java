package cachescope.sim.sizing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type and read them. */
public final class Figures {
  private static final Pattern AMOUNT =
      Pattern.compile(
          "((?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[0-9][0-9_]{0,24})(?:\\.[0-9]{0,20})?"
              + "|\\.[0-9]{1,20})(e[-+]?[0-9]{1,2})? ?([kmb万亿]?)");
  private static final Map<String, Integer> ZEROS = Map.of("k", 3, "万", 4, "m", 6, "亿", 8, "b", 9);
  private static final MathContext THREE_DIGITS = new MathContext(3);

  private Figures() {}

  /** Reads {@code 0.1}, {@code 100,000}, {@code 1e8} or {@code 100M}, exactly. */
  public static Optional<BigDecimal> parse(String typed) {
    Matcher amount = AMOUNT.matcher(typed.strip().toLowerCase(Locale.ROOT));
    if (!amount.matches()) {
      return Optional.empty();
    }
    String digits = typed.strip().substring(0, amount.start(3)).replaceAll("[,_ ]", "");
    return Optional.of(
        new BigDecimal(digits).scaleByPowerOfTen(ZEROS.getOrDefault(amount.group(3), 0)));
  }

  /** Whether a value, rounded to as many decimals as a claim has, is what the claim says. */
  public static boolean roundsTo(BigDecimal value, BigDecimal claim) {
    return value.setScale(Math.max(0, claim.scale()), RoundingMode.HALF_UP).compareTo(claim) == 0;
  }

  public static String whole(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String count(long number, String noun) {
    return whole(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** With every digit. */
  public static String exact(BigDecimal number) {
    int decimals = Math.max(0, number.stripTrailingZeros().scale());
    return String.format(Locale.ROOT, "%,." + decimals + "f", number);
  }

  /** To a whole number, or to three digits if it is under 100. */
  public static String rounded(BigDecimal number) {
    boolean small = number.compareTo(BigDecimal.valueOf(100)) < 0;
    return exact(small ? number.round(THREE_DIGITS) : number.setScale(0, RoundingMode.HALF_UP));
  }

  /** A share from 0 to 1, to a tenth of a percent. Only none is 0%, and only all is 100%. */
  public static String percent(double share) {
    if (share > 0 && share < 0.0005) {
      return "<0.1%";
    }
    if (share < 1 && share >= 0.9995) {
      return ">99.9%";
    }
    return String.format(Locale.ROOT, "%.1f%%", 100 * share).replace(".0%", "%");
  }

  public static String times(double factor) {
    return String.format(Locale.ROOT, "%.2f×", factor);
  }
}
