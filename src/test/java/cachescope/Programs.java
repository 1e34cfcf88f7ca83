package cachescope;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Programs that some tests need, and that a student's computer may not have. */
public final class Programs {
  private static final Set<String> MISSED = ConcurrentHashMap.newKeySet();

  private Programs() {}

  /** Without the program the test is skipped, or on CI goes on to fail. */
  public static void require(String program, String debianPackage) {
    boolean installed =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(directory -> new File(directory, program).canExecute());
    if (!installed && !"true".equals(System.getenv("CI"))) {
      String reason = program + " is absent: install " + debianPackage;
      // Maven prints no reasons, and does not count the tests of a class that could not be set up.
      if (MISSED.add(program)) {
        System.out.println("Some tests are skipped, as " + reason);
      }
      abort(reason);
    }
  }
}
