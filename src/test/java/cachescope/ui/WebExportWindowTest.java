package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebExportWindowTest extends WindowTest {
  @TempDir Path folder;

  private void export(String item, Path... chosen) {
    answers.addAll(List.of(chosen));
    click("#export");
    click(item);
    settle();
  }

  @Test
  void theMenuSavesALessonAsAPageAndAFolderAsASiteAndAsksBeforeItReplaces() throws IOException {
    open(
        Files.writeString(
            folder.resolve("a.md"), "# Mine\n\nSome prose.\n\n```run\nget-user 1\n```\n"));
    export("This lesson as a web page…", folder.resolve("mine.html"));
    assertThat(folder.resolve("mine.html")).content().contains("<p>Some prose.</p>");

    Path site = Files.createDirectory(folder.resolve("site"));
    Files.writeString(site.resolve("index.html"), "theirs");
    export("A folder of lessons as a web site…", folder, site);
    assertThat(site.toFile().list()).containsExactly("index.html");
    click("Replace");
    assertThat(site.resolve("index.html")).content().contains("<a href=\"a.html\">Mine</a>");
    assertThat(notice()).startsWith("Saved the site.");
  }
}
