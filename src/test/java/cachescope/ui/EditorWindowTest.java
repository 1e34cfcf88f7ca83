package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorWindowTest extends WindowTest {
  private static final String LESSON =
      """
      # Mine

      ## One

      ```run
      given user 1 Ada
      get-user 1
      ```

      ## Two

      ```run
      set-user 1 name Grace
      ```
      """;
  private static final String LONGER =
      LESSON.replace("## One", "## New\n\n## One").replace("set-user", "get-user 1\nset-user");

  @TempDir Path folder;

  @Test
  void aNewInstructorCompletesACommandMendsAClaimSavesAndShows() throws IOException {
    click("#teach");
    click("#edit");
    await(() -> label("#verdict").equals("✓ It runs, and 3 expects hold"));
    assertThat(ask(area()::isFocused)).isTrue();

    interact(() -> area().moveTo(area().getText().indexOf("expect db-reads 1") + 17));
    key(KeyCode.ENTER);
    write("expect mis");
    settle();
    await(() -> label(".picked .word").equals("miss"));
    key(KeyCode.TAB);
    await(() -> label(".problem").startsWith("Line 23: \"expect miss\" failed"));
    settle();
    // Colouring a line makes its margin anew, at the next layout.
    await(
        () ->
            lookup(".line-mark").queryAllAs(Labeled.class).stream()
                    .filter(mark -> mark.getText().equals("✗"))
                    .count()
                == 1);
    assertThat(ask(() -> area().getStyleOfChar(22, 0))).contains("run-expect", "fault");

    interact(() -> area().replaceText(22, 7, 22, 11, "hit"));
    await(() -> label("#verdict").equals("✓ It runs, and 4 expects hold"));
    answers.add(folder.resolve("first"));
    click("#saveFile");
    assertThat(Files.readString(folder.resolve("first.md")))
        .contains("expect db-reads 1\nexpect hit");
    click("#showLesson");
    assertThat(text("#title")).isEqualTo("The first read");
  }

  @Test
  void thePreviewFollowsTheCaretAndSteps() throws IOException {
    open(save(LESSON));
    click("#teach");
    click("#edit");

    interact(() -> area().moveTo(6, 0));
    assertThat(text("#previewStep")).isEqualTo("3 / 5");
    click("#previewNext");
    assertThat(text("#previewTitle")).isEqualTo("Two");
    key(KeyCode.F8);
    assertThat(caption()).contains("Grace");
  }

  @Test
  void thePreviewScrollsToTheQuestionAtTheCaret() throws IOException {
    String asking = "Words.\n\n".repeat(20) + "```run\npredict hit \"Hit?\"\n";
    open(save("# Mine\n\n" + asking + "get-user 1\n".repeat(40) + "```\n"));
    click("#teach");
    click("#edit");
    await(() -> label("#verdict").startsWith("✓"));

    interact(() -> area().moveTo(area().getText().indexOf("predict")));
    settle();
    assertThat(onScreen("#previewPage").contains(onScreen("#previewQuestions"))).isTrue();
  }

  private Bounds onScreen(String query) {
    Node node = ask(() -> lookup(query).query());
    return ask(() -> node.localToScene(node.getLayoutBounds()));
  }

  @Test
  void aShippedLessonIsACopyAndUnsavedWorkStaysOrBecomesADraft() {
    open("02");
    click("#teach");
    click("#edit");
    assertThat(text("#fileState")).isEqualTo("Your own copy, not saved yet");
    interact(() -> area().appendText("我的笔记"));

    open("03");
    click("#teach");
    click("#edit");
    assertThat(ask(() -> area().getText())).endsWith("我的笔记");
    click("#noticeOffer");
    assertThat(text("#fileName")).startsWith("03-");
    click("#restoreKept");
    assertThat(ask(() -> area().getText())).endsWith("我的笔记");
    assertThat(sees("#offers")).isFalse();
  }

  @Test
  void theWorkspaceReloadsAtTheSameStepAndOutlastsABrokenSave() throws IOException {
    open(save(LESSON));
    interact(() -> desk.workbench().jump(5));
    String step = caption();

    save(LESSON.replace("set-user", "set-usr"));
    await(() -> label("#noticeText").contains("mine.md:13: unknown command"));
    assertThat(caption()).isEqualTo(step);

    save(LONGER);
    await(() -> label("#position").equals("PAGE 3 OF 3"));
    assertThat(text("#title")).isEqualTo("Two");
    assertThat(caption()).isEqualTo(step);
    assertThat(notice()).doesNotContain("unknown command");

    save("# Mine\n\nAll gone.");
    await(() -> label("#position").equals("PAGE 1 OF 1"));
  }

  @Test
  void aWhatIfIsLeftAloneAndItsLessonReloadsOnReturn() throws IOException {
    open(save(LESSON));
    enter("get-user 1");
    save(LONGER);

    click("#giveBack");
    await(() -> label("#position").equals("PAGE 2 OF 3"));
  }

  @Test
  void theEditorReloadsOnTheSameLineUnlessBothHaveChanged() throws IOException {
    open(save(LESSON));
    click("#teach");
    click("#edit");
    interact(() -> area().moveTo(6, 3));

    save(LONGER);
    await(() -> area().getText().equals(LONGER));
    assertThat(ask(() -> List.of(area().getCurrentParagraph(), area().getCaretColumn())))
        .containsExactly(8, 3);

    interact(() -> area().appendText("Mine."));
    Path file = save(LESSON);
    await(() -> sees("#conflict"));
    click("#saveFile");
    assertThat(file).hasContent(LESSON);
    click("#loadTheirs");
    assertThat(ask(() -> area().getText())).isEqualTo(LESSON);
    assertThat(sees("#offers")).isTrue();
  }

  @Test
  void thePreviewShowsAPagesQuestionsAndThenTheirAnswers() throws IOException {
    open(save("# T\n\n```run\ngiven user 1 Ada\npredict hit \"Is it there?\"\nget-user 1\n```"));
    click("#teach");
    click("#edit");
    assertThat(texts("#previewQuestions .prompt")).containsExactly("Is it there?");
    assertThat(texts("#previewQuestions .option")).hasSize(2);

    interact(() -> area().moveTo(5, 0));
    assertThat(texts("#previewQuestions .option")).singleElement().asString().startsWith("✓");
  }

  @Test
  void thePageShowsATableAndFitsAPicture() throws IOException {
    ImageIO.write(
        new BufferedImage(2000, 500, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    open(save("# T\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n![A ring](a.png)"));

    ImageView picture = lookup(".prose-picture ImageView").query();
    await(() -> picture.getImage() != null);
    assertThat(picture.getAccessibleText()).isEqualTo("A ring");
    assertThat(picture.getFitWidth())
        .isBetween(200.0, lookup("#sidebar").query().getLayoutBounds().getWidth());
    assertThat(picture.getFitWidth() / picture.getFitHeight()).isBetween(3.9, 4.1);
    assertThat(lookup(".prose-table .paragraph").queryAll()).hasSize(4);
  }

  private CodeArea area() {
    return lookup("#source").queryAs(CodeArea.class);
  }

  /** For the window's own thread. */
  private String label(String query) {
    return lookup(query).tryQueryAs(Labeled.class).map(Labeled::getText).orElse("");
  }

  /** As most editors do: by renaming a new file over the old. */
  private Path save(String text) throws IOException {
    return Files.move(
        Files.writeString(folder.resolve("new"), text),
        folder.resolve("mine.md"),
        StandardCopyOption.ATOMIC_MOVE);
  }
}
