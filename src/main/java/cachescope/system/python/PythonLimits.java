package cachescope.system.python;

/** The bounds that make a stranger's code harmless. */
public final class PythonLimits {
  /** Characters in one block of code. */
  public static final int SOURCE_LENGTH = 100_000;

  /** Characters in all the blocks that made a program. A replaced def is kept by earlier steps. */
  public static final int TOTAL_LENGTH = 500_000;

  /** Characters in a name. */
  public static final int NAME_LENGTH = 100;

  /** Defs in a program. */
  public static final int DEFINITIONS = 500;

  /** Variables in a def, with its parameters and those of its comprehensions. */
  public static final int VARIABLES = 200;

  /** Indented blocks inside one another. */
  public static final int BLOCK_DEPTH = 20;

  /** Brackets inside one another, and likewise the lists, tuples and dicts of a value. */
  public static final int NESTING = 50;

  /** Operators or calls applied one to the result of another, as in {@code a + b + c}. */
  public static final int EXPRESSION_DEPTH = 150;

  /** Calls of defs that have not yet returned. */
  public static final int CALL_DEPTH = 100;

  /**
   * Instructions in a run. Each item, and each 16 characters, that an instruction reads or makes
   * counts as one more, so this bounds a run's memory as well as its time.
   */
  public static final int INSTRUCTIONS = 250_000;

  /** The instructions that one call of the host counts for. */
  public static final int OPERATION_COST = 50;

  /** Decimal digits in an integer. */
  public static final int DIGITS = 100;

  /** Characters in a string. */
  public static final int STRING_LENGTH = 10_000;

  /** Items in a list, tuple or dict. */
  public static final int ITEMS = 10_000;

  /** Items, characters and digits, in all, of a value that is handed to the host. */
  public static final int VALUE_SIZE = 100_000;

  private PythonLimits() {}
}
