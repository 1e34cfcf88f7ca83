package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.command.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.controlsfx.control.SegmentedButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonWindowTest extends WindowTest {
  private static final String RACE =
      """
      # A race

      ## Set up

      Two requests.

      ```run
      given user 1 Ada
      start R: get-user 1
      start W: set-user 1 name Grace
      run R until cache.set
      ```

      The reader holds Ada.

      ## The end

      ```run
      finish W
      finish R
      expect fresh user:1
      get-user 1
      ```
      """;

  @TempDir Path folder;

  private Path race() throws IOException {
    return Files.writeString(folder.resolve("race.md"), RACE);
  }

  @Test
  void theConsolesHintsAreAsTallAsTheirLines() {
    open("02");
    for (String typed : List.of("ring", "ring a", "ring add", "", "ring a", "ring add")) {
      fill("#console", typed);
      // One layout measures the lines, and the next fits the box to them.
      settle();
      settle();
      ScrollPane hints = ask(() -> lookup("#hints").queryAs(ScrollPane.class));
      assertThat(ask(() -> hints.getViewportBounds().getHeight()))
          .as(typed)
          .isGreaterThanOrEqualTo(ask(() -> hints.getContent().getLayoutBounds().getHeight() - 1));
    }
  }

  @Test
  void turningFromViewToViewLeavesNoButtonsBehind() {
    open("02");
    unfold();
    for (int round = 0; round < 3; round++) {
      for (View view : View.values()) {
        interact(() -> desk.workbench().choose(view));
        settle();
        SegmentedButton views = ask(() -> lookup("#views").queryAs(SegmentedButton.class));
        assertThat(ask(() -> views.getButtons().filtered(ToggleButton::isSelected)))
            .extracting(ToggleButton::getText)
            .containsExactly(view.title());
        assertThat(ask(views.getToggleGroup()::getToggles))
            .hasSizeLessThanOrEqualTo(View.values().length);
      }
    }
  }

  @Test
  void aCardOfTheLibraryOpensItsLessonAndEveryControlSteps() {
    click("Hit and miss");
    assertThat(window.getTitle()).isEqualTo("Hit and miss - CacheScope");
    assertThat(text("#counter")).startsWith("0 / ");
    while (!text("#counter").startsWith("1 / ")) {
      click("#next");
    }
    String first = caption();
    assertThat(first).contains("miss");
    key(KeyCode.RIGHT, KeyCode.PAGE_DOWN);
    assertThat(drawn()).anyMatch(text -> text.contains("SELECT"));
    key(KeyCode.PAGE_UP);
    click("#back");
    assertThat(caption()).isEqualTo(first);
    key(KeyCode.END);
    click("#nextLesson");
    assertThat(window.getTitle()).startsWith("Aside and through");
  }

  @Test
  void theScrubberJumpsAndPlayRunsToTheEnd() throws IOException {
    open(race());
    // Its very middle lies between two stops.
    moveTo("#scrubber").moveBy(10, 0).clickOn();
    settle();
    assertThat(text("#counter")).isEqualTo("3 / 6");
    click("#speeds");
    click("4×");
    click("#play");
    await(() -> desk.workbench().place().orElseThrow().atEnd());
    assertThat(text("#counter")).isEqualTo("6 / 6");
    assertThat(text("#play")).isEqualTo("Play");
  }

  @Test
  void proseAfterCommandsWaitsForThem() throws IOException {
    open(race());
    assertThat(lookup(".paragraph").queryAll()).hasSize(1);
    key(KeyCode.RIGHT, KeyCode.RIGHT);
    assertThat(lookup(".paragraph").queryAll()).hasSize(2);
  }

  @Test
  void aFailedExpectIsMarkedAndTheLessonGoesOn() throws IOException {
    open(race());
    assertThat(sees(".failure")).isTrue();
    assertThat(texts(".failed")).isEmpty();
    key(KeyCode.END);
    assertThat(texts(".failed"))
        .singleElement()
        .asString()
        .contains("expect fresh user:1", "Grace");
    assertThat(text("#counter")).isEqualTo("6 / 6");
  }

  @Test
  void takingOverBranchesAndReturningFindsTheLessonAsItWas() throws IOException {
    open(race());
    key(KeyCode.RIGHT, KeyCode.RIGHT);
    String before = caption();
    enter("finish R");
    enter("finish W");
    assertThat(drawn()).contains("no longer stale").doesNotContain("! stale");
    assertThat(text("#title")).isEqualTo("Set up");
    click("#giveBack");
    assertThat(caption()).isEqualTo(before);
    click("#resume");
    assertThat(text("#counter")).isEqualTo("5 / 5");
  }

  @Test
  void anotherEngineKeepsThePlace() throws IOException {
    open(race());
    key(KeyCode.RIGHT, KeyCode.RIGHT);
    unfold();
    click("#database");
    click("HSQLDB");
    assertThat(text("#counter")).isEqualTo("2 / 6");
    assertThat(drawn()).anyMatch(text -> text.startsWith("HSQLDB"));
  }

  @Test
  void theOtherViewsShowTheSameRun() throws IOException {
    open(race());
    key(KeyCode.END);
    unfold();
    click("Side by side");
    assertThat(drawn())
        .anyMatch(text -> text.contains("cache-through"))
        .anyMatch(text -> text.contains("cache-aside"));
    click("Tables");
    assertThat(drawn()).contains("users", "Grace");
  }

  @Test
  void aBadFileIsNamedWithItsLineAndTheWindowKeepsWhatItHad() throws IOException {
    open(race());
    key(KeyCode.RIGHT);
    String before = caption();
    Path bad = Files.writeString(folder.resolve("bad.md"), "# Bad\n\n```run\nget-usr 1\n```\n");
    answers.add(bad);
    click("#open");
    click("A lesson…");
    assertThat(notice()).startsWith(bad + ":4: ").contains("\"get-user\"?");
    assertThat(caption()).isEqualTo(before);
  }

  @Test
  void aFolderBecomesAShelfOnWhichABrokenLessonSaysWhy() throws IOException {
    race();
    Files.writeString(folder.resolve("bad.md"), "```run\nwait\n");
    answers.add(folder);
    click("#open");
    click("A folder of lessons…");
    assertThat(texts(".summary")).anyMatch(text -> text.contains("bad.md:1: "));
    click("A race");
    assertThat(text("#title")).isEqualTo("Set up");
  }

  @Test
  void stepsExportToFilesAndToTheClipboard() throws IOException {
    open(race());
    key(KeyCode.RIGHT);
    Path out = folder.resolve("out");
    answers.addAll(List.of(folder.resolve("one.png"), out, out));
    export("Save this step…");
    export("Save all steps…");
    assertThat(out.toFile().list()).hasSize(6);
    assertThat(out.resolve("a-race-01.png")).hasSameBinaryContentAs(folder.resolve("one.png"));

    Files.writeString(out.resolve("a-race-02.png"), "mine");
    export("Save all steps…");
    assertThat(out.resolve("a-race-02.png")).hasContent("mine");
    click("Replace");
    assertThat(Files.size(out.resolve("a-race-02.png"))).isGreaterThan(10_000);

    export("Copy this step");
    assertThat(ask(() -> Clipboard.getSystemClipboard().getImage().getWidth())).isEqualTo(1920);
  }

  @Test
  void theStageIsPaintedInTheThemesInks() throws IOException {
    open(race());
    click("#settings");
    click("#dark");
    int paper = ask(() -> stage().snapshot(null, null).getPixelReader().getArgb(2, 2));
    assertThat(paper & 0xffffff).isEqualTo(Ink.PAPER.rgb(Theme.DARK));
    assertThat(
            from(stage())
                .lookup((Node node) -> node instanceof Text)
                .queryAllAs(Text.class)
                .stream()
                .map(Text::getFill)
                .distinct())
        .hasSizeGreaterThan(2);
  }

  private void export(String item) {
    click("#export");
    click(item);
  }

  @Test
  void theCurrentCommandIsPinnedToTheSidebarWhileItIsBelowTheFold(@TempDir Path own)
      throws IOException {
    String commands = "```run\ngiven user 1 Ada\nget-user 1\n```\n";
    open(Files.writeString(own.resolve("long.md"), "A paragraph.\n\n".repeat(60) + commands));
    interact(() -> desk.options().commands().set(true));
    assertThat(sees("#pinned")).isFalse();
    key(KeyCode.RIGHT);
    assertThat(texts("#pinned")).containsExactly("▶ get-user 1");
    click("#pinned");
    assertThat(sees("#pinned")).isFalse();

    open(Files.writeString(own.resolve("short.md"), commands));
    key(KeyCode.RIGHT);
    assertThat(texts(".current")).containsExactly("▶ get-user 1");
    assertThat(sees("#pinned")).isFalse();
  }
}
