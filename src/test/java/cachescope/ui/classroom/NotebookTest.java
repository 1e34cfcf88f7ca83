package cachescope.ui.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.exercise.Logbook;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.keep.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.ListChangeListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebookTest {
  private static final Path SAMPLE = Path.of("src/test/resources/formats/data-1/progress.txt");

  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();
  private final List<DataFolder> opened = new ArrayList<>();
  private DataFolder data;

  /** Windows does not delete a folder whose lock is held. */
  @AfterEach
  void quit() {
    opened.forEach(DataFolder::close);
  }

  private Notebook open(Path in) {
    data = Folders.open(in);
    opened.add(data);
    data.warnings()
        .addListener(
            (ListChangeListener<String>)
                change -> {
                  while (change.next()) {
                    notices.addAll(change.getAddedSubList());
                  }
                });
    return new Notebook(data);
  }

  @Test
  void theSampleOfTheFirstFormatIsReadAndWrittenBackWholeAsTheSecond() throws IOException {
    Files.copy(SAMPLE, folder.resolve("progress.txt"));
    Notebook notebook = open(folder);
    Logbook logbook = notebook.logbook();

    assertThat(logbook.bookmark()).contains(new Logbook.Bookmark("10-the-stale-set", 4));
    assertThat(logbook.isFinished("02-hit-and-miss")).isTrue();
    assertThat(logbook.answer("/home/a student/mine.md", 1))
        .contains(new Logbook.Answer(Logbook.Result.OPEN, "1 3"));
    assertThat(logbook.work("5c1f09ab", logbook.student(), "1a")).isEqualTo("c");
    notebook.write(page -> page.student("s1024"));
    assertThat(folder.resolve("progress.txt"))
        .hasContent(Files.readString(SAMPLE).replace("progress 1", "progress 2"));
    assertThat(notices).isEmpty();
  }

  @Test
  void aDamagedFileIsKeptAndItsSoundLinesAreUsed() throws IOException {
    String damaged = Files.readString(SAMPLE).replace("stale-set 4", "stale-set \"\0");
    Files.writeString(folder.resolve("progress.txt"), damaged);

    assertThat(open(folder).logbook().isFinished("02-hit-and-miss")).isTrue();
    assertThat(open(folder).logbook().student()).isEqualTo("s1024");
    assertThat(folder.resolve("progress-damaged-1.txt")).hasContent(damaged);
    assertThat(notices).singleElement().asString().contains("progress.txt:2: ");
  }

  @Test
  void aLaterReleasesFileIsLeftAlone() throws IOException {
    Path file =
        Files.writeString(folder.resolve("progress.txt"), "cachescope progress 3\nnew things\n");
    Notebook notebook = open(folder);
    notebook.write(page -> page.finish("02"));

    assertThat(notebook.logbook().isFinished("02")).isTrue();
    assertThat(file).hasContent("cachescope progress 3\nnew things\n");
    assertThat(notices).singleElement().asString().contains("a later CacheScope");
  }

  @Test
  void whatCannotBeWrittenIsToldOnceAndSavedWhenItCanBe() throws IOException {
    Path obstacle = Files.writeString(folder.resolve("data"), "");
    Notebook notebook = open(obstacle);
    notebook.write(page -> page.finish("02"));
    notebook.write(page -> page.finish("03"));
    assertThat(data.saver().trouble().get()).isPresent();

    Files.delete(obstacle);
    data.close();
    assertThat(open(obstacle).logbook().text()).contains("finished 02", "finished 03");
  }

  @Test
  void twoCopiesOfTheAppKeepEachOthersWork() {
    Notebook first = open(folder);
    Notebook second = open(folder);
    first.write(page -> page.finish("02"));
    second.write(page -> page.finish("03"));
    assertThat(open(folder).logbook().text()).contains("finished 02", "finished 03");
  }
}
