package cachescope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.WindowTest;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CodeEditorWindowTest extends WindowTest {
  @BeforeEach
  void startFromTheTemplate() {
    click("#teach");
    click("#edit");
    click("#newRace");
    await(() -> label("#verdict").startsWith("✓"));
  }

  @Test
  @Tag("long")
  void aDefIsTypedWithItsIndentationAndThenOffered() {
    interact(() -> area().moveTo(area().getLength()));
    write("\n```python run\ndef tally(k):\nn = db.on");
    await(() -> label(".picked .word").equals("db.one"));
    key(KeyCode.ENTER);
    key(KeyCode.BACK_SPACE, KeyCode.BACK_SPACE);
    write("e(k)\n```\n```run\n```");
    interact(() -> area().moveTo(area().getLength() - 4));
    write("\ntal");
    await(() -> label(".picked .word").equals("tally"));
    settle();
    key(KeyCode.TAB);

    assertThat(ask(() -> area().getText()))
        .endsWith("```python run\ndef tally(k):\n    n = db.one(k)\n```\n```run\ntally(\n```");
  }

  @Test
  void findGoesRoundAndReplacingAllIsOneChange() {
    String before = ask(() -> area().getText());
    click("#find");
    fill("#findText", "RESET(");
    assertThat(text("#found")).isEqualTo("1 of 4");
    key(KeyCode.ENTER);
    assertThat(text("#found")).isEqualTo("2 of 4");
    use("#findPrevious", "#findPrevious");
    assertThat(text("#found")).isEqualTo("4 of 4");

    fill("#replacement", "fill$1(");
    click("#replaceOne");
    assertThat(text("#found")).isEqualTo("1 of 3");
    interact(() -> area().undo());
    click("#replaceAll");
    assertThat(ask(() -> area().getText())).isEqualTo(before.replace("reset(", "fill$1("));
    interact(() -> area().undo());
    assertThat(ask(() -> area().getText())).isEqualTo(before);
    click("#matchCase");
    assertThat(text("#found")).isEqualTo("0 found");
  }

  private CodeArea area() {
    return lookup("#source").queryAs(CodeArea.class);
  }

  private String label(String query) {
    return lookup(query).tryQueryAs(Labeled.class).map(Labeled::getText).orElse("");
  }
}
