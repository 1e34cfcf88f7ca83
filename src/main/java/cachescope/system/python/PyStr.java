package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.List;

/** A string. Python counts, indexes and orders it by code point, not by Java's char. */
final class PyStr extends PyObject {
  private final String value;
  private final int length;

  PyStr(String value) {
    this.value = value;
    length = value.codePointCount(0, value.length());
    checkLength(length);
  }

  /** SQL can cut a character in two, and Java would join such halves where Python does not. */
  static PyStr fromOutside(String value) {
    for (int at = 0; at < value.length(); ) {
      int c = value.codePointAt(at);
      if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
        throw PythonFault.pastLimit(
            tr("this text holds half of a character. Do not cut a string within an emoji."));
      }
      at += Character.charCount(c);
    }
    return new PyStr(value);
  }

  static void checkLength(long length) {
    if (length > PythonLimits.STRING_LENGTH) {
      throw PythonFault.pastLimit(
          tr(
              "a string can have at most {0} characters.",
              Advice.grouped(PythonLimits.STRING_LENGTH)));
    }
  }

  static PyStr join(List<PyObject> parts, Meter meter) {
    Printer out = new Printer(meter);
    for (PyObject part : parts) {
      out.append(part.str(meter).value);
    }
    return out.finish();
  }

  String value() {
    return value;
  }

  PyStr repeat(int times, Meter meter) {
    checkLength((long) length * times);
    meter.chargeText((long) value.length() * times);
    return new PyStr(value.repeat(times));
  }

  /** Occurrences that do not overlap. */
  int count(PyObject wanted, Meter meter) {
    String part = sought(wanted, meter);
    if (part.isEmpty()) {
      return length + 1;
    }
    int count = 0;
    for (int at = value.indexOf(part); at >= 0; at = value.indexOf(part, at + part.length())) {
      meter.charge(1);
      count++;
    }
    return count;
  }

  private String sought(PyObject wanted, Meter meter) {
    if (!(wanted instanceof PyStr part)) {
      throw new PythonFault(
          tr("only a string can be looked for in a string, not {0}.", wanted.typeName())
              + hint(wanted));
    }
    // At worst, Java compares the whole part at every place.
    meter.chargeText(value.length() * (1L + part.value.length() / 4));
    return part.value;
  }

  @Override
  String typeName() {
    return "str";
  }

  @Override
  void repr(Printer out) {
    out.appendFormatted(Quoting.quote(value, '\''));
  }

  @Override
  PyStr str(Meter meter) {
    return this;
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.string(value);
  }

  @Override
  Datum toDatum(Border border) {
    border.count(length);
    return Datum.of(value);
  }

  @Override
  boolean isScalar() {
    return true;
  }

  @Override
  boolean equalTo(PyObject other, Meter meter) {
    if (!(other instanceof PyStr text) || length != text.length) {
      return false;
    }
    meter.chargeText(length);
    return value.equals(text.value);
  }

  @Override
  int order(PyObject other, Meter meter) {
    if (!(other instanceof PyStr text)) {
      return super.order(other, meter);
    }
    int shorter = Math.min(value.length(), text.value.length());
    meter.chargeText(shorter);
    for (int at = 0; at < shorter; at++) {
      if (value.charAt(at) != text.value.charAt(at)) {
        return Integer.compare(value.codePointAt(at), text.value.codePointAt(at));
      }
    }
    return Integer.compare(length, text.length);
  }

  @Override
  void key(StringBuilder out, Meter meter) {
    meter.chargeText(value.length());
    out.append('s').append(value.length()).append(' ').append(value);
  }

  @Override
  long length() {
    return length;
  }

  @Override
  PyIterator iterator() {
    return new PyIterator.OverText(this);
  }

  @Override
  PyObject item(PyObject index, Meter meter) {
    int at = position(index, length);
    if (length != value.length()) {
      meter.chargeText(at);
      at = value.offsetByCodePoints(0, at);
    }
    return new PyStr(Character.toString(value.codePointAt(at)));
  }

  @Override
  boolean contains(PyObject wanted, Meter meter) {
    return value.contains(sought(wanted, meter));
  }
}
