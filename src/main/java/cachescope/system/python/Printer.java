package cachescope.system.python;

import java.util.List;

/** Builds a string, and stops as soon as it is too long. */
final class Printer {
  private final Meter meter;
  private final StringBuilder text = new StringBuilder();

  Printer(Meter meter) {
    this.meter = meter;
  }

  void append(String more) {
    meter.charge(1);
    meter.chargeText(more.length());
    // A character may take two of Java's chars. The exact count is checked at the end.
    PyStr.checkLength((text.length() + more.length()) / 2);
    text.append(more);
  }

  /** For text that was slow to work out, such as digits or escapes. */
  void appendFormatted(String more) {
    meter.charge(more.length() / 2);
    append(more);
  }

  /** The items with commas between them. A dict's are its keys and values in turn. */
  void appendAll(String open, List<PyObject> items, boolean pairs, String close) {
    meter.descend();
    append(open);
    for (int i = 0; i < items.size(); i++) {
      if (i > 0) {
        append(pairs && i % 2 == 1 ? ": " : ", ");
      }
      items.get(i).repr(this);
    }
    append(close);
    meter.ascend();
  }

  Meter meter() {
    return meter;
  }

  PyStr finish() {
    return new PyStr(text.toString());
  }
}
