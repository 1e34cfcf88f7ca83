package cachescope.system.model;

import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/** Where the app keeps what it remembers: the system's usual folder for that. */
public final class AppData {
  private AppData() {}

  /** It may not exist yet. {@code CACHESCOPE_DATA} names another. */
  public static Path folder() {
    Path home = Path.of(System.getProperty("user.home"));
    return variable("CACHESCOPE_DATA")
        .orElseGet(
            () ->
                SystemUtils.IS_OS_WINDOWS
                    ? variable("APPDATA").orElse(home).resolve("CacheScope")
                    : SystemUtils.IS_OS_MAC
                        ? home.resolve("Library/Application Support/CacheScope")
                        : variable("XDG_DATA_HOME")
                            .orElse(home.resolve(".local/share"))
                            .resolve("cachescope"));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank()).map(Path::of);
  }
}
