package cachescope.export.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.cli.Terminal;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.exercise.Homework;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class HomeworkPageTest {
  private static final String HOMEWORK =
      """
      # Homework 1

      ## Code

      ```python run
      def bump(key):
          cache.set(key, cache.get(key) + 1)

      def counted(key, total):
          return cache.get(key) == total
      ```

      ```run
      cache set n 0
      fix bump
      ```

      ```scene Two at once
      start A: bump("n")
      start B: bump("n")
      check counted("n", 2)
      ```

      ```hidden
      cache set concealed 5
      start A: bump("concealed")
      start B: bump("concealed")
      check counted("concealed", 7)
      ```

      ```python solution
      def bump(key):
          ours = cache.incr(key)
      ```

      ## A race

      ```run
      given user 1 Ada
      start R: get-user 1
      start W: set-user 1 name Grace
      marks 2
      challenge ends-stale
      ```

      ## A question

      ```run
      marks 1
      predict choice "Which store is the truth?"
        option cache
        option database right because "An explanation."
      get-user 2
      reveal
      exercise ring 1 seed plum-41
      ```
      """;

  @TempDir Path folder;
  private Path lesson;
  private Path page;

  private static void run(Object... words) {
    Terminal terminal = new Terminal();
    int status = terminal.run(words);
    assertThat(status).as("%s", terminal.err()).isZero();
  }

  @BeforeEach
  void assign() throws IOException {
    lesson = Files.writeString(folder.resolve("hw.md"), HOMEWORK);
    Path roster = Files.writeString(folder.resolve("class.txt"), "s1024\n");
    run("assign", lesson, "--students", roster, "--out", folder.resolve("out"), "--format", "html");
    page = folder.resolve("out/s1024.html");
  }

  @Test
  void thePageHoldsNoAnswer() throws IOException {
    String html = Files.readString(page);
    byte[] packed =
        Base64.getDecoder().decode(StringUtils.substringBetween(html, "packed-data\">", "<"));
    try (InputStream data = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      assertThat(html + new String(data.readAllBytes(), UTF_8))
          .contains("Two at once", "Which store is the truth?", "\"questions\":[],\"tries\":[]")
          .doesNotContain("concealed", "ours = ", "An explanation", "plum-41", "\"turn\"");
    }
  }

  @Test
  @Tag("long")
  void workThatIsDoneInABrowserIsMarkedByGrade() throws IOException, InterruptedException {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    String owner =
        Homework.of(LessonFiles.read(lesson))
            .exercises()
            .exercise("s1024", 0)
            .parts()
            .get(0)
            .solution();
    try (Browser browser = new Browser()) {
      browser.open(page, "#step-1");
      assertThat(browser.violations()).isEmpty();
      browser.find("#page textarea").clear();
      browser.find("#page textarea").sendKeys("def bump(key):\n", "# 加一\n", "cache.incr(key)");
      browser.click("#next");
      Stream.of("R", "R", "W", "W", "R").forEach(browser::press);
      browser.click("#next");
      browser.click("[data-part=q1] label:last-child");
      browser.click("#next");
      assertThat(browser.run("return marks.textContent").toString()).doesNotContain("get-user");
      browser.find("[data-part='1a'] input").sendKeys(owner, Keys.ARROW_LEFT);

      browser.open(page, "");
      browser.downloadTo(inbox);
      browser.click("#ending .hand-in");
      assertThat(browser.text("#hand-in")).contains("Not answered yet: 1b, 1c");
      assertThat(browser.violations()).isEmpty();
      browser.press("Save the file");
      for (int look = 0; look < 500 && Files.notExists(inbox.resolve("s1024.txt")); look++) {
        Thread.sleep(20);
      }
      browser.assertQuiet();
    }
    run("grade", lesson, inbox, "--out", folder.resolve("marks.csv"));
    assertThat(folder.resolve("marks.csv")).content(UTF_8).contains("s1024,marked,5,7,");
  }
}
