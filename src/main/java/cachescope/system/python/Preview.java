package cachescope.system.python;

/** Copies values to be shown. It never faults, and costs the run nothing. */
final class Preview {
  private static final Datum TOO_LARGE = Datum.of("…");
  private static final int LONGEST_BRIEF = 60;
  private static final int EFFORT_FOR_ONE = 2 * PythonLimits.ITEMS;

  private long effortLeft = 5L * EFFORT_FOR_ONE;

  /** A {@code repr()} that is short enough for a message. */
  static String brief(PyObject value) {
    String repr = new Preview().of(value).repr();
    return repr.codePointCount(0, repr.length()) <= LONGEST_BRIEF
        ? repr
        : repr.substring(0, repr.offsetByCodePoints(0, LONGEST_BRIEF)) + "…";
  }

  Datum of(PyObject value) {
    // Once the large values have used up the effort, there is still enough for small ones.
    Meter meter = new Meter(Math.max(20, Math.min(EFFORT_FOR_ONE, effortLeft)));
    try {
      return Border.copyToShow(value, meter);
    } catch (PythonFault tooLarge) {
      return TOO_LARGE;
    } finally {
      effortLeft -= meter.spent();
    }
  }
}
