package cachescope.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.FixTest;
import cachescope.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixWindowTest extends WindowTest {
  private static final String FIXED = "def like(key):\n    cache.incr(key)\n";

  @TempDir Path folder;

  @Test
  void aStudentTriesPlaysWhatGoesWrongAndFixesIt() throws IOException {
    openAtTheFix(FixTest.LESSON);
    assertThat(text("#fixGoal")).isEqualTo("Lose no like.");
    click("#checkFix");
    assertThat(text("#fixVerdict")).isEqualTo("✗ Not yet. Scenes that pass: 0 of 2.");
    assertThat(sees("#showSolution")).isFalse();

    type("def like(key):\n    seen = cache.get(key)\n    cache.set(key, seen + 1)\n");
    click("#checkCode");
    assertThat(texts(".rule"))
        .containsExactly("✗ Every like is counted.", "✗ Every like is counted.");
    assertThat(String.join(" ", texts("#scenes .label")))
        .contains("4 of 6")
        .doesNotContain("secret");
    click(".play-fault");
    toEnd();
    assertThat(sees("#code")).isFalse();
    assertThat(
            ask(() -> desk.workbench().place().orElseThrow().state().cards().get(0).actor().code()))
        .anyMatch(line -> line.text().equals("seen = cache.get(key)"));

    click("#editCode");
    assertThat(code()).contains("seen");
    click("#showSolution");
    assertThat(ask(() -> lookup("#solution .listing").query().getAccessibleText()))
        .contains("incr");
    type(FIXED);
    assertThat(text("#fixVerdict")).isEqualTo("The code has changed since this check.");
    click("#checkCode");
    assertThat(text("#fixVerdict")).isEqualTo("✓ Fixed. Every scene passes.");

    click(".play-fixed");
    toEnd();
    assertThat(drawn()).contains("✓ Rule kept").anyMatch(text -> text.contains("incr"));

    click("#editCode");
    click("#resetCode");
    assertThat(code()).contains("n + 1");
    assertThat(text("#fixTitle")).isEqualTo("✓ FIXED");
  }

  @Test
  void keysEditTheCodeAndAnErrorShowsAtItsLine() throws IOException {
    openAtTheFix(FixTest.LESSON);
    click("#editCode");
    int stop = ask(() -> desk.workbench().place().orElseThrow().index());
    type("");
    write("def like(key):\nif key:\ncache.inc");
    await(
        () ->
            lookup(".picked .word").tryQuery().isPresent()
                && lookup(".suggestion").queryAll().size() == 1);
    settle();
    key(KeyCode.TAB);
    write("key)\n");
    key(KeyCode.BACK_SPACE);
    write("oops(0)");
    key(KeyCode.LEFT, KeyCode.HOME);

    assertThat(code())
        .isEqualTo("def like(key):\n    if key:\n        cache.incr(key)\n    oops(0)");
    assertThat(ask(() -> desk.workbench().place().orElseThrow().index())).isEqualTo(stop);
    await(() -> lookup("#codeProblem").queryLabeled().getText().startsWith("Line 4: "));
    settle();
    assertThat(ask(() -> area().getStyleOfChar(2, 9))).contains("code-operation");
    assertThat(ask(() -> area().getStyleOfChar(3, 5))).contains("fault");
    assertThat(ask(() -> lookup("#code .code-keyword").queryText().getFont().getFamily()))
        .isEqualTo("JetBrains Mono");
    key(KeyCode.ESCAPE);
    assertThat(sees("#code")).isFalse();
  }

  @Test
  void anyRaceCanBeEditedAndTheCodeGoesOnToTheFix() throws IOException {
    open(save(FixTest.LESSON));
    interact(() -> desk.workbench().jump(3));
    assertThat(sees("#fixTitle")).isFalse();
    click("#editCode");
    type(FIXED);
    click("#checkCode");
    assertThat(text("#fixVerdict")).isEqualTo("✓ This race passes.");

    click("#closeCode");
    enter("finish *");
    click("#undo");
    click("#giveBack");
    toEnd();
    click("#editCode");
    assertThat(code()).isEqualTo(FIXED);
    assertThat(text("#fixTitle")).isEqualTo("FIX IT");
  }

  @Test
  void theCodeAndItsSuccessOutlastTheWindow() throws IOException {
    openAtTheFix(FixTest.LESSON);
    click("#editCode");
    type(FIXED);
    click("#checkCode");

    relaunch();
    openAtTheFix(FixTest.LESSON);
    assertThat(text("#fixTitle")).isEqualTo("✓ FIXED");
    click("#editCode");
    assertThat(code()).isEqualTo(FIXED);
  }

  @Test
  void aCheckCanBeCancelled() throws IOException {
    openAtTheFix(FixTest.LESSON);
    click("#editCode");
    type("def like(key):\n    for i in range(200):\n        cache.set(key, cache.get(key) + 1)\n");

    interact(
        () -> {
          lookup("#checkCode").queryButton().fire();
          assertThat(lookup("#checking").query().isVisible()).isTrue();
          lookup("#checking .button").queryButton().fire();
        });
    settle();
    assertThat(text("#fixVerdict")).isEqualTo("What the code must pass");
    assertThat(notice()).isEmpty();
  }

  @Test
  void homeworkNeverShowsItsSolution() throws IOException {
    openAtTheFix(
        FixTest.LESSON.replace("## The bug", "```run\nexercise ring 1\n```\n\n## The bug"));
    click("#editCode");
    type("def like(key):\n    while True:\n        pass\n");
    click("#checkCode");

    assertThat(text("#codeProblem")).matches("Line [23]: Stopped in like.*");
    assertThat(sees("#showSolution")).isFalse();
  }

  @Test
  void thePageShowsCodeInColourWithoutItsFences() throws IOException {
    open(save(FixTest.LESSON));

    assertThat(ask(() -> lookup("#prose .code-operation").queryText().getText()))
        .isEqualTo("cache.get");
    click("#fold");
    assertThat(texts(".line")).isNotEmpty().noneMatch(line -> line.contains("```"));
  }

  private void openAtTheFix(String lesson) throws IOException {
    open(save(lesson));
    toEnd();
    settle();
  }

  private Path save(String lesson) throws IOException {
    return Files.writeString(folder.resolve("likes.md"), lesson);
  }

  private CodeArea area() {
    return lookup("#code").queryAs(CodeArea.class);
  }

  private String code() {
    return ask(() -> area().getText());
  }

  private void type(String code) {
    interact(() -> area().replaceText(code));
    settle();
  }
}
