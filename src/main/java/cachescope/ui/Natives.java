package cachescope.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import javafx.application.Platform;

/** Tells whether this copy has JavaFX's native code for the computer that runs it. */
final class Natives {
  /** JavaFX's name for each system that it has natives for, by Java's names for that system. */
  private static final Map<String, String> PLATFORMS =
      Map.of(
          "Windows amd64", "win",
          "Linux amd64", "linux",
          "Linux aarch64", "linux-aarch64",
          "Mac x86_64", "mac",
          "Mac aarch64", "mac-aarch64");

  private Natives() {}

  /** Why the window cannot open here, and what to do. A JDK with its own JavaFX lacks nothing. */
  static Optional<String> lacking() {
    return "javafx.graphics".equals(Platform.class.getModule().getName())
        ? Optional.empty()
        : lacking(
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            List.of(ResourceBundle.getBundle("cachescope").getString("natives").split(" ", -1)));
  }

  static Optional<String> lacking(String system, String processor, List<String> held) {
    String family = system.replaceFirst(" .*", "");
    String platform = PLATFORMS.getOrDefault(family + " " + processor, "");
    if (held.contains(platform)) {
      return Optional.empty();
    }
    String build = "build it on this computer with \"mvn package\"";
    String way;
    if (platform.equals("mac")) {
      way = "on Apple silicon, install a Java for aarch64; on an Intel Mac, " + build;
    } else if (!platform.isEmpty()) {
      way = build;
    } else if (family.equals("Windows")) {
      way = "install a Java for x64, and start it with that";
    } else {
      way = "use Windows, macOS or Linux on a 64-bit Intel, AMD or ARM processor";
    }
    return Optional.of(
        "This copy of CacheScope has no window for "
            + system
            + " on "
            + processor
            + ": "
            + way
            + ".");
  }
}
