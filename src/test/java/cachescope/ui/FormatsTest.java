package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Theme;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.exercise.HandIn;
import cachescope.lesson.exercise.Logbook;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.editor.Manuscript;
import cachescope.ui.keep.Drawer;
import cachescope.ui.keep.Folders;
import cachescope.ui.model.Preferences;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What earlier releases stored must open whole. A sample is never changed: a new format adds one.
 */
class FormatsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/formats");

  @TempDir Path folder;
  private Stores stores;

  @BeforeEach
  void launch() throws IOException {
    FileUtils.copyDirectory(SAMPLES.resolve("data-1").toFile(), folder.toFile());
    stores = Stores.open(Folders.open(folder));
  }

  @AfterEach
  void quit() {
    stores.data().close();
    assertThat(stores.data().warnings()).isEmpty();
  }

  @Test
  void settings1() {
    assertThat(stores.settings().current())
        .isEqualTo(new Preferences(Theme.DARK, true, Optional.of(Lang.ZH)));
  }

  @Test
  void progress1() {
    Logbook logbook = stores.notebook().logbook();
    assertThat(SAMPLES.resolve("data-1/progress.txt"))
        .hasContent(logbook.text().replace("cachescope progress 2", "cachescope progress 1"));
    assertThat(logbook.answer("02-hit-and-miss", 2))
        .contains(new Logbook.Answer(Logbook.Result.WRONG, "hit"));
    assertThat(logbook.answer("02-hit-and-miss", "second-read"))
        .contains(new Logbook.Answer(Logbook.Result.RIGHT, "hit"));
  }

  @Test
  void settings1AreRaisedWhenTheyChange() {
    stores.settings().change(it -> new Preferences(it.theme(), true, it.lang(), true));
    stores.data().close();
    assertThat(Preferences.file(folder))
        .hasSameTextualContentAs(SAMPLES.resolve("data-2/settings.properties"));
  }

  @Test
  void settings2() {
    assertThat(Preferences.stored(SAMPLES.resolve("data-2")))
        .isEqualTo(
            new Preferences.Stored(
                new Preferences(Theme.DARK, true, Optional.of(Lang.ZH), true), 2, false));
  }

  @Test
  void progress2() throws IOException {
    Path file = SAMPLES.resolve("data-2/progress.txt");
    Logbook logbook = new Logbook();
    assertThat(logbook.read("progress.txt", Files.readString(file))).isEmpty();
    assertThat(file).hasContent(logbook.text());
  }

  @Test
  void draft1() {
    assertThat(stores.drafts().offered().get())
        .extracting(Drawer.Piece::work)
        .containsExactly(
            new Manuscript(
                new UUID(0, 1),
                "mine.md",
                Optional.of(Path.of("/home/a student/mine.md")),
                "# A\r\n",
                "# 我的\n  = \\ \n"));
  }

  @Test
  void sandbox1() {
    Showing now = restore(new UUID(0, 2));
    assertThat(now.mode()).isEqualTo(Showing.Mode.SANDBOX);
    assertThat(now.place().playback().statements()).hasSize(8);
    assertThat(now.place().playback().failures()).isEmpty();
  }

  @Test
  void sandbox1OfAWhatIf() {
    Showing now = restore(new UUID(0, 3));
    assertThat(now.lesson().orElseThrow().playback().lesson().file())
        .isEqualTo("02-hit-and-miss.md");
    assertThat(now.place().playback().statements()).hasSize(6);
    assertThat(now.place().playback().failures()).isEmpty();
  }

  @Test
  void work1() {
    HandIn work = HandIn.read(SAMPLES.resolve("work-1.txt"), "work-1.txt");
    assertThat(work.student()).isEqualTo("s1024");
    assertThat(work.answers()).hasSize(13).containsEntry("4b", "R R W2 W2 R");
  }

  @Test
  void aSavedLessonAndAKeptSandboxBothRunAsLessons() {
    for (Path file : LessonFiles.under(SAMPLES)) {
      Playback playback = Runner.play(LessonFiles.read(file), Engine.H2);
      assertThat(playback.lesson().pages()).hasSize(2);
      assertThat(playback.checks()).isNotEmpty();
      assertThat(playback.failures()).isEmpty();
    }
  }

  private Showing restore(UUID id) {
    Workbench workbench = Folders.workbench(stores);
    workbench.restore(
        stores.trials().offered().get().stream()
            .filter(it -> it.id().equals(id))
            .findFirst()
            .orElseThrow());
    return workbench.showing().get().orElseThrow();
  }
}
