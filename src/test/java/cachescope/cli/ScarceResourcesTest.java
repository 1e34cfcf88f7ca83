package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScarceResourcesTest {
  @TempDir private Path folder;

  @Test
  void aTemporaryFolderThatCannotBeWrittenIsNamedAsTheCause() throws Exception {
    ChildJvm export =
        ChildJvm.run(
            folder,
            List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=absent"),
            Main.class,
            "export",
            "02",
            "--out",
            "out");
    assertThat(export.status()).isEqualTo(2);
    assertThat(export.err())
        .contains("absent:1: the temporary folder cannot be written")
        .doesNotContain("fonts");
  }

  @Test
  @Tag("long")
  void sixtyCopiesOfEveryRowAreRefusedAtTheirLine() throws Exception {
    String lesson = Reference.file("faults/many-copies.md").toAbsolutePath().toString();
    ChildJvm check = ChildJvm.run(folder, List.of("-Xmx256m"), Main.class, "check", lesson);
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("many-copies.md:6: 60 copies of 22,000 rows pass the limit");
  }
}
