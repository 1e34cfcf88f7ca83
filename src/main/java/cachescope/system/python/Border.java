package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Copies values between the interpreter, where lists are shared and changed, and the host. */
final class Border {
  private final Meter meter;
  private final boolean showing;
  private long size;

  private Border(Meter meter, boolean showing) {
    this.meter = meter;
    this.showing = showing;
  }

  static Datum copyOut(PyObject value, Meter meter) {
    return value.toDatum(new Border(meter, false));
  }

  /** The same, but a range or a dict's view becomes a list. */
  static Datum copyToShow(PyObject value, Meter meter) {
    return value.toDatum(new Border(meter, true));
  }

  static PyObject copyIn(Datum datum, Meter meter) {
    meter.charge(1);
    if (datum instanceof Datum.Str text) {
      meter.chargeText(text.value().length());
      return PyStr.fromOutside(text.value());
    } else if (datum instanceof Datum.Int number) {
      return PyInt.of(number.value());
    } else if (datum instanceof Datum.None) {
      return PyNone.NONE;
    } else if (datum instanceof Datum.Bool truth) {
      return PyBool.of(truth.value());
    } else if (datum instanceof Datum.ListOf list) {
      return copyIn(Shape.LIST, list.items(), meter);
    } else if (datum instanceof Datum.Tuple tuple) {
      return copyIn(Shape.TUPLE, tuple.items(), meter);
    } else if (datum instanceof Datum.Dict dict) {
      return copyIn(
          Shape.DICT,
          dict.entries().stream()
              .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
              .toList(),
          meter);
    }
    throw new IllegalArgumentException("Code cannot hold " + datum);
  }

  private static PyObject copyIn(Shape shape, List<Datum> items, Meter meter) {
    meter.descend();
    List<PyObject> copies = new ArrayList<>(items.size());
    for (Datum item : items) {
      copies.add(copyIn(item, meter));
    }
    meter.ascend();
    return shape.build(copies, meter);
  }

  /** Counts characters or digits towards the size of the value being copied out. */
  void count(int characters) {
    meter.chargeText(characters);
    size += characters;
    if (size > PythonLimits.VALUE_SIZE) {
      throw PythonFault.pastLimit(Advice.valueTooLarge());
    }
  }

  List<Datum> copyAll(List<PyObject> items) {
    meter.descend();
    meter.charge(items.size());
    count(items.size());
    List<Datum> copies = new ArrayList<>(items.size());
    for (PyObject item : items) {
      copies.add(item.toDatum(this));
    }
    meter.ascend();
    return copies;
  }

  /** For a value that has no {@link Datum} of its own kind. */
  Datum copyAsList(PyObject value) {
    if (!showing) {
      throw PythonFault.pastLimit(
          tr("a {0} cannot be stored, sent or returned. Put list(…) around it.", value.typeName()));
    }
    return new Datum.ListOf(copyAll(value.toList(meter)));
  }
}
