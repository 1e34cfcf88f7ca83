package cachescope;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.stream.Stream;

/** Programs that some tests need, and that a student's computer may not have. */
public final class Programs {
  private Programs() {}

  /** Without the program the test is skipped, or on CI goes on to fail. */
  public static void require(String program, String debianPackage) {
    boolean installed =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(directory -> new File(directory, program).canExecute());
    assumeTrue(
        installed || "true".equals(System.getenv("CI")),
        program + " is absent: install " + debianPackage);
  }
}
