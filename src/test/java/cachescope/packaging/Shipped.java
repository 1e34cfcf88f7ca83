package cachescope.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What holds for each form of the app, as merging and linking break it where no unit test sees. */
abstract class Shipped {
  @TempDir Path folder;

  /** The command that starts it. */
  abstract List<String> launcher();

  /** A folder to copy it to. Java can name a file in Chinese only in a locale that has it. */
  static Path awkward(Path parent) {
    boolean chinese =
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode("课程");
    return parent.resolve(chinese ? "my 课程" : "my course");
  }

  /** Runs it in an empty folder, with no display. */
  String run(int status, String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(launcher());
    command.addAll(List.of(args));
    return run(status, command);
  }

  String run(int status, List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    builder.environment().put("CACHESCOPE_DATA", folder.resolve("data").toString());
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
  void itExportsEachOtherFormat() throws IOException, InterruptedException {
    for (String format : List.of("svg", "gif", "pdf")) {
      run(0, "export", "02", "--format", format, "--out", "out", "--steps", "1");
    }
    assertThat(folder.resolve("out/hit-and-miss-01.svg")).content(UTF_8).contains("Hit and miss");
    assertThat(ImageIO.read(folder.resolve("out/hit-and-miss.gif").toFile()).getHeight())
        .isEqualTo(810);
    try (PDDocument handout = Loader.loadPDF(folder.resolve("out/hit-and-miss.pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(handout)).contains("Hit and miss");
    }
  }

  @Test
  void itHoldsTheChineseLessons() throws IOException, InterruptedException {
    assertThat(run(0, "run", "04", "--lang", "zh")).contains("缓存");
  }

  @Test
  void itsMemcachedClientReachesAServer() throws IOException, InterruptedException {
    List<String> serve = new ArrayList<>(launcher());
    serve.addAll(List.of("serve", "--port", "0"));
    Process server = new ProcessBuilder(serve).redirectErrorStream(true).start();
    try {
      String greeting = server.inputReader(UTF_8).readLine();
      Matcher address = Pattern.compile("127\\.0\\.0\\.1:\\d+").matcher(greeting);
      assertThat(address.find()).as(greeting).isTrue();
      assertThat(run(0, "run", "02", "--memcached", address.group())).contains("Ada");
    } finally {
      server.descendants().forEach(ProcessHandle::destroy);
      server.destroy();
      server.waitFor();
    }
  }

  @Test
  void itKnowsItsVersionAndItsCommands() throws IOException, InterruptedException {
    assertThat(run(0, "--version")).matches("CacheScope \\d+\\.\\d+\\.\\d+\\R");
    assertThat(run(2, "chek")).contains("\"check\"?");
    assertThat(run(2, "missing.md")).startsWith("missing.md:1: there is no such file");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux has a device that is always full")
  void outputThatIsLostIsAFailure() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(launcher());
    command.add("--version");
    Process process = new ProcessBuilder(command).redirectOutput(new File("/dev/full")).start();
    assertThat(process.errorReader(UTF_8).lines()).singleElement().asString().contains("output");
    assertThat(process.waitFor()).isEqualTo(2);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "the others always have a display")
  void withNoDisplayItSaysWhatToDo() throws IOException, InterruptedException {
    assertThat(run(2))
        .containsAnyOf("no display", "needs GTK 3")
        .contains("--help")
        .doesNotContain("\tat ");
  }
}
