package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions of Python's own that the language has. */
enum StandardFunction {
  LEN("x", 1, 1),
  STR("x", 0, 1),
  INT("x", 0, 1),
  LIST("items", 0, 1),
  RANGE("start, stop, step", 1, 3),
  MIN("items", 1, Integer.MAX_VALUE),
  MAX("items", 1, Integer.MAX_VALUE),
  SUM("items", 1, 2),
  SORTED("items", 1, 1),
  ALL("items", 1, 1),
  ANY("items", 1, 1);

  /** An instruction names one by its index here. */
  static final List<StandardFunction> TABLE = List.of(values());

  @SuppressWarnings("ImmutableEnumChecker") // a record of strings and numbers
  private final Signature signature;

  StandardFunction(String parameters, int fewest, int most) {
    signature = new Signature(name().toLowerCase(Locale.ROOT), parameters, fewest, most);
  }

  static Optional<StandardFunction> named(String word) {
    return Stream.of(values()).filter(function -> function.word().equals(word)).findFirst();
  }

  String word() {
    return signature.name();
  }

  Signature signature() {
    return signature;
  }

  PyObject call(List<PyObject> arguments, Meter meter) {
    boolean none = arguments.isEmpty();
    return switch (this) {
      case LEN -> PyInt.of(arguments.get(0).length());
      case STR -> none ? new PyStr("") : arguments.get(0).str(meter);
      case INT -> none ? PyInt.of(0) : toInt(arguments.get(0), meter);
      case LIST -> new PyList(none ? List.of() : arguments.get(0).toList(meter));
      case RANGE -> range(arguments, meter);
      case MIN -> extreme(arguments, Comparison.LESS, meter);
      case MAX -> extreme(arguments, Comparison.GREATER, meter);
      case SUM -> sum(arguments, meter);
      case SORTED -> sorted(arguments.get(0), meter);
      case ALL -> seek(false, arguments.get(0), meter);
      case ANY -> seek(true, arguments.get(0), meter);
    };
  }

  private static PyObject toInt(PyObject value, Meter meter) {
    if (!(value instanceof PyStr text)) {
      return PyInt.of(value.integer());
    }
    meter.charge(text.length());
    PyInt number = PyInt.parse(text.value());
    if (number == null) {
      throw new PythonFault(tr("int cannot read {0} as a whole number.", Preview.brief(text)));
    }
    return number;
  }

  private static PyObject range(List<PyObject> arguments, Meter meter) {
    meter.charge(4);
    BigInteger first = arguments.get(0).integer();
    return arguments.size() == 1
        ? new PyRange(BigInteger.ZERO, first, BigInteger.ONE)
        : new PyRange(
            first,
            arguments.get(1).integer(),
            arguments.size() == 2 ? BigInteger.ONE : arguments.get(2).integer());
  }

  /** Of equal items, the first wins. */
  private PyObject extreme(List<PyObject> arguments, Comparison better, Meter meter) {
    PyIterator items =
        (arguments.size() == 1 ? arguments.get(0) : new PyTuple(arguments)).iterator();
    PyObject best = items.next();
    if (best == null) {
      throw new PythonFault(tr("{0} was given no items. Test for an empty list first.", word()));
    }
    for (PyObject item = items.next(); item != null; item = items.next()) {
      meter.charge(1);
      if (better.holds(item, best, meter)) {
        best = item;
      }
    }
    return best;
  }

  private static PyObject sum(List<PyObject> arguments, Meter meter) {
    PyIterator items = arguments.get(0).iterator();
    PyObject total = arguments.size() == 2 ? arguments.get(1) : PyInt.of(0);
    if (total instanceof PyStr) {
      throw new PythonFault(tr("sum does not join strings. Use + in a loop."));
    }
    for (PyObject item = items.next(); item != null; item = items.next()) {
      meter.charge(1);
      total = Operator.ADD.apply(total, item, meter);
    }
    return total;
  }

  private static PyObject sorted(PyObject iterable, Meter meter) {
    List<PyObject> items = iterable.toList(meter);
    items.sort(
        (left, right) -> {
          meter.charge(1);
          return left.order(right, meter);
        });
    return new PyList(items);
  }

  /** Gives {@code truth} at the first item that has it, and otherwise the opposite. */
  private static PyObject seek(boolean truth, PyObject iterable, Meter meter) {
    PyIterator items = iterable.iterator();
    for (PyObject item = items.next(); item != null; item = items.next()) {
      meter.charge(1);
      if (item.truthy() == truth) {
        return new PyBool(truth, item.reason());
      }
    }
    return PyBool.of(!truth);
  }
}
