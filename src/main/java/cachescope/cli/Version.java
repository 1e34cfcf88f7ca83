package cachescope.cli;

import java.util.ResourceBundle;
import picocli.CommandLine;

/** The version that the build wrote into the jar. */
final class Version implements CommandLine.IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "CacheScope " + ResourceBundle.getBundle("cachescope").getString("version")
    };
  }
}
