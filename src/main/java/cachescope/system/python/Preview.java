package cachescope.system.python;

/** Copies values to be shown. It never faults, and costs the run nothing. */
final class Preview {
  private static final Datum TOO_LARGE = Datum.of("…");
  private static final int EFFORT_FOR_ONE = 2 * PythonLimits.ITEMS;

  private long effortLeft = 5L * EFFORT_FOR_ONE;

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
