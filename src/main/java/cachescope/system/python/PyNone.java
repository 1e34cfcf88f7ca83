package cachescope.system.python;

/** Python's {@code None}. */
final class PyNone extends PyObject {
  static final PyNone NONE = new PyNone();

  private PyNone() {}

  @Override
  String typeName() {
    return "None";
  }

  @Override
  void repr(Printer out) {
    out.append("None");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.number('n', 0);
  }

  @Override
  Datum toDatum(Border border) {
    return Datum.NONE;
  }

  @Override
  boolean isScalar() {
    return true;
  }

  @Override
  boolean truthy() {
    return false;
  }

  @Override
  void key(StringBuilder out, Meter meter) {
    out.append('n');
  }
}
