package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebExportCommandTest {
  private final Terminal terminal = new Terminal();

  @TempDir Path folder;

  private Path lesson(String name, String commands) throws IOException {
    return Files.writeString(folder.resolve(name), "# Mine\n\n```run\n" + commands + "\n```\n");
  }

  private int export(Path source, String... more) {
    return terminal.runAll(
        List.of("export", source, "--format", "HTML", "--out", folder.resolve("out")), more);
  }

  @Test
  void aLessonGivesOnePageWhichIsReplacedOnlyWhenAsked() throws IOException {
    Path lesson = lesson("a.md", "get-user 1");
    Path page = folder.resolve("out/a.html");
    assertThat(export(lesson)).isZero();
    assertThat(folder.resolve("out").toFile().list()).containsExactly("a.html");
    assertThat(page).content().contains("<html lang=\"en\">");
    assertThat(export(lesson)).isEqualTo(2);
    assertThat(export(lesson, "--overwrite", "--theme", "dark", "--lang", "zh")).isZero();
    assertThat(page).content().contains("<html lang=\"zh-Hans\" data-theme=\"dark\">");
  }

  @Test
  void aFolderGivesAnIndexAndAFailedExpectationIsReported() throws IOException {
    lesson("a.md", "get-user 1\nexpect hit");
    lesson("b.md", "# nothing to run");
    assertThat(export(folder)).isEqualTo(1);
    assertThat(terminal.err()).contains("a.md:5: \"expect hit\" failed");
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("a.html", "b.html", "index.html");
  }

  @Test
  void aRangeOfStepsIsRefused() throws IOException {
    assertThat(export(lesson("a.md", "get-user 1"), "--steps", "1")).isEqualTo(2);
    assertThat(terminal.err()).contains("Leave out --steps");
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
