package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenFilesWindowTest extends WindowTest {
  private static final String LESSON = "# Mine\n\nProse.\n\n```run\ncache set a 1\n```\n";

  @TempDir private Path folder;

  @Test
  void aWhatIfIsNotSavedOverItsLesson() throws IOException {
    Path lesson = Files.writeString(folder.resolve("mine.md"), LESSON);
    open(lesson);
    enter("cache get a");
    answers.add(lesson);
    click("#saveLesson");
    assertThat(notice()).contains("also an input");
    assertThat(lesson).hasContent(LESSON);
  }

  @Test
  void onlyAnEditorOfAnOpenedFileMayReplaceIt() throws IOException {
    Path trace = Files.writeString(folder.resolve("trace.csv"), "a\n");
    answers.addAll(List.of(trace, trace, trace));
    interact(() -> desk.chooser().open("Open a trace", List.of()));
    interact(() -> desk.exports().saveText("scores.csv", "scores"));
    settle();
    assertThat(notice()).contains("also an input");
    assertThat(trace).hasContent("a\n");
    assertThat(ask(() -> desk.openFiles().saveEdited("Save", "a", Optional.of(trace))))
        .contains(trace);
  }
}
