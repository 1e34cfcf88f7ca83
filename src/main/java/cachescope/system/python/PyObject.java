package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value inside the interpreter. Each type overrides what Python lets it do, and the rest fault.
 * Java's {@code equals} is identity; Python's is {@link #equalTo}.
 */
abstract sealed class PyObject
    permits PyNone, PyInt, PyStr, PySequence, PyDict, PyRange, PyView, PyIterator {
  abstract String typeName();

  /** Appends Python's {@code repr()}. */
  abstract void repr(Printer out);

  /** Writes all that the future depends on. */
  abstract void describe(Snapshot snapshot);

  Datum toDatum(Border border) {
    return border.copyAsList(this);
  }

  /** Whether it is None, a bool, an integer or a string: a value with no parts or identity. */
  boolean isScalar() {
    return false;
  }

  boolean truthy() {
    return length() > 0;
  }

  /** In a rule, what made this True or False. */
  Witness.@Nullable Reason reason() {
    return null;
  }

  boolean equalTo(PyObject other, Meter meter) {
    return this == other;
  }

  /** Negative, zero or positive, for {@code <} and the like. */
  int order(PyObject other, Meter meter) {
    throw new PythonFault(
        tr("{0} and {1} cannot be compared for order.", typeName(), other.typeName())
            + hint(other));
  }

  /** Appends a text that two values share just when they are the same key of a dict. */
  void key(StringBuilder out, Meter meter) {
    throw new PythonFault(
        tr(
            "a {0} cannot be a key of a dict. Use a string, a number or a tuple of them.",
            typeName()));
  }

  BigInteger integer() {
    throw new PythonFault(tr("a whole number is needed here, not {0}.", typeName()) + hint(this));
  }

  long length() {
    throw new PythonFault(tr("{0} has no length.", typeName()) + hint(this));
  }

  PyIterator iterator() {
    throw new PythonFault(tr("{0} has no items to go through.", typeName()) + hint(this));
  }

  PyObject item(PyObject index, Meter meter) {
    throw new PythonFault(tr("{0} cannot be indexed with [ ].", typeName()) + hint(this));
  }

  void setItem(PyObject index, PyObject value, Meter meter) {
    throw new PythonFault(
        tr("an item of {0} cannot be assigned to. Only lists and dicts can be changed.", typeName())
            + hint(this));
  }

  boolean contains(PyObject wanted, Meter meter) {
    PyIterator items = iterator();
    for (PyObject item = items.next(); item != null; item = items.next()) {
      meter.charge(1);
      if (item.equalTo(wanted, meter)) {
        return true;
      }
    }
    return false;
  }

  PyStr str(Meter meter) {
    Printer out = new Printer(meter);
    repr(out);
    return out.finish();
  }

  final List<PyObject> toList(Meter meter) {
    List<PyObject> list = new ArrayList<>();
    PyIterator items = iterator();
    for (PyObject item = items.next(); item != null; item = items.next()) {
      meter.charge(1);
      Meter.checkItems(list.size() + 1L);
      list.add(item);
    }
    return list;
  }

  /** Where an index falls in a sequence of this length. A negative one counts from the end. */
  final int position(PyObject index, int length) {
    BigInteger written = index.integer();
    long position =
        written.bitLength() >= Integer.SIZE
            ? -1
            : written.intValue() + (written.signum() < 0 ? (long) length : 0);
    if (position < 0 || position >= length) {
      throw outOfRange(written, length);
    }
    return (int) position;
  }

  final PythonFault outOfRange(BigInteger index, Number length) {
    return new PythonFault(
        tr("index {0} is outside this {1}, whose length is {2}.", index, typeName(), length));
  }

  /** The usual cause of a fault is a miss that the code did not expect. */
  final String hint(PyObject other) {
    return this instanceof PyNone || other instanceof PyNone
        ? " " + tr("A miss gives None: test for it with \"is None\" first.")
        : "";
  }
}
