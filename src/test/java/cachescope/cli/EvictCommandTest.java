package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvictCommandTest {
  @TempDir Path folder;
  private Path trace;
  private final Terminal terminal = new Terminal();

  /**
   * The reference string of Silberschatz's textbook: with 3 frames, LRU faults 12 times and OPT 9.
   */
  @BeforeEach
  void writeTrace() throws IOException {
    trace = Files.write(folder.resolve("keys.txt"), List.of("70120304230321201701".split("")));
  }

  private int evict(String... options) {
    return terminal.runAll(List.of("evict", trace), options);
  }

  @Test
  void jsonHasAnObjectForEachPolicyAndCapacity() {
    assertThat(evict("--policy", "lru,OPT", "--capacity", "3", "--json")).isZero();
    assertThat(terminal.out())
        .isEqualToIgnoringWhitespace(
            """
            [{"policy": "lru", "capacity": 3, "requests": 20, "misses": 12, "varies": false},
             {"policy": "opt", "capacity": 3, "requests": 20, "misses": 9, "varies": false}]
            """);
  }

  @Test
  void theTableSaysThatCaffeineVaries() {
    evict("--policy", "fifo,caffeine", "--capacity", "3");
    assertThat(terminal.out())
        .containsPattern("FIFO +3 +20 +15 +75\\.00%\\R")
        .containsPattern("Caffeine.*varies from run to run");
  }

  @Test
  void aCsvIsWrittenTheSameInAnyLocale() {
    Path csv = folder.resolve("out.csv");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      evict("--policy", "FIFO", "--capacity", "3", "--csv", csv.toString());
    } finally {
      Locale.setDefault(before);
    }
    assertThat(csv)
        .hasContent(
            "policy,capacity,requests,misses,miss_ratio,varies\nfifo,3,20,15,0.750000,false");
  }

  @Test
  void aFileIsReplacedOnlyWithForce() throws IOException {
    Path csv = Files.writeString(folder.resolve("out.csv"), "mine".repeat(99));
    assertThat(evict("--policy", "lru", "--capacity", "3", "--csv", csv.toString())).isEqualTo(2);
    assertThat(csv).hasContent("mine".repeat(99));
    assertThat(evict("--policy", "lru", "--capacity", "3", "--csv", csv.toString(), "--force"))
        .isZero();
    assertThat(csv).content().startsWith("policy,").doesNotContain("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "lru, 0, a capacity of 0 holds nothing",
    "seive, 3, unknown policy \"seive\". Did you mean \"sieve\"?"
  })
  void aBadOptionIsStatusTwo(String policy, String capacity, String message) {
    assertThat(evict("--policy", policy, "--capacity", capacity)).isEqualTo(2);
    assertThat(terminal.err()).startsWith(trace + ":1: " + message);
  }

  @Test
  void aMissingFileIsStatusTwo() throws IOException {
    Files.delete(trace);
    assertThat(evict("--policy", "lru", "--capacity", "3")).isEqualTo(2);
    assertThat(terminal.err()).startsWith(trace + ":1: there is no such file");
  }

  @Test
  void theChartIsAPictureThatReplacesNothingUnasked() throws IOException {
    Path chart = folder.resolve("chart.png");
    String[] options = {
      "--policy",
      "lru,lru,opt",
      "--capacity",
      "4,2,3,3",
      "--theme",
      "dark",
      "--chart",
      chart.toString()
    };

    assertThat(evict(options)).isZero();
    BufferedImage image = ImageIO.read(chart.toFile());
    assertThat(image.getWidth()).isEqualTo(1920);
    assertThat(image.getRGB(0, 0, 1920, 1080, null, 0, 1920))
        .startsWith(0xff000000 | Ink.PAPER.rgb(Theme.DARK))
        .contains(0xff000000 | Ink.BLUE.rgb(Theme.DARK));
    assertThat(evict(options)).isEqualTo(2);
    assertThat(terminal.err()).contains("chart.png:1: this file exists");
  }

  @Test
  void aChartNamedAsAnotherFormatIsRefused() {
    assertThat(
            evict(
                "--policy",
                "lru",
                "--capacity",
                "3",
                "--chart",
                folder.resolve("a.jpg").toString()))
        .isEqualTo(2);
    assertThat(terminal.err()).contains("End its name with .png");
  }
}
