package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** The arithmetic operators, on integers, strings, lists and tuples. */
enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("//"),
  MODULO("%");

  /** An instruction names one by its index here. */
  static final List<Operator> TABLE = List.of(values());

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  String symbol() {
    return symbol;
  }

  PyObject apply(PyObject left, PyObject right, Meter meter) {
    if (left instanceof PyInt a && right instanceof PyInt b) {
      meter.charge((a.value().bitLength() + b.value().bitLength()) / Long.SIZE);
      return PyInt.of(onIntegers(a.value(), b.value()));
    }
    if (this == ADD && left instanceof PyStr && right instanceof PyStr) {
      return PyStr.join(List.of(left, right), meter);
    }
    if (this == ADD
        && left instanceof PySequence a
        && right instanceof PySequence b
        && a.shape() == b.shape()) {
      return a.concat(b, meter);
    }
    if (this == MULTIPLY && (left instanceof PyInt || right instanceof PyInt)) {
      PyObject repeated = left instanceof PyInt ? right : left;
      PyObject times = left instanceof PyInt ? left : right;
      if (repeated instanceof PyStr text) {
        return text.repeat(repeats(times), meter);
      }
      if (repeated instanceof PySequence sequence) {
        return sequence.repeat(repeats(times), meter);
      }
    }
    if (this == MODULO && left instanceof PyStr) {
      throw PythonFault.pastLimit(Advice.noPercentFormat());
    }
    if (this == SUBTRACT
        && Stream.of(left, right)
            .anyMatch(side -> side instanceof PyView view && view.isSetLike())) {
      throw PyView.noSets();
    }
    throw new PythonFault(
        tr("Python cannot work out {0} {1} {2}.", left.typeName(), symbol, right.typeName())
            + hint(left, right));
  }

  /** As {@code +=} and {@code *=} do, which change a list itself and not only the variable. */
  PyObject applyInPlace(PyObject left, PyObject right, Meter meter) {
    if (!(left instanceof PyList list) || (this != ADD && this != MULTIPLY)) {
      return apply(left, right, meter);
    }
    meter.noteChange();
    if (this == ADD) {
      right.toList(meter).forEach(list::add);
    } else {
      PySequence repeated = list.repeat(repeats(right), meter);
      list.items.clear();
      list.items.addAll(repeated.items);
    }
    return list;
  }

  private String hint(PyObject left, PyObject right) {
    boolean mixed =
        (left instanceof PyStr && right instanceof PyInt)
            || (left instanceof PyInt && right instanceof PyStr);
    return mixed ? " " + tr("Convert one side with int(…) or str(…).") : left.hint(right);
  }

  private BigInteger onIntegers(BigInteger a, BigInteger b) {
    return switch (this) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> floorDivide(a, b);
      case MODULO -> a.subtract(floorDivide(a, b).multiply(b));
    };
  }

  /** Python rounds down, where Java rounds towards zero. */
  static BigInteger floorDivide(BigInteger a, BigInteger b) {
    if (b.signum() == 0) {
      throw new PythonFault(tr("this divides by zero."));
    }
    BigInteger[] result = a.divideAndRemainder(b);
    return result[1].signum() * b.signum() < 0 ? result[0].subtract(BigInteger.ONE) : result[0];
  }

  private static int repeats(PyObject times) {
    BigInteger count = times.integer();
    if (count.bitLength() >= Long.SIZE) {
      throw tooLargeForASize();
    }
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, count.longValue()));
  }

  static PythonFault tooLargeForASize() {
    return new PythonFault(tr("this number is too large to be a length."));
  }
}
