package cachescope.system.python;

import java.util.List;

/** The containers that can be written out in code. */
enum Shape {
  LIST,
  TUPLE,
  DICT;

  /** An instruction names one by its index here. */
  static final List<Shape> TABLE = List.of(values());

  /** A dict's items are its keys and values in turn. */
  PyObject build(List<PyObject> items, Meter meter) {
    meter.charge(items.size());
    return switch (this) {
      case LIST -> new PyList(items);
      case TUPLE -> new PyTuple(items);
      case DICT -> new PyDict(items, meter);
    };
  }
}
