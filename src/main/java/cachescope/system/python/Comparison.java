package cachescope.system.python;

import java.util.List;

/** The operators that give True or False. */
enum Comparison {
  EQUAL("=="),
  NOT_EQUAL("!="),
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">="),
  IN("in"),
  NOT_IN("not in"),
  IS("is"),
  IS_NOT("is not");

  /** An instruction names one by its index here. */
  static final List<Comparison> TABLE = List.of(values());

  private final String symbol;

  Comparison(String symbol) {
    this.symbol = symbol;
  }

  String symbol() {
    return symbol;
  }

  boolean holds(PyObject left, PyObject right, Meter meter) {
    return switch (this) {
      case EQUAL -> left.equalTo(right, meter);
      case NOT_EQUAL -> !left.equalTo(right, meter);
      case LESS -> left.order(right, meter) < 0;
      case AT_MOST -> left.order(right, meter) <= 0;
      case GREATER -> left.order(right, meter) > 0;
      case AT_LEAST -> left.order(right, meter) >= 0;
      case IN -> right.contains(left, meter);
      case NOT_IN -> !right.contains(left, meter);
      // The right side is None, True or False, and Python has only one of each.
      case IS -> left.typeName().equals(right.typeName()) && left.equalTo(right, meter);
      case IS_NOT -> !IS.holds(left, right, meter);
    };
  }
}
