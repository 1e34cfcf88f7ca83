package cachescope.ui.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.Screen;
import cachescope.ui.WindowTest;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracesWindowTest extends WindowTest {
  /** The reference string of Silberschatz's textbook: with 3 frames, FIFO faults 15 times. */
  private static final List<String> TEXTBOOK = List.of("70120304230321201701".split(""));

  @TempDir Path folder;

  @BeforeEach
  void openTheTool() {
    interact(() -> desk.screen().set(Screen.TRACES));
    settle();
  }

  private void openTrace(String name, String content) throws IOException {
    answers.add(Files.writeString(folder.resolve(name), content));
    click("#openTrace");
  }

  private List<String> charted() {
    return ask(lookup("#chart").queryAs(StageView.class)::drawing).labels().stream()
        .map(label -> label.text())
        .toList();
  }

  @Test
  void aKeyListIsChartedAtOnceAndSavedAsCsvAndPicture() throws IOException {
    openTrace("keys.txt", String.join("\n", TEXTBOOK));
    assertThat(charted()).contains("keys.txt", "20 requests · 6 distinct keys", "75%");

    fill("#capacities", "3, 4");
    click("LFU");
    click("SIEVE");
    click("#compare");
    answers.addAll(List.of(folder.resolve("out.csv"), folder.resolve("out.png")));
    click("#saveCsv");
    click("#saveChart");

    assertThat(Files.readAllLines(folder.resolve("out.csv")))
        .hasSize(7)
        .contains(
            "fifo,3,20,15,0.750000,false",
            "lru,3,20,12,0.600000,false",
            "opt,3,20,9,0.450000,false");
    assertThat(ImageIO.read(folder.resolve("out.png").toFile()).getWidth()).isEqualTo(1920);
  }

  @Test
  void theResultsAreNotSavedOverTheTrace() throws IOException {
    openTrace("keys.csv", "1\n2\n1\n");
    answers.add(folder.resolve("keys.csv"));
    click("#saveCsv");
    assertThat(notice()).contains("also an input");
    assertThat(folder.resolve("keys.csv")).hasContent("1\n2\n1\n");
  }

  @Test
  void keysThatASpreadsheetHasRoundedAreChartedWithAWarning() throws IOException {
    openTrace("ids.csv", "1.23457E+11\n1.23457E+11\n7\n");
    assertThat(charted()).contains("3 requests · 2 distinct keys");
    assertThat(text("#traceProblem")).contains("1.23457E+11", "reformatted number");
  }

  @Test
  void aSpreadsheetAsksForItsColumnUnlessOneIsPlainlyTheKey() throws IOException {
    String rows =
        TEXTBOOK.stream().map(key -> "x;\"" + key + "\"\r\n\r\n").collect(Collectors.joining());
    openTrace("log.csv", "\uFEFFWho;Page\r\n" + rows);
    assertThat(texts("#field2 .label")).startsWith("Page", "7", "0", "1");
    click("#compare");
    assertThat(text("#traceProblem")).isEqualTo("Choose the column that has the keys.");

    click("#field2");
    assertThat(sees("#traceProblem")).isFalse();
    assertThat(charted()).contains("log.csv, column Page", "20 requests · 6 distinct keys");

    openTrace("web.csv", "Who;URL\r\n" + rows);
    assertThat(charted()).contains("web.csv, column URL");
  }

  @Test
  void aTableWithNoHeaderIsChartedOnlyOnceItsKeysAreClicked() throws IOException {
    openTrace("no-header", "0,item:a,6\n0,item:b,6\n1,item:a,7\n");
    assertThat(sees("#chart")).isFalse();
    click("#field2");
    assertThat(charted()).contains("no-header, field 2", "3 requests · 2 distinct keys");

    click("#turnOver");
    click("#wholeLine");
    assertThat(text("#traceProblem")).startsWith("No key comes twice");

    openTrace("one-line.txt", "[5, 6, 5, 7, 6, 5]");
    click("#everyField");
    assertThat(charted()).contains("6 requests · 3 distinct keys");
  }

  @Test
  void aChineseSpreadsheetIsReadOnceItsEncodingAndHeaderAreNamed() throws IOException {
    Charset gbk = Charset.forName("GB18030");
    answers.add(Files.writeString(folder.resolve("log.csv"), "谁,页面\n甲,首页\n乙,首页\n", gbk));
    click("#openTrace");
    assertThat(text("#previewProblem")).contains("log.csv:1: this is not UTF-8 text");

    interact(() -> lookup("#encoding").<Charset>queryComboBox().setValue(gbk));
    settle();
    fill("#skipLines", "1");
    settle();
    click("#field2");
    assertThat(charted()).contains("log.csv, column 页面", "2 requests · 1 distinct key");

    click("#settings");
    click("简体中文");
    settle();
    assertThat(charted()).anyMatch(text -> text.startsWith("log.csv") && text.contains("页面"));
  }

  @Test
  void badInputIsNamedAndTheLastChartStays() throws IOException {
    openTrace("keys.txt", String.join("\n", TEXTBOOK));
    fill("#capacities", "3 0");
    click("#compare");
    assertThat(text("#traceProblem")).startsWith("\"0\" is not a capacity");

    fill("#capacities", "");
    openTrace("empty.csv", "");
    assertThat(text("#traceProblem")).contains("empty.csv:1: this file has no keys");
    openTrace("packed.log", "PK\0\0");
    assertThat(text("#previewProblem")).contains("packed.log:1: this is not UTF-8 text");
    assertThat(charted()).contains("keys.txt");
  }

  @Test
  void cancellingKeepsTheLastChart() throws IOException {
    openTrace("keys.txt", String.join("\n", TEXTBOOK));
    List<String> before = charted();
    fill("#capacities", "2");
    interact(
        () -> {
          lookup("#compare").queryButton().fire();
          lookup("#replaying .button").queryButton().fire();
        });
    settle();

    assertThat(charted()).isEqualTo(before);
    assertThat(sees("#replaying")).isFalse();
    assertThat(sees("#traceProblem")).isFalse();
  }

  @Test
  void aGeneratedSampleSaysSoAndIsStillChartedInAnotherLanguage() {
    fill("#capacities", "100");
    click("#samples");
    click("Loop");
    // No key of a loop comes again before all the others have, so LRU and FIFO never hit.
    assertThat(charted())
        .contains("generated, not real: loop", "50,000 requests · 2,000 distinct keys", "100%");

    click("#settings");
    click("简体中文");
    settle();
    assertThat(charted()).contains("100%").anyMatch(text -> text.startsWith("生成的数据"));
    assertThat(ask(() -> lookup("#capacities").queryTextInputControl().getText())).isEqualTo("100");
  }
}
