package cachescope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Links;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.keep.Drawer;
import cachescope.ui.keep.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
  @TempDir Path folder;
  private DataFolder data;
  private Drawer<Manuscript> drafts;

  @BeforeEach
  void makeDataFolder() {
    data = Folders.open(folder.resolve("data"));
  }

  @AfterEach
  void quit() {
    data.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"# A\nb\n", "\uFEFF# A\r\nb\r\n", "# A\rb"})
  void savingKeepsTheLineEndingsAndTheByteOrderMark(String stored) throws IOException {
    Editing editing = editing(stored);

    editing.type(editing.manuscript().get().text().replace("b", "缓存"));
    editing.save(file());

    assertThat(Files.readString(file())).isEqualTo(stored.replace("b", "缓存"));
    assertThat(folder.resolve("data/drafts")).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no POSIX permissions")
  void savingKeepsPermissions() throws IOException {
    Editing editing = editing("# A");
    Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-------"));

    editing.type("# B");
    editing.save(file());

    assertThat(file()).hasContent("# B");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
  }

  @Test
  void savingKeepsALink() throws IOException {
    Editing editing = editing("# A");
    Path link = Links.create(folder.resolve("link.md"), file());

    editing.open(link);
    editing.type("# B");
    editing.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(file()).hasContent("# B");
  }

  @Test
  void aChangeMadeElsewhereIsReplacedOnlyOnceItHasBeenSeen() throws IOException {
    Editing editing = editing("# A");
    editing.type("# Mine");

    Files.writeString(file(), "# Theirs");
    editing.save(file());
    assertThat(file()).hasContent("# Theirs");

    Files.writeString(file(), "# Theirs again");
    editing.keepMine();
    assertThat(file()).hasContent("# Theirs again");

    editing.keepMine();
    assertThat(file()).hasContent("# Mine");
    assertThat(editing.conflict().get()).isEmpty();
  }

  @Test
  void aDraftOutlivesTheAppAndNoticesThatItsFileHasChanged() throws IOException {
    editing("# A").type("# 我的\n  = \\ \n");
    Files.writeString(file(), "# Theirs");

    Editing later = start();
    later.takeUp(drafts.offered().get().get(0).work());

    assertThat(later.manuscript().get().text()).isEqualTo("# 我的\n  = \\ \n");
    assertThat(later.conflict().get()).contains("# Theirs");
    assertThat(drafts.offered().get()).isEmpty();
    start();
    assertThat(drafts.offered().get()).hasSize(1);
  }

  @Test
  void aDraftOfFormatOneIsReadAndALaterOneIsLeftAlone() throws IOException {
    Path drafts = Files.createDirectories(folder.resolve("data/drafts"));
    String sample = "format=1\nname=a.md\nstored=\\# A\ntext=\\# B\\n\n";
    Files.writeString(drafts.resolve(new UUID(0, 1) + ".draft"), sample);
    Path later =
        Files.writeString(drafts.resolve(new UUID(0, 2) + ".draft"), sample.replace("=1", "=2"));

    start();
    assertThat(this.drafts.offered().get())
        .extracting(it -> it.work().text())
        .containsExactly("# B\n");
    assertThat(data.warnings()).singleElement().asString().contains(later.toString());
    assertThat(later).exists();
  }

  @Test
  void whereNoDraftCanBeWrittenItSaysSoAndStillOffersTheWork() throws IOException {
    Files.writeString(folder.resolve("data/drafts"), "a file in the folder's place");
    Editing editing = editing("# A");

    editing.type("# B");
    editing.type("# C");
    editing.takeUp(Manuscript.template());

    assertThat(data.saver().trouble().get()).isPresent();
    assertThat(drafts.offered().get()).extracting(it -> it.work().text()).containsExactly("# C");
  }

  private Path file() {
    return folder.resolve("mine.md");
  }

  private Editing editing(String stored) throws IOException {
    Editing editing = start();
    editing.open(Files.writeString(file(), stored));
    return editing;
  }

  private Editing start() {
    data.close();
    makeDataFolder();
    drafts = new Drawer<>(data, new Drafts());
    return new Editing(Folders.AT_ONCE, drafts, notice -> assertThat(notice.error()).isFalse());
  }
}
