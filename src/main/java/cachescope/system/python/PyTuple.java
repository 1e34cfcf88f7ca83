package cachescope.system.python;

import java.util.List;

/** A tuple. */
final class PyTuple extends PySequence {
  PyTuple(List<PyObject> items) {
    super(items);
  }

  @Override
  Shape shape() {
    return Shape.TUPLE;
  }

  @Override
  String typeName() {
    return "tuple";
  }

  @Override
  void repr(Printer out) {
    out.appendAll("(", items, false, items.size() == 1 ? ",)" : ")");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.values('(', items);
  }

  @Override
  Datum toDatum(Border border) {
    return new Datum.Tuple(border.copyAll(items));
  }

  @Override
  void key(StringBuilder out, Meter meter) {
    meter.descend();
    meter.charge(items.size());
    out.append('(');
    items.forEach(item -> item.key(out, meter));
    out.append(')');
    meter.ascend();
  }
}
