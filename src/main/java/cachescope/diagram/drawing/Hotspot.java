package cachescope.diagram.drawing;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A part of a drawing that offers commands of the lesson language.
 *
 * @param click what a click runs
 * @param number the digit that does the same from the keyboard
 * @param menu what its context menu offers
 */
public record Hotspot(Rect area, Optional<String> click, OptionalInt number, List<String> menu) {
  public static Hotspot click(Rect area, String command, List<String> menu) {
    return new Hotspot(area, Optional.of(command), OptionalInt.empty(), menu);
  }

  public static Hotspot menu(Rect area, List<String> commands) {
    return new Hotspot(area, Optional.empty(), OptionalInt.empty(), commands);
  }
}
