package cachescope.system.python;

import java.util.ArrayList;
import java.util.List;

/** What lists and tuples have in common. */
abstract sealed class PySequence extends PyObject permits PyList, PyTuple {
  final List<PyObject> items;

  PySequence(List<PyObject> items) {
    Meter.checkItems(items.size());
    this.items = new ArrayList<>(items);
  }

  abstract Shape shape();

  final PyObject concat(PySequence other, Meter meter) {
    List<PyObject> joined = new ArrayList<>(items);
    joined.addAll(other.items);
    return shape().build(joined, meter);
  }

  final PySequence repeat(int times, Meter meter) {
    long size = (long) items.size() * times;
    Meter.checkItems(size);
    List<PyObject> repeated = new ArrayList<>();
    while (repeated.size() < size) {
      repeated.add(items.get(repeated.size() % items.size()));
    }
    return (PySequence) shape().build(repeated, meter);
  }

  @Override
  final boolean equalTo(PyObject other, Meter meter) {
    return this == other
        || (other instanceof PySequence sequence
            && shape() == sequence.shape()
            && items.size() == sequence.items.size()
            && firstDifference(sequence, meter) == items.size());
  }

  @Override
  final int order(PyObject other, Meter meter) {
    if (!(other instanceof PySequence sequence) || shape() != sequence.shape()) {
      return super.order(other, meter);
    }
    int at = firstDifference(sequence, meter);
    if (at == items.size() || at == sequence.items.size()) {
      return Integer.compare(items.size(), sequence.items.size());
    }
    meter.descend();
    int order = items.get(at).order(sequence.items.get(at), meter);
    meter.ascend();
    return order;
  }

  private int firstDifference(PySequence other, Meter meter) {
    meter.descend();
    int shorter = Math.min(items.size(), other.items.size());
    int at = 0;
    while (at < shorter && items.get(at).equalTo(other.items.get(at), meter)) {
      meter.charge(1);
      at++;
    }
    meter.ascend();
    return at;
  }

  @Override
  final long length() {
    return items.size();
  }

  @Override
  final PyIterator iterator() {
    return new PyIterator.OverSequence(this);
  }

  @Override
  final PyObject item(PyObject index, Meter meter) {
    return items.get(position(index, items.size()));
  }
}
