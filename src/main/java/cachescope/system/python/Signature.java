package cachescope.system.python;

/** How one of Python's own functions or methods is called, and with how many arguments. */
record Signature(String name, String parameters, int fewest, int most) {
  boolean takes(int count) {
    return count >= fewest && count <= most;
  }

  /** Such as {@code get(key, default)}. */
  String text() {
    return name + "(" + parameters + ")";
  }
}
