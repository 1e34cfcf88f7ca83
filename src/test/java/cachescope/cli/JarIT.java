package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar, as merging libraries can break it in ways that no unit test sees. */
class JarIT {
  @TempDir Path folder;

  /** Runs it in an empty folder, with no display. */
  private String run(int status, String... args) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                Path.of("target/cachescope.jar").toAbsolutePath().toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }

  @Test
  void itReadsACsvAndRunsCaffeine() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("log.csv"), "time,key\n1,a\n2,b\n3,a\n");
    assertThat(
            run(
                0,
                "evict",
                "log.csv",
                "--column",
                "key",
                "--policy",
                "caffeine",
                "--capacity",
                "10",
                "--json"))
        .contains("\"requests\":3,\"misses\":2");
  }

  @Test
  void itExportsAShippedLessonOnTheOtherEngine() throws IOException, InterruptedException {
    run(0, "export", "02", "--db", "hsqldb", "--out", "slides", "--steps", "1");
    assertThat(ImageIO.read(folder.resolve("slides/hit-and-miss-01.png").toFile()).getHeight())
        .isEqualTo(1080);
  }

  @Test
  void itKnowsItsVersionAndItsCommands() throws IOException, InterruptedException {
    assertThat(run(0, "--version")).matches("CacheScope \\d+\\.\\d+\\.\\d+\\R");
    assertThat(run(2, "chek")).contains("\"check\"?");
    assertThat(run(2, "missing.md")).startsWith("missing.md:1: there is no such file");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayItSaysWhatToDo() throws IOException, InterruptedException {
    assertThat(run(2))
        .containsAnyOf("no display", "needs GTK 3")
        .contains("--help")
        .doesNotContain("\tat ");
  }
}
