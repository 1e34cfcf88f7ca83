package cachescope.ui.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What controllers would otherwise lose when another language gives the window new ones: one value
 * of each type. For the window's thread.
 */
public final class Keepsakes {
  private final Map<Class<?>, Object> byType = new HashMap<>();

  public <T> Optional<T> get(Class<T> type) {
    return Optional.ofNullable(byType.get(type)).map(type::cast);
  }

  public <T> void set(Class<T> type, Optional<T> value) {
    value.ifPresentOrElse(it -> byType.put(type, it), () -> byType.remove(type));
  }
}
