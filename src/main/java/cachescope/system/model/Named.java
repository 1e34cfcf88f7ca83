package cachescope.system.model;

import java.util.Locale;

/** An enum constant that users type: {@code ONE_ROW} is {@code one-row}. */
public interface Named {
  String name();

  default String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
