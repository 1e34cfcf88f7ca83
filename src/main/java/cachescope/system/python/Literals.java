package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.regex.Pattern;

/** Reads values that are written out in full, such as {@code [1, 'a', None]}. */
public final class Literals {
  /** Room for the longest {@code repr()} of a value within the limits. */
  private static final int LONGEST = 12 * PythonLimits.VALUE_SIZE;

  private static final Pattern SMALL_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
  private static final Pattern PLAIN_STRING = Pattern.compile("'[\\w :-]{0,100}'");

  private Literals() {}

  /** The inverse of {@link Datum#repr}. Throws a {@link Refusal} for any other text. */
  public static Datum parse(String repr) {
    // A search reads such values from the cache by the million.
    if (SMALL_NUMBER.matcher(repr).matches()) {
      return Datum.of(Long.parseLong(repr));
    }
    if (PLAIN_STRING.matcher(repr).matches()) {
      return Datum.of(repr.substring(1, repr.length() - 1));
    }
    Source source = Source.ofLine(repr, LONGEST);
    return valueOf(ExpressionParser.parseAll(source), source);
  }

  static Datum valueOf(Expr literal, Source source) {
    Meter meter = new Meter(Long.MAX_VALUE);
    try {
      return Border.copyOut(build(literal, source, meter), meter);
    } catch (PythonFault fault) {
      throw source.refusal(literal.start(), fault.getMessage());
    }
  }

  static boolean isLiteral(Expr expr) {
    return expr instanceof Expr.Constant
        || (expr instanceof Expr.Display display
            && display.items().stream().allMatch(Literals::isLiteral));
  }

  private static PyObject build(Expr expr, Source source, Meter meter) {
    if (expr instanceof Expr.Constant constant) {
      return constant.value();
    }
    if (expr instanceof Expr.Display display) {
      return display
          .shape()
          .build(display.items().stream().map(item -> build(item, source, meter)).toList(), meter);
    }
    throw source.refusal(
        expr.start(),
        tr(
            "{0} is not a plain value. Write a number, a string in quotes, True, False, None, or a"
                + " list, tuple or dict of them.",
            Choices.quote(source.excerpt(expr))));
  }
}
