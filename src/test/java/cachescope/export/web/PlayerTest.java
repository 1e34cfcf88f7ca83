package cachescope.export.web;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.exercise.Answers;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** A student's way through a page, in a real browser. A plain build runs three of these. */
class PlayerTest {
  private static final String READS =
      """
      # Two reads

      ## A miss, then a hit

      Two people ask the cache for Ada.

      ```run
      given user 1 Ada
      predict hit "Will the first read hit?"
        option hit because "Nothing is there yet."
      predict db-reads "How many queries does it take?"
      get-user 1
      get-user 1
      ```

      The second read was spared the query.

      ```try Restart, then read
      restart cache
      predict hit "And after a restart?"
      get-user 1
      ```

      > A restart empties the cache.

      ## Recap

      That is all.
      """;

  private static final String RACE =
      """
      # A race

      ## Every schedule

      ```run
      given user 1 Ada
      start R: get-user 1
      start W: set-user 1 name Grace
      check ends-stale
      ```

      ## Your turn

      ```run
      challenge ends-stale
      ```
      """;

  private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = new Browser();
  }

  @AfterEach
  void nothingWentWrongOrWasFetched() {
    browser.reset();
    browser.assertQuiet();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  private Path open(String markdown, String hash) throws IOException {
    Path page = Pages.of(markdown, folder);
    browser.open(page, hash);
    return page;
  }

  @Test
  void buttonsKeysAndTheScrubberStepAndEachStepHasAnAddress() throws IOException {
    open(READS, "#step-3");
    assertThat(browser.text("#counter")).isEqualTo("3 / 4");
    assertThat(browser.text("#page")).contains("Two people").doesNotContain("was spared");
    browser.click("#next");
    assertThat(browser.text("#page")).contains("was spared");
    assertThat(browser.run("return location.hash")).isEqualTo("#step-4");
    browser.type(Keys.ARROW_RIGHT);
    assertThat(browser.run("return location.hash")).isEqualTo("#step-4-1");
    browser.type(Keys.HOME, Keys.PAGE_DOWN, Keys.PAGE_DOWN);
    browser.click("#back");
    assertThat(browser.text("#caption")).contains("miss");
    browser.click("#scrubber");
    assertThat(browser.text("#counter")).isIn("2 / 4", "3 / 4");
    browser.later("addEventListener('hashchange', () => done()); location.hash = 'step-999'");
    assertThat(browser.text("#heading")).isEqualTo("Recap");
  }

  @Test
  @Tag("long")
  void questionsAreMarkedWhenRevealedAndTheScoreOutlastsThePage() throws IOException {
    Path page = open(READS, "");
    browser.press("A hit");
    browser.find("#predict input").sendKeys("１");
    assertThat(browser.text("#predict")).doesNotContain("✓", "Nothing is there");
    browser.press("Skip to the answer");
    assertThat(browser.text("#predict"))
        .contains("1 OF 2 RIGHT", "✗ A hit", "✓ A miss", "Nothing is there yet.", "✓ 1");
    browser.type(Keys.END);

    browser.open(page, "");
    assertThat(browser.text("#ending")).contains("You had 1 of 2 right. A tick takes 2.");
    browser.press("Go to the first that you missed");
    assertThat(browser.text("#predict")).as("asked afresh").doesNotContain("●", "✓");
    browser.press("A miss");
    browser.type(Keys.END);
    assertThat(browser.text("#ending")).contains("✓ UNDERSTOOD");
  }

  @Test
  @Tag("long")
  void typedAnswersAreJudgedAsTheAppJudgesThem() throws IOException {
    open("```run\ngiven user 1 \"Ada King\"\npredict reply \"Who?\"\nget-user 1\n```\n", "");
    for (String typed : List.of(" ADA,  king ", "ａｄａ、king%", "Ada", "King Ada", "AdaKing")) {
      browser.find("#predict input").sendKeys(typed, Keys.ENTER);
      browser.type(Keys.END);
      assertThat(browser.text("#predict").contains("YOU PREDICTED IT"))
          .as(typed)
          .isEqualTo(Answers.same(typed, "Ada King"));
      browser.type(Keys.HOME);
    }
  }

  @Test
  @Tag("long")
  void aVictimCanBeClickedOnTheStage() throws IOException {
    open(
        """
        ```run silent
        use capacity 2
        cache set left 1
        cache set right 2
        cache get left
        ```

        ```run
        show slots
        predict victim "Which key goes?"
        cache set third 3
        ```
        """,
        "");
    browser.point("right");
    browser.type(Keys.END);
    assertThat(browser.text("#predict")).contains("YOU PREDICTED IT");
  }

  @Test
  @Tag("long")
  void aTryAsksRunsAndExplainsAndLeavesTheLessonAsItWas() throws IOException {
    open(READS, "#step-4");
    String before = browser.text("#caption");
    browser.click(".try .buttons button");
    browser.press("Run it");
    assertThat(browser.text(".try")).doesNotContain("empties");
    browser.type(Keys.END);
    assertThat(browser.text(".try"))
        .contains("✗ A hit", "✓ A miss", "A restart empties the cache.");
    browser.click("#next");
    assertThat(browser.text("#caption")).isEqualTo(before);
  }

  @Test
  void aChallengeIsMissedAndThenWonByCardsKeysAndButtons() throws IOException {
    open(RACE, "#step-99");
    browser.type("22111");
    assertThat(browser.text("#challenge")).contains("Not yet");
    browser.press("Start again");
    browser.point("get-user 1");
    browser.type("1");
    browser.press("step W");
    browser.press("step R");
    browser.click("#back");
    browser.type("21");
    assertThat(browser.text("#challenge")).contains("✓ CHALLENGE MET", "You did it.");
    assertThat(browser.text("#counter")).isEqualTo("5 / 5");
    browser.press("Start again");
    browser.press("Check all");
    assertThat(browser.text("#check")).contains("1 of 10");
  }

  @Test
  @Tag("long")
  void aRowOfACheckPlaysItsSchedule() throws IOException {
    open(RACE, "#step-0-1");
    browser.point("! stale");
    browser.type(Keys.END);
    assertThat(browser.text("#counter")).isEqualTo("5 / 5");
    assertThat(browser.text("#caption")).contains("disagrees");
    browser.click(".tile.good");
    browser.type(Keys.END);
    assertThat(browser.run("return marks.textContent").toString()).doesNotContain("! stale");
  }

  @Test
  @Tag("long")
  void beyondWhatWasPlayedAheadThePageSaysSoAndTheChallengeCanStillBeWon() throws IOException {
    browser.open(Pages.of(RACE, folder, new PlayAhead(5, 5, 5)), "#step-0-1");
    browser.click(".tile.good");
    assertThat(browser.text("#check")).contains("does not have that schedule", "up to 5 steps");
    browser.type(Keys.END, "2");
    assertThat(browser.text("#challenge")).contains("does not have that move", "up to 5 of");
    browser.type("11221");
    assertThat(browser.text("#challenge")).contains("✓ CHALLENGE MET");
  }

  @Test
  @Tag("long")
  void playMovesTheMarksAndStopsAtAConclusionButReducedMotionOnlyCuts() throws IOException {
    String fading = "next.click(); return document.querySelectorAll('#marks [opacity]').length";
    open(READS, "#step-1");
    assertThat(browser.run(fading)).isEqualTo(0L);
    browser.prefer("light", "no-preference");
    assertThat((Long) browser.run(fading)).isPositive();
    browser.run("back.click(); speed.value = '4'");
    browser.click("#play");
    browser.later(
        "const poll = () => play.innerText == 'Play' && !document.querySelector('#marks [opacity]')"
            + " ? done() : setTimeout(poll, 20); poll()");
    assertThat(browser.run("return location.hash")).isEqualTo("#step-4");
  }

  @Test
  @Tag("long")
  void aTermOpensTheGlossaryWhichCanBeSearched() throws IOException {
    open(READS, "");
    browser.click("[data-term=cache]");
    assertThat(browser.text("#terms h2")).startsWith("cache");
    browser.find("#terms input").sendKeys("lease");
    assertThat(browser.text("#terms h2")).startsWith("lease");
    browser.press("Close");
    assertThat(browser.sees("#terms")).isFalse();
  }

  @Test
  void anAuthorsMarkupStaysTextAndAPictureTravelsInThePage() throws IOException {
    String name = "</script><img src=x onerror=alert(1)>%s&amp;";
    ImageIO.write(new BufferedImage(7, 5, 1), "png", folder.resolve("a.png").toFile());
    open(
        """
        # `NAME`

        `NAME` ![a "b"](a.png) [link](javascript:alert(1)) ![again](a.png)

        ```run
        given user 1 "NAME"
        predict reply "NAME"
        get-user 1
        ```
        """
            .replace("NAME", name),
        "#step-2");
    for (String part : List.of("h1", "#page code", "#predict")) {
      assertThat(browser.text(part)).contains(name);
    }
    assertThat(browser.run("return marks.textContent").toString()).contains("</script>");
    assertThat(browser.run("return [...document.images].map(it => it.naturalWidth)"))
        .isEqualTo(List.of(7L, 7L));
    assertThat(browser.sees("#page a:not([data-term])")).isFalse();
  }

  @Test
  @Tag("long")
  void onAPhoneTheStageIsAboveTheProseAndWhatChangedIsLargeEnoughToRead() throws IOException {
    browser.resize(390, 844);
    open(READS, "#step-2");
    browser.click("#next");
    Rectangle stage = browser.find("#stage").getRect();
    assertThat(stage.getWidth()).isEqualTo(390);
    assertThat(browser.find("#heading").getRect().getY()).isGreaterThan(stage.y + stage.height);
    assertThat(browser.run("return document.documentElement.scrollWidth")).isEqualTo(390L);
    assertThat(browser.find("#caption").getRect().getHeight()).isGreaterThan(30);
    assertThat(
            browser.run(
                """
                const view = outline.getBoundingClientRect();
                return [...marks.querySelectorAll('text')].filter(it => {
                  const at = it.getBoundingClientRect();
                  return at.left > view.left && at.right < view.right && at.top > view.top
                    && at.bottom < view.bottom;
                }).map(it => it.firstChild.data).join('|')
                """))
        .asString()
        .contains("Cache", "user:1", "Ada");
  }

  @Test
  @Tag("long")
  void aSiteHasBothLanguagesAndThemesAndItsIndexShowsTheScore() throws IOException {
    Path lessons = folder.resolve("lessons");
    for (String file : List.of("en/a.md", "en/b.md", "zh/a.md")) {
      Files.createDirectories(lessons.resolve(file).getParent());
      Files.writeString(
          lessons.resolve(file), READS.replace("Two reads", file.startsWith("zh") ? "两次读" : file));
    }
    Pages.write(WebExport.ofFolder(lessons), folder);
    browser.prefer("dark", "reduce");
    browser.open(folder.resolve("index.html"), "#en");
    assertThat(browser.find("body").getCssValue("background-color")).contains("13, 17, 23");
    assertThat(browser.violations()).isEmpty();
    browser.click("#dark");
    browser.follow("#up-next a");
    assertThat(browser.find("body").getCssValue("background-color")).contains("255, 255, 255");
    browser.press("A miss");
    browser.type(Keys.END);
    assertThat(browser.text("#ending a")).isEqualTo("en/b.md →");
    browser.follow("#language");
    assertThat(browser.text("h1")).isEqualTo("两次读");
    assertThat(browser.text("#next")).isEqualTo("下一步 →");
    assertThat(browser.text("#counter")).isEqualTo("4 / 4");
    browser.follow("header a");
    assertThat(browser.text(".shelf")).contains("两次读").doesNotContain("en/b.md");
    browser.press("English");
    assertThat(browser.text(".book .score")).isEqualTo("1 of 2 right");
    assertThat(browser.text("#up-next h2")).isEqualTo("en/b.md");
  }

  @Test
  @Tag("long")
  void itWorksFromAHostInsideAFrameThatAllowsNoStorage() throws IOException {
    byte[] page = Files.readAllBytes(Pages.of(READS, folder));
    byte[] course =
        "<link rel=icon href=data:,><iframe sandbox=allow-scripts width=1000 height=700 src=mine>"
            .concat("</iframe>")
            .getBytes(StandardCharsets.UTF_8);
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    host.createContext(
        "/",
        exchange -> {
          byte[] body = exchange.getRequestURI().getPath().equals("/mine") ? page : course;
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    host.start();
    try {
      URI root = URI.create("http://127.0.0.1:" + host.getAddress().getPort() + "/");
      browser.expect(root + "mine");
      browser.visit(root);
      browser.enterFrame();
      browser.press("A miss");
      browser.click("#next");
      assertThat(browser.text("#page")).contains("✓ A miss", "This browser keeps nothing");
    } finally {
      host.stop(0);
    }
  }

  @Test
  @Tag("long")
  void axeFindsNothingSeriousInEitherThemeOrOnAPhone() throws IOException {
    Path race = Pages.of(RACE, folder.resolve("race"));
    open(READS, "");
    browser.press("A hit");
    assertThat(browser.violations()).isEmpty();
    browser.click("#dark");
    browser.run("next.click(); next.click(); next.click(); next.click()");
    assertThat(browser.violations()).isEmpty();
    browser.click("#glossary");
    assertThat(browser.violations()).isEmpty();
    browser.resize(390, 844);
    browser.open(race, "#step-0-1");
    assertThat(browser.violations()).isEmpty();
    browser.type(Keys.END);
    assertThat(browser.violations()).isEmpty();
  }
}
