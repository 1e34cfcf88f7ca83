package cachescope.ui.keep;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Theme;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.command.Statement;
import cachescope.ui.Stores;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Place;
import cachescope.ui.model.Preferences;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Trial;
import cachescope.ui.model.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeepingTest {
  @TempDir Path folder;
  private final List<Stores> running = new ArrayList<>();

  @AfterEach
  void quit() {
    running.forEach(stores -> stores.data().close());
    running.clear();
  }

  private Stores launch() {
    Stores stores = Stores.open(Folders.open(folder.resolve("data")));
    running.add(stores);
    return stores;
  }

  private Stores relaunch() {
    quit();
    return launch();
  }

  private static Workbench sandbox(Stores stores, String... lines) {
    Workbench workbench = Folders.workbench(stores);
    workbench.openSandbox();
    Stream.of(lines).forEach(workbench::run);
    return workbench;
  }

  private static List<Drawer.Piece<Trial>> offered(Stores stores) {
    return stores.trials().offered().get();
  }

  private static List<String> commands(Workbench workbench) {
    return workbench.place().orElseThrow().playback().statements().stream()
        .map(Statement::text)
        .toList();
  }

  @Test
  void theSandboxComesBackWithTheSameSessionKeysAndCanBeUndone() {
    Workbench before =
        sandbox(launch(), "register bob \"p # \"\"w\"", "login bob \"p # \"\"w\"", "get-user 1");
    Stores stores = relaunch();
    Workbench after = Folders.workbench(stores);
    after.restore(offered(stores).get(0));

    assertThat(commands(after)).isEqualTo(commands(before));
    assertThat(after.place().orElseThrow().playback().trace().moments())
        .isEqualTo(before.place().orElseThrow().playback().trace().moments());
    assertThat(offered(stores)).isEmpty();
    after.undo();
    assertThat(offered(relaunch()))
        .singleElement()
        .satisfies(
            it ->
                assertThat(it.work().markdown().get())
                    .contains("login")
                    .doesNotContain("get-user"));
  }

  @Test
  void aNewSandboxOverwritesNothingAndIsOfferedWhenDisplaced() {
    sandbox(launch(), "cache set old 1");
    Stores stores = relaunch();
    Workbench workbench = sandbox(stores, "cache set new 1");
    workbench.restore(offered(stores).get(0));

    assertThat(commands(workbench)).contains("cache set old 1");
    assertThat(offered(stores))
        .singleElement()
        .satisfies(it -> assertThat(it.work().markdown().get()).contains("cache set new 1"));
    assertThat(offered(relaunch())).hasSize(2);
  }

  @Test
  void aSandboxThatIsUntouchedClearedOrSavedIsNotOffered() {
    sandbox(launch());
    sandbox(relaunch(), "get-user 1").clearSandbox();
    sandbox(relaunch(), "get-user 1").save(folder.resolve("mine.md"));
    assertThat(offered(relaunch())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"false, WHAT_IF", "true, SANDBOX"})
  void aWhatIfComesBackBesideItsLessonIfThatIsStillThere(boolean deleted, Showing.Mode mode)
      throws IOException {
    // The name would end the comment that holds it. Windows allows no such name.
    String name = SystemUtils.IS_OS_WINDOWS ? "a -- b.md" : "a --> b.md";
    Path lesson =
        Files.writeString(
            folder.resolve(name), "# *A* \\# 1\n```run\ngiven user 1 Ada\nget-user 1\n```");
    Workbench before = Folders.workbench(launch());
    before.open(() -> LessonFiles.read(lesson));
    before.jump(2);
    before.run("restart cache");
    if (deleted) {
      Files.delete(lesson);
    }
    Stores stores = relaunch();
    assertThat(offered(stores).get(0).work().title()).isEqualTo("A # 1: what if");
    Workbench after = Folders.workbench(stores);
    after.restore(offered(stores).get(0));

    Showing now = after.showing().get().orElseThrow();
    assertThat(now.mode()).isEqualTo(mode);
    assertThat(now.lesson().map(Place::index))
        .isEqualTo(deleted ? Optional.empty() : Optional.of(2));
    assertThat(commands(after)).isEqualTo(commands(before));
  }

  @Test
  void workThatNoLongerRunsNamesItsLineAndStaysOnOffer() throws IOException {
    Stores first = launch();
    sandbox(first, "get-user 1");
    Path file = first.trials().file(offered(relaunch()).get(0).id());
    Files.writeString(file, Files.readString(file).replace("get-user 1", "step Nobody"));
    Stores stores = relaunch();
    List<Notice> notices = new ArrayList<>();
    Folders.workbench(stores, notices::add).restore(offered(stores).get(0));

    int line = Files.readAllLines(file).indexOf("step Nobody") + 1;
    assertThat(notices.get(0).text()).startsWith(file + ":" + line + ": ");
    assertThat(offered(stores)).hasSize(1);
  }

  @Test
  void aSecondCopySaysSoAndTakesNothingUntilTheFirstHasEnded() {
    sandbox(launch(), "cache set left 1");
    Stores first = relaunch();
    sandbox(first, "cache set first 1");
    Stores second = launch();
    first.settings().change(it -> new Preferences(Theme.DARK, it.reducedMotion(), it.lang()));
    second.settings().change(it -> new Preferences(it.theme(), true, it.lang()));

    assertThat(first.data().warnings()).isEmpty();
    assertThat(second.data().warnings()).singleElement().asString().startsWith("Another copy");
    assertThat(offered(second)).isEmpty();
    assertThat(Preferences.read(first.data().path()))
        .isEqualTo(new Preferences(Theme.DARK, true, Optional.empty()));
    first.data().close();
    second.trials().look();
    assertThat(offered(second)).hasSize(2);
  }

  @Test
  void aFailedSaveIsToldAndTriedAgain() throws IOException {
    Path obstacle = Files.writeString(folder.resolve("data"), "");
    List<Runnable> retries = new ArrayList<>();
    Stores stores = Stores.open(new DataFolder(obstacle, Folders.AT_ONCE, retries::add));
    running.add(stores);
    sandbox(stores, "get-user 1", "get-user 2");
    Saver saver = stores.data().saver();
    assertThat(saver.trouble().get().orElseThrow()).contains("Not everything can be saved");
    assertThat(saver.flush())
        .singleElement()
        .satisfies(it -> assertThat(it.text().get()).contains("get-user 2"));

    Files.delete(obstacle);
    assertThat(retries).hasSize(1);
    retries.get(0).run();
    assertThat(saver.trouble().get()).isEmpty();
    assertThat(obstacle.resolve("sandboxes")).isNotEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "theme=dark\n\0\0\0",
        "theme=dark\nlang=\\u12",
        "theme=dark\nlang=z",
        "format=x\ntheme=dark"
      })
  void damagedSettingsAreSetAsideAndWhatIsSoundIsUsed(String damaged) throws IOException {
    Path data = Files.createDirectories(folder.resolve("data"));
    Files.writeString(data.resolve("settings.properties"), damaged);

    assertThat(launch().data().warnings())
        .singleElement()
        .asString()
        .contains("settings-damaged-1");
    assertThat(data.resolve("settings-damaged-1.properties")).hasContent(damaged);
    Stores again = relaunch();
    assertThat(again.settings().current().theme()).isEqualTo(Theme.DARK);
    assertThat(again.data().warnings()).isEmpty();
  }

  @Test
  void settingsAsNotepadSavesThemAreSound() throws IOException {
    Path data = Files.createDirectories(folder.resolve("data"));
    Files.writeString(
        data.resolve("settings.properties"), "\uFEFFformat=1\r\n\r\ntheme = Dark \r\n");
    Stores stores = launch();
    assertThat(stores.settings().current().theme()).isEqualTo(Theme.DARK);
    assertThat(stores.data().warnings()).isEmpty();
  }

  @Test
  void laterFormatsAreLeftAloneAndDamagedWorkIsSetAside() throws IOException {
    Path kept = Files.createDirectories(folder.resolve("data/sandboxes"));
    Path settings =
        Files.writeString(kept.resolveSibling("settings.properties"), "format=3\ntheme=sepia");
    Path later =
        Files.writeString(kept.resolve(new UUID(0, 1) + ".md"), "<!-- cachescope sandbox 2 -->");
    Files.writeString(kept.resolve(new UUID(0, 2) + ".md"), "\0\0");
    Stores stores = launch();
    stores.settings().change(it -> Preferences.FIRST);

    assertThat(settings).hasContent("format=3\ntheme=sepia");
    assertThat(stores.data().saver().trouble().get().orElseThrow()).contains("a later CacheScope");
    assertThat(later).hasContent("<!-- cachescope sandbox 2 -->");
    assertThat(kept.resolve(new UUID(0, 2) + "-damaged-1.md")).hasContent("\0\0");
    assertThat(stores.data().warnings()).hasSize(2);
    assertThat(offered(stores)).isEmpty();
  }
}
