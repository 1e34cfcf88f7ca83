package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.export.ReadBack;
import cachescope.lesson.command.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportWindowTest extends WindowTest {
  @TempDir Path folder;

  private void openLesson(int requests) throws IOException {
    String commands = "given user 1 Ada\n" + "get-user 1\n".repeat(requests);
    open(
        Files.writeString(
            folder.resolve("a.md"), "# Mine\n\nSome prose.\n\n```run\n" + commands + "```\n"));
  }

  private void arrive(int requests) throws IOException {
    openLesson(requests);
    interact(() -> desk.screen().set(Screen.EXPORT));
    settle();
  }

  private Image preview() {
    return ask(lookup("#exportPreview").queryAs(ImageView.class)::getImage);
  }

  private void choose(String query, int index) {
    interact(() -> lookup(query).queryComboBox().getSelectionModel().select(index));
    settle();
  }

  @Test
  void theChoicesReachThePreviewAndTheFilesAndAClashAsksFirst() throws IOException {
    arrive(2);
    assertThat(preview().getWidth()).as("drawn at the size it is shown").isGreaterThan(900);
    click("SVG");
    fill("#exportSteps", "2-3");
    choose("#exportTheme", 1);
    choose("#exportView", 1 + List.of(View.values()).indexOf(View.TABLES));
    click("#exportLater");
    assertThat(text("#exportSample")).isEqualTo("Step 3 of 4");
    assertThat(preview().getPixelReader().getArgb(0, 0)).isEqualTo(0xff0d1117);

    Path out = folder.resolve("out");
    answers.addAll(List.of(out, out));
    click("#exportSave");
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("mine-02.svg", "mine-03.svg");
    Path file = out.resolve("mine-02.svg");
    assertThat(ReadBack.texts(file)).contains("Ada").doesNotContain("Cache");
    assertThat(file).content().contains("#0d1117");

    Files.writeString(file, "mine");
    click("#exportSave");
    assertThat(file).hasContent("mine");
    click("Replace");
    assertThat(ReadBack.texts(file)).contains("Step 2 of 4");
  }

  @Test
  void noBlurredPreviewComesBeforeTheRealOne() throws IOException {
    openLesson(1);
    List<Double> widths = new CopyOnWriteArrayList<>();
    interact(
        () -> {
          Parent unplaced = desk.load(Screen.EXPORT.fxml());
          from(unplaced)
              .lookup("#exportPreview")
              .queryAs(ImageView.class)
              .imageProperty()
              .addListener((property, old, now) -> widths.add(now.getWidth()));
          desk.screen().set(Screen.EXPORT);
        });
    settle();
    assertThat(widths).as("previews drawn for a screen that has no size yet").isEmpty();
    assertThat(preview().getWidth()).isGreaterThan(900);
  }

  @Test
  void aBadChoiceSaysWhyAndAHandoutHasNoScale() throws IOException {
    arrive(1);
    fill("#exportScale", "99");
    assertThat(text("#exportOutcome")).contains("from 0.1 to 8");
    assertThat(ask(lookup("#exportSave").query()::isDisabled)).isTrue();

    click("PDF");
    assertThat(sees("#exportScale")).isFalse();
    assertThat(preview().getHeight()).isGreaterThan(preview().getWidth());
    answers.add(folder.resolve("handout.pdf"));
    click("#exportSave");
    assertThat(ReadBack.pages(Files.readAllBytes(folder.resolve("handout.pdf"))).get(0))
        .contains("Some prose.", "Step 1 of 3");
    click("#exportBack");
    assertThat(ask(desk.screen()::get)).isEqualTo(Screen.WORKSPACE);
  }

  @Test
  void slidesAndTheFinishesAreOfferedWhereTheyApply() throws IOException {
    arrive(1);
    assertThat(sees("#exportEditable")).isFalse();
    click("Slides");
    assertThat(sees("#exportScale")).isFalse();
    assertThat(preview().getWidth()).isGreaterThan(preview().getHeight());
    answers.addAll(List.of(folder.resolve("deck.pdf"), folder.resolve("one.svg")));
    click("#exportSave");
    assertThat(ReadBack.pages(Files.readAllBytes(folder.resolve("deck.pdf")))).hasSize(5);
    click("SVG");
    fill("#exportSteps", "2");
    click("#exportBare");
    click("#exportEditable");
    click("#exportSave");
    assertThat(folder.resolve("one.svg"))
        .content()
        .contains(">Cache<")
        .doesNotContain("<use", ">Mine<");
  }

  @Test
  void cancelLeavesNothing() throws IOException {
    arrive(300);
    click("GIF");
    answers.add(folder.resolve("long.gif"));
    interact(lookup("#exportSave").queryButton()::fire);
    await(() -> desk.exports().job().progress().get() > 0);
    interact(lookup("#exportProgress .button").queryButton()::fire);
    settle();
    assertThat(folder.toFile().list()).containsExactly("a.md");
    assertThat(notice()).isEmpty();
  }

  @Test
  void aLongExportIsNotCancelledByAnother() throws IOException {
    arrive(300);
    click("GIF");
    answers.addAll(List.of(folder.resolve("long.gif"), folder.resolve("m.csv"), folder));
    interact(lookup("#exportSave").queryButton()::fire);
    interact(() -> desk.exports().saveText("marks.csv", "a,b"));
    await(() -> desk.notice().get().isPresent());
    assertThat(folder.resolve("m.csv")).hasContent("a,b");
    interact(() -> desk.exports().saveAll(desk.workbench().place().orElseThrow().board()));
    assertThat(notice()).startsWith("Another export is still running");
    assertThat(ask(desk.exports().job().running()::get)).isTrue();
    interact(desk.exports().job()::cancel);
    settle();
  }
}
