package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Backend;
import cachescope.system.store.Engine;
import cachescope.ui.model.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A desk as a launch makes it, before there is a window. This thread then plays the window's. */
@Timeout(120)
class LaunchTest {
  private final List<String> shown = new ArrayList<>();

  @TempDir private Path folder;
  private Desk desk;

  @AfterEach
  void close() {
    desk.close();
  }

  @Test
  void theFirstPictureIsTheBookmarkedOne() throws IOException, InterruptedException {
    launch("cachescope progress 1\nplace 02-hit-and-miss 4\n");

    assertThat(shown).containsExactly("Hit and miss 4");
    assertThat(desk.screen().get()).isEqualTo(Screen.WORKSPACE);
    assertThat(folder.resolve("progress.txt")).content().contains("place 02-hit-and-miss 4");
  }

  @Test
  void aLessonThatIsNamedWinsOverTheBookmark() throws IOException, InterruptedException {
    launch("cachescope progress 1\nplace 02-hit-and-miss 4\n", Path.of("10"));

    assertThat(shown).containsExactly("The stale set 0");
  }

  @Test
  void aLessonThatIsGoneLeavesTheLibraryAndAMessage() throws IOException, InterruptedException {
    launch("cachescope progress 1\nplace gone.md 4\n");

    assertThat(shown).isEmpty();
    assertThat(desk.screen().get()).isEqualTo(Screen.LIBRARY);
    assertThat(desk.notice().get().map(Notice::text).orElseThrow())
        .startsWith("The lesson that you had open cannot be opened.")
        .contains("gone.md");
    assertThat(folder.resolve("progress.txt")).content().doesNotContain("gone.md");
  }

  @Test
  void progressThatCannotBeReadHoldsNothingUp() throws IOException, InterruptedException {
    launch("cachescope progress 3\nplace 02-hit-and-miss 4\n");

    assertThat(shown).isEmpty();
    assertThat(desk.stores().data().warnings()).singleElement().asString().contains("progress.txt");
  }

  private void launch(String progress, Path... paths) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("progress.txt"), progress);
    Gate gate = new Gate();
    desk = new Desk(new Backend(Engine.H2, Optional.empty()), new SystemChooser(), folder, gate);
    desk.start(List.of(paths));
    desk.workbench().watch(now -> shown.add(now.title() + " " + now.place().stop().ordinal()));
    BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    gate.open(tasks::add);
    while (!desk.idle() || !tasks.isEmpty()) {
      tasks.take().run();
    }
  }
}
