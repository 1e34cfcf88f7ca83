package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

/** Counts a run's work. Whatever takes time or memory is charged here before it is done. */
final class Meter {
  private static final int CHARACTERS_PER_UNIT = 16;

  private final long budget;
  private long spent;
  private int depth;
  private long changes;

  Meter(long budget) {
    this.budget = budget;
  }

  void charge(long units) {
    spent += units;
    if (spent > budget) {
      throw PythonFault.pastLimit(
          tr(
              "the code did not end within {0} instructions. Look for a loop that never ends, or"
                  + " use smaller values.",
              Advice.grouped(budget)));
    }
  }

  void chargeText(long characters) {
    charge(characters / CHARACTERS_PER_UNIT);
  }

  /** For a sequence or dict that is about to have this many items. */
  static void checkItems(long count) {
    if (count > PythonLimits.ITEMS) {
      throw PythonFault.pastLimit(
          tr(
              "a list, tuple or dict can have at most {0} items.",
              Advice.grouped(PythonLimits.ITEMS)));
    }
  }

  /** Goes one level into a value. A fault ends the run, so it need not be undone then. */
  void descend() {
    charge(1);
    if (++depth > PythonLimits.NESTING) {
      throw PythonFault.pastLimit(
          tr("this value contains itself, or is nested more than {0} deep.", PythonLimits.NESTING));
    }
  }

  void ascend() {
    depth--;
  }

  /** Notes that a list or dict was changed in place. */
  void noteChange() {
    changes++;
  }

  long changes() {
    return changes;
  }

  long spent() {
    return spent;
  }
}
