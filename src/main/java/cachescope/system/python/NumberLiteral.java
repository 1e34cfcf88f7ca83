package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.regex.Pattern;

/** Reads a number token. The language has only whole numbers, written in decimal. */
final class NumberLiteral {
  private static final Pattern FRACTION =
      Pattern.compile("[0-9_]*+\\.[0-9_]*+|[0-9_.]++[eE][0-9]*+");
  private static final Pattern DECIMAL = Pattern.compile("[0_]++|[1-9][0-9_]*+");

  private NumberLiteral() {}

  /** Throws a fault, which the parser turns into a refusal at the token. */
  static PyInt valueOf(String text) {
    if (FRACTION.matcher(text).matches()) {
      throw new PythonFault(tr("there are no fractions here. Use whole numbers, such as cents."));
    }
    PyInt number = DECIMAL.matcher(text).matches() ? PyInt.parse(text) : null;
    if (number == null) {
      throw new PythonFault(
          tr(
              "{0} is not a number. Write plain digits, with no leading zero.",
              Choices.quote(text)));
    }
    return number;
  }
}
