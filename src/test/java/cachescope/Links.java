package cachescope;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.SystemUtils;

/** Symbolic links, which Windows lets only an administrator or a developer make. */
public final class Links {
  private static final String REASON = "this Windows does not let its user make symbolic links";

  private Links() {}

  /** Where there are none, the test is skipped. Wine reports success and makes nothing. */
  public static Path create(Path link, Path target) throws IOException {
    try {
      Files.createSymbolicLink(link, target);
    } catch (IOException e) {
      if (SystemUtils.IS_OS_WINDOWS) {
        return abort(REASON);
      }
      throw e;
    }
    assumeTrue(Files.isSymbolicLink(link), REASON);
    return link;
  }
}
