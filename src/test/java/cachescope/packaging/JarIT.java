package cachescope.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.cli.WindowOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JarIT extends Shipped {
  @TempDir static Path home;

  @BeforeAll
  static void copy() throws IOException {
    Files.copy(
        Path.of("target/cachescope.jar"), Files.createDirectory(awkward(home)).resolve("app.jar"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aBareLaunchGoesOnInAJavaWithTheWindowsOptions() throws IOException {
    assertThat(childrensArguments(launcher())).containsAll(WindowOptions.all());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aJavaWithTheUsersOwnOptionsStartsNoOther() throws IOException {
    List<String> command = new ArrayList<>(launcher());
    command.add(1, "-Xmx1g");
    assertThat(childrensArguments(command)).doesNotContainAnyElementsOf(WindowOptions.all());
  }

  @Test
  @Timeout(60)
  void theSecondJavaEndsWhenTheFirstLetsGoOfItsInput() throws IOException, InterruptedException {
    Process second =
        new ProcessBuilder(
                launcher().get(0),
                "-cp",
                launcher().get(2),
                "cachescope.cli.Relaunch",
                "serve",
                "--port",
                "0")
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(second.inputReader(UTF_8).readLine()).contains("127.0.0.1");
      second.getOutputStream().close();
      assertThat(second.waitFor()).isOne();
    } finally {
      second.destroyForcibly();
    }
  }

  /** With no display, the launch ends by itself once it has tried to open the window. */
  private static Set<String> childrensArguments(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().put("CACHESCOPE_DATA", home.resolve("data").toString());
    Process first = builder.start();
    Set<String> seen = new HashSet<>();
    while (first.isAlive()) {
      first
          .children()
          .flatMap(child -> child.info().arguments().stream())
          .forEach(arguments -> seen.addAll(List.of(arguments)));
    }
    return seen;
  }

  @Override
  List<String> launcher() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-jar",
        awkward(home).resolve("app.jar").toString());
  }
}
