package cachescope.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.code.KeptCode.Status;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeStoreTest {
  private static final KeptCode MINE = new KeptCode(Status.EDITED, "def f():\n    pass\n");

  @TempDir Path folder;
  private DataFolder data;

  @BeforeEach
  void open() {
    data = new DataFolder(folder, new Worker(Runnable::run, Runnable::run), retry -> {});
  }

  @AfterEach
  void close() {
    data.close();
  }

  @Test
  void theFirstFormatIsRead() throws IOException {
    String sample = Files.readString(Path.of("src/test/resources/formats/code-1.txt"));

    assertThat(KeptCode.decode("sample", sample))
        .contains(new KeptCode(Status.SOLVED, "def like(key):\n    cache.incr(key)\n"));
  }

  @Test
  void anotherCopysSuccessIsNotForgotten() {
    new CodeStore(data).put("a", MINE.reaching(Status.SOLVED));
    new CodeStore(data).put("a", MINE.with("later"));

    assertThat(read()).contains(new KeptCode(Status.SOLVED, "later"));
  }

  @Test
  void aLaterReleasesFileIsNeverWrittenOver() throws IOException {
    Path file = Files.writeString(stored(), "# cachescope code 2\nnew");

    assertThat(read()).isEmpty();
    new CodeStore(data).put("a", MINE);
    assertThat(file).hasContent("# cachescope code 2\nnew");
    assertThat(data.saver().trouble().get()).isPresent();
  }

  @Test
  void aDamagedFileIsSetAside() throws IOException {
    Files.writeString(stored(), "garbled");

    assertThat(read()).isEmpty();
    assertThat(data.warnings()).singleElement().asString().contains("-damaged-1");
  }

  private Path stored() {
    new CodeStore(data).put("a", MINE);
    return folder.resolve("code").toFile().listFiles()[0].toPath();
  }

  private Optional<KeptCode> read() {
    List<Optional<KeptCode>> found = new ArrayList<>();
    new CodeStore(data).get("a", found::add);
    return found.get(0);
  }
}
