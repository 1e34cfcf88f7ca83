package cachescope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
  @TempDir Path folder;
  private final List<Notice> notices = new ArrayList<>();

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
  void savingKeepsALinkAndPermissions() throws IOException {
    Editing editing = editing("# A");
    Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.md"), file());

    editing.open(link);
    editing.type("# B");
    editing.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(file()).hasContent("# B");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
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
    later.restore(later.offered().get().get(0));

    assertThat(later.manuscript().get().text()).isEqualTo("# 我的\n  = \\ \n");
    assertThat(later.conflict().get()).contains("# Theirs");
    assertThat(start().offered().get()).hasSize(1);
  }

  @Test
  void aDraftOfFormatOneIsReadAndALaterOneIsLeftAlone() throws IOException {
    Path drafts = Files.createDirectories(folder.resolve("data/drafts"));
    String sample = "format=1\nname=a.md\nstored=\\# A\ntext=\\# B\\n\n";
    Files.writeString(drafts.resolve(new UUID(0, 1) + ".draft"), sample);
    Path later =
        Files.writeString(drafts.resolve(new UUID(0, 2) + ".draft"), sample.replace("=1", "=2"));

    assertThat(start().offered().get())
        .extracting(it -> it.manuscript().text())
        .containsExactly("# B\n");
    assertThat(notices)
        .singleElement()
        .extracting(Notice::text)
        .asString()
        .contains(later.toString());
    assertThat(later).exists();
  }

  @Test
  void whereNoDraftCanBeWrittenItSaysSoOnceAndStillOffersTheWork() throws IOException {
    Files.writeString(folder.resolve("data"), "a file in the folder's place");
    Editing editing = editing("# A");

    editing.type("# B");
    editing.type("# C");
    editing.takeUp(Manuscript.template());

    assertThat(notices)
        .singleElement()
        .extracting(Notice::text)
        .asString()
        .startsWith("No draft can be kept");
    assertThat(editing.offered().get())
        .extracting(it -> it.manuscript().text())
        .containsExactly("# C");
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
    Editing editing =
        new Editing(new Worker(Runnable::run, Runnable::run), folder.resolve("data"), notices::add);
    editing.findDrafts();
    return editing;
  }
}
