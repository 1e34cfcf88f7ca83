package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A dict, in the order of insertion. The language has no way to remove a key. */
final class PyDict extends PyObject {
  /** Keys and values in turn. */
  private final List<PyObject> items = new ArrayList<>();

  /**
   * Where each value is. Strings keep a Java map quick even if their hashes are made to collide.
   */
  private final Map<String, Integer> positions = new HashMap<>();

  PyDict(List<PyObject> keysAndValues, Meter meter) {
    for (int i = 0; i < keysAndValues.size(); i += 2) {
      put(keysAndValues.get(i), keysAndValues.get(i + 1), meter);
    }
  }

  PyObject keyAt(int index) {
    return items.get(2 * index);
  }

  PyObject valueAt(int index) {
    return items.get(2 * index + 1);
  }

  @Nullable PyObject get(PyObject key, Meter meter) {
    Integer position = positions.get(textOf(key, meter));
    return position == null ? null : items.get(position);
  }

  private void put(PyObject key, PyObject value, Meter meter) {
    Integer position = positions.putIfAbsent(textOf(key, meter), items.size() + 1);
    if (position == null) {
      Meter.checkItems(positions.size());
      items.add(key);
      items.add(value);
    } else {
      items.set(position, value);
    }
  }

  private static String textOf(PyObject key, Meter meter) {
    meter.charge(2);
    StringBuilder text = new StringBuilder();
    key.key(text, meter);
    return text.toString();
  }

  @Override
  String typeName() {
    return "dict";
  }

  @Override
  void repr(Printer out) {
    out.appendAll("{", items, true, "}");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.values('{', items);
  }

  @Override
  Datum toDatum(Border border) {
    List<Datum> copies = border.copyAll(items);
    return new Datum.Dict(
        IntStream.range(0, positions.size())
            .mapToObj(i -> Map.entry(copies.get(2 * i), copies.get(2 * i + 1)))
            .toList());
  }

  @Override
  boolean equalTo(PyObject other, Meter meter) {
    if (this == other || !(other instanceof PyDict dict) || length() != dict.length()) {
      return this == other;
    }
    meter.descend();
    boolean equal = true;
    for (int i = 0; equal && i < positions.size(); i++) {
      PyObject theirs = dict.get(keyAt(i), meter);
      equal = theirs != null && valueAt(i).equalTo(theirs, meter);
    }
    meter.ascend();
    return equal;
  }

  @Override
  long length() {
    return positions.size();
  }

  @Override
  PyIterator iterator() {
    return new PyView(this, PyView.Part.KEYS).iterator();
  }

  @Override
  PyObject item(PyObject index, Meter meter) {
    PyObject value = get(index, meter);
    if (value == null) {
      throw new PythonFault(
          tr("the dict has no key {0}. Test with \"in\" first, or use get.", Preview.brief(index)));
    }
    return value;
  }

  @Override
  void setItem(PyObject index, PyObject value, Meter meter) {
    meter.noteChange();
    put(index, value, meter);
  }

  @Override
  boolean contains(PyObject wanted, Meter meter) {
    return get(wanted, meter) != null;
  }
}
