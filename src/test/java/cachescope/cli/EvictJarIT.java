package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar, as merging libraries can break it in ways that no unit test sees. */
class EvictJarIT {
  @Test
  void theJarReadsACsvAndRunsCaffeine(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path log = Files.writeString(folder.resolve("log.csv"), "time,key\n1,a\n2,b\n3,a\n");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-jar",
                "target/cachescope.jar",
                "evict",
                log.toString(),
                "--column",
                "key",
                "--policy",
                "caffeine",
                "--capacity",
                "10",
                "--json")
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("\"requests\":3,\"misses\":2");
    assertThat(process.waitFor()).isZero();
  }
}
