package cachescope.export;

import java.math.BigDecimal;
import java.util.StringJoiner;

/** Numbers as SVG and PDF read them: a point in every locale, and no exponent. */
final class Decimals {
  private Decimals() {}

  /** To three places, with spaces between them. */
  static String of(double... numbers) {
    StringJoiner text = new StringJoiner(" ");
    for (double number : numbers) {
      text.add(
          BigDecimal.valueOf(Math.round(number * 1000), 3).stripTrailingZeros().toPlainString());
    }
    return text.toString();
  }
}
