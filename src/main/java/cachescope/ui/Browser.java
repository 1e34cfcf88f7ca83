package cachescope.ui;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** Opens web pages. Only the running app has the system's, so no test opens one. */
public interface Browser {
  Browser NONE = address -> false;

  /** Returns whether a browser could be started. */
  boolean open(URI address);

  /** The address is one argument of the system's own opener, and passes through no shell. */
  static Browser system() {
    return address -> {
      List<String> command =
          new ArrayList<>(
              SystemUtils.IS_OS_WINDOWS
                  ? List.of("rundll32", "url.dll,FileProtocolHandler")
                  : List.of(SystemUtils.IS_OS_MAC ? "open" : "xdg-open"));
      command.add(address.toASCIIString());
      try {
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
        return true;
      } catch (IOException noOpener) {
        return false;
      }
    };
  }
}
