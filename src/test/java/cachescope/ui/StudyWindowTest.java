package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Lang;
import cachescope.ui.model.Preferences;
import cachescope.ui.model.Showing;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a student who works alone meets on a lesson's page. */
class StudyWindowTest extends WindowTest {
  private static final String LESSON =
      """
      # Mine
      ## One
      Read [it](https://example.org/a) or [this](file:///a), and take a lease.
      ```run silent
      given user 1 Ada
      get-user 1
      ```
      ```run
      cache set a 1
      predict hit "Is Ada there?"
      get-user 1
      expect hit
      cache set b 2
      ```
      She was there.
      ```try Restart
      restart cache
      predict hit "And now?"
      cache get user:1
      ```
      > Wiped.

      ```try Just look
      predict hit "Still there?"
      cache get user:1
      ```
      ## Recap
      - That is all.
      """;

  @TempDir Path folder;

  private void openLesson(String text) throws IOException {
    open(Files.writeString(folder.resolve("mine.md"), text));
  }

  private Showing showing() {
    return ask(() -> desk.workbench().showing().get().orElseThrow());
  }

  private void jump(int index) {
    interact(() -> desk.workbench().jump(index));
    settle();
  }

  private void playUntilItStops() {
    click("#play");
    await(() -> lookup("#play").queryButton().getText().equals("Play"));
  }

  @Test
  void playStopsAtAQuestionAndAtAConclusionAndSilentStepsAreNotCounted() throws IOException {
    openLesson(LESSON);
    assertThat(text("#counter")).isEqualTo("0 / 3");
    assertThat(drawn()).anyMatch(text -> text.contains("user:1"));
    click("#speeds");
    click("4×");

    playUntilItStops();
    assertThat(text("#counter")).isEqualTo("1 / 3");
    assertThat(sees("She was there.")).isFalse();

    playUntilItStops();
    assertThat(text("#counter")).isEqualTo("3 / 3");
    assertThat(text("#title")).isEqualTo("One");
    assertThat(sees("She was there.")).isTrue();
  }

  @Test
  void aSilentRequestLeavesNoCardAndAWhatIfDoesNotCountItsSteps() throws IOException {
    openLesson(LESSON);
    assertThat(drawn()).contains("No request is running");

    jump(1);
    interact(() -> desk.workbench().run("cache set c 3"));
    settle();
    toEnd();
    assertThat(text("#counter")).isEqualTo("2 / 2");

    interact(() -> desk.workbench().move(-2));
    interact(() -> desk.workbench().run("cache set d 4"));
    settle();
    toEnd();
    assertThat(text("#counter")).isEqualTo("2 / 2");
  }

  @Test
  void aChallengeStandsAboveTheTries() throws IOException {
    open("13");
    toEnd();
    key(KeyCode.LEFT);

    assertThat(onScreen("#challenge").getMaxY()).isLessThan(onScreen(".try").getMinY());
  }

  @Test
  void anEmptyPanelSuggestsACommandOnlyWhenTheLessonHasNoMore() throws IOException {
    openLesson("```run\nshow wide-column\ncache set a 1\n```");
    assertThat(drawn()).contains("No wide rows yet.").noneMatch(text -> text.contains("Try:"));

    toEnd();
    assertThat(drawn()).anyMatch(text -> text.contains("Try:"));
  }

  @Test
  void aConclusionBelowTheFoldIsScrolledTo() throws IOException {
    openLesson("Words.\n\n".repeat(60) + "```run\ncache set a 1\n```\nDone.");
    key(KeyCode.RIGHT);

    assertThat(onScreen("#sidebar").contains(onScreen("Done."))).isTrue();
  }

  private Bounds onScreen(String query) {
    Node node = ask(() -> lookup(query).query());
    return ask(() -> node.localToScene(node.getLayoutBounds()));
  }

