package cachescope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the reference answers and example lessons, which are kept beside the project. */
public final class Reference {
  private static final Path SHARED = Path.of("..", "shared");

  private Reference() {}

  /** A file of that folder. Without the folder the test is skipped, or on CI fails. */
  public static Path file(String name) {
    boolean present = Files.isDirectory(SHARED);
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as("CI needs the reference folder %s", SHARED).isTrue();
    }
    assumeTrue(present, "the reference folder " + SHARED + " is absent");
    return SHARED.resolve(name);
  }

  /** The rows of a tab-separated file of that folder, without its header. */
  public static List<List<String>> rows(String name) throws IOException {
    return Files.readAllLines(file(name), UTF_8).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t")))
        .toList();
  }
}
