package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInFileTest {
  @TempDir Path folder;

  private HandIn read(String name, String text) throws IOException {
    return HandInFile.read(Files.writeString(folder.resolve(name), text), name).get(0);
  }

  @Test
  void workThatWasPastedIntoATextBoxIsReadFromItsWebPage() throws IOException {
    HandIn work =
        read(
            "lovelaceada_31_text.html",
            "<html><body><h1>Homework: Ada</h1><p>cachescope work 1<br>set 5c1f09ab<br />student"
                + " <span>s1</span></p>\n<p>answer 1a c</p><p>code fix-f |def f(a):<br>code fix-f"
                + " |&nbsp; &nbsp; return a &lt; &quot;b&quot;<br>end</p></body></html>");
    assertThat(work.student()).isEqualTo("s1");
    assertThat(work.answers())
        .isEqualTo(Map.of("1a", "c", "fix-f", "def f(a):\n    return a < \"b\"\n"));
    assertThat(work.notes()).singleElement().asString().contains("pasted into a text box");
  }

  @Test
  void markupInATextFileStaysAsItIs() throws IOException {
    HandIn work = read("work.txt", "cachescope work 1\nset 1\nstudent s1\nanswer 1a <br>&lt;\nend");
    assertThat(work.answers()).containsEntry("1a", "<br>&lt;");
  }
}