  @Test
  void aTryAsksRunsExplainsAndLeavesTheLessonAndTheNextTryAsTheyWere() throws IOException {
    openLesson(LESSON);
    assertThat(sees(".try")).isFalse();
    jump(3);
    String before = caption();

    click(".try .option");
    click(".run-try");
    assertThat(showing().mode()).isEqualTo(Showing.Mode.TRY);
    toEnd();
    assertThat(texts(".try .option")).containsExactly("✗ A hit", "✓ A miss", "A hit", "A miss");
    assertThat(sees("Wiped.")).isTrue();

    click("Run it");
    toEnd();
    assertThat(texts(".try .option")).containsExactly("✗ A hit", "✓ A miss", "✓ A hit");

    click(".leave-try");
    assertThat(caption()).isEqualTo(before);
    assertThat(sees("#resume")).isFalse();

    click("Again");
    toEnd();
    key(KeyCode.RIGHT);
    assertThat(caption()).isEqualTo(before);
  }

  @Test
  void anExplanationWaitsForTheRun() throws IOException {
    openLesson(LESSON);
    jump(3);

    assertThat(texts(".try-title")).containsExactly("Restart", "Just look");
    assertThat(sees("Wiped.")).isFalse();
  }

  @Test
  void aTryCanBeTakenOverAndAChangeOfLanguageLeadsBackToTheLesson() throws IOException {
    openLesson(LESSON);
    jump(3);
    use(".run-try");
    enter("cache get a");
    assertThat(showing().mode()).isEqualTo(Showing.Mode.WHAT_IF);
    assertThat(caption()).contains("miss");

    use(".run-try");
    interact(() -> desk.options().lang().set(Optional.of(Lang.ZH)));
    await(() -> Lang.current() == Lang.ZH);
    settle();
    assertThat(showing().mode()).isEqualTo(Showing.Mode.LESSON);
    assertThat(text("#counter")).isEqualTo("3 / 3");
  }

  @Test
  void skippingTheQuestionsEarnsNoTickAndTheWayOnStaysThroughAWhatIf() throws IOException {
    openLesson(LESSON);
    toEnd();
    assertThat(text("#endingScore")).isEqualTo("You had 0 of 1 right. A tick takes 1.");

    click("#missed");
    click("A hit");
    toEnd();
    assertThat(text("#endingTitle")).isEqualTo("✓ UNDERSTOOD");

    enter("get-user 1");
    click("#nextLesson");
    assertThat(ask(desk.screen()::get)).isEqualTo(Screen.LIBRARY);
  }

  @Test
  void continueOffersTheNextLessonFromTheEndOfOne() {
    open("02");
    toEnd();
    click("Lessons");
    assertThat(texts(".score")).containsExactly("Seen, no answers");

    click("#carryOn");
    assertThat(showing().place().playback().lesson().file()).startsWith("03-");
  }

  @Test
  void aTermOpensUnderItsParagraphAndLeadsToTheGlossary() throws IOException {
    openLesson(LESSON);
    click(".term");
    assertThat(texts(".term-name")).containsExactly("lease");

    click("All terms");
    fill("#findTerm", "BLOOM");
    assertThat(texts(".term-name")).containsExactly("Bloom filter");
    click("#leaveGlossary");
    click(".close-term");
    assertThat(sees(".meaning")).isFalse();
  }

  @Test
  void onlyAWebLinkOpensAndWithNoBrowserItsAddressIsGiven() throws IOException {
    openLesson(LESSON);
    click(".web-link");
    assertThat(notice()).contains("https://example.org/a");

    List<URI> opened = new CopyOnWriteArrayList<>();
    interact(() -> desk.use(opened::add));
    click("this");
    click(".web-link");
    assertThat(opened).containsExactly(URI.create("https://example.org/a"));
  }

  @Test
  void commandsAreFoldedUntilAskedForAndThatIsKept() throws IOException {
    openLesson(LESSON);
    jump(3);
    assertThat(texts("#lines .line")).isEmpty();

    click("#fold");
    assertThat(texts("#lines .line")).contains("✓ expect hit", "▶ cache set b 2");
    assertThat(Preferences.read(dataFolder).commands()).isTrue();
  }
}
