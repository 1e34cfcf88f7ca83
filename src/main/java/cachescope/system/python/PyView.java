package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Locale;

/** What a dict's {@code keys}, {@code values} and {@code items} give. It follows the dict. */
final class PyView extends PyObject {
  /** The part of each entry that is seen. */
  enum Part {
    KEYS,
    VALUES,
    ITEMS
  }

  private final PyDict dict;
  private final Part part;

  PyView(PyDict dict, Part part) {
    this.dict = dict;
    this.part = part;
  }

  PyObject at(int index) {
    return switch (part) {
      case KEYS -> dict.keyAt(index);
      case VALUES -> dict.valueAt(index);
      case ITEMS -> new PyTuple(List.of(dict.keyAt(index), dict.valueAt(index)));
    };
  }

  /** Python treats keys and items as sets. Of that, only {@code ==} and {@code in} are here. */
  boolean isSetLike() {
    return part != Part.VALUES;
  }

  static PythonFault noSets() {
    return PythonFault.pastLimit(
        tr(
            "a dict's keys, values and items cannot be used as a set or a key here. Put list(…)"
                + " around them."));
  }

  @Override
  String typeName() {
    return "dict_" + part.name().toLowerCase(Locale.ROOT);
  }

  @Override
  void repr(Printer out) {
    out.appendAll(typeName() + "([", toList(out.meter()), false, "])");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.string(part.name());
    snapshot.value(dict);
  }

  @Override
  boolean equalTo(PyObject other, Meter meter) {
    if (this == other
        || !(other instanceof PyView view)
        || !isSetLike()
        || !view.isSetLike()
        || length() != view.length()) {
      return this == other;
    }
    meter.descend();
    boolean equal = true;
    for (int i = 0; equal && i < length(); i++) {
      equal = view.contains(at(i), meter);
    }
    meter.ascend();
    return equal;
  }

  @Override
  int order(PyObject other, Meter meter) {
    if (isSetLike() && other instanceof PyView view && view.isSetLike()) {
      throw noSets();
    }
    return super.order(other, meter);
  }

  @Override
  void key(StringBuilder out, Meter meter) {
    if (!isSetLike()) {
      throw noSets();
    }
    super.key(out, meter);
  }

  @Override
  long length() {
    return dict.length();
  }

  @Override
  PyIterator iterator() {
    return new PyIterator.OverDict(this);
  }

  @Override
  boolean contains(PyObject wanted, Meter meter) {
    return switch (part) {
      case KEYS -> dict.contains(wanted, meter);
      case VALUES -> super.contains(wanted, meter);
      case ITEMS -> {
        if (!(wanted instanceof PyTuple pair) || pair.length() != 2) {
          yield false;
        }
        PyObject value = dict.get(pair.items.get(0), meter);
        yield value != null && value.equalTo(pair.items.get(1), meter);
      }
    };
  }
}
