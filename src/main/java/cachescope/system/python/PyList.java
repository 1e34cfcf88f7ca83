package cachescope.system.python;

import java.util.List;

/** A list. Several variables may hold the same one, and each sees its changes. */
final class PyList extends PySequence {
  PyList(List<PyObject> items) {
    super(items);
  }

  void add(PyObject item) {
    Meter.checkItems(items.size() + 1L);
    items.add(item);
  }

  @Override
  Shape shape() {
    return Shape.LIST;
  }

  @Override
  String typeName() {
    return "list";
  }

  @Override
  void repr(Printer out) {
    out.appendAll("[", items, false, "]");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.values('[', items);
  }

  @Override
  Datum toDatum(Border border) {
    return new Datum.ListOf(border.copyAll(items));
  }

  @Override
  void setItem(PyObject index, PyObject value, Meter meter) {
    meter.noteChange();
    items.set(position(index, items.size()), value);
  }
}
