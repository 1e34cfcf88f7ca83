package cachescope.system.python;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** True or False, which in Python are also the integers 1 and 0. */
final class PyBool extends PyInt {
  private static final PyBool TRUE = new PyBool(true, null);
  private static final PyBool FALSE = new PyBool(false, null);

  private final Witness.@Nullable Reason reason;

  PyBool(boolean value, Witness.@Nullable Reason reason) {
    super(value ? BigInteger.ONE : BigInteger.ZERO);
    this.reason = reason;
  }

  static PyBool of(boolean value) {
    return value ? TRUE : FALSE;
  }

  @Override
  String typeName() {
    return "bool";
  }

  @Override
  void repr(Printer out) {
    out.append(truthy() ? "True" : "False");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.number('b', truthy() ? 1 : 0);
  }

  @Override
  Datum toDatum(Border border) {
    return Datum.of(truthy());
  }

  @Override
  Witness.@Nullable Reason reason() {
    return reason;
  }
}
