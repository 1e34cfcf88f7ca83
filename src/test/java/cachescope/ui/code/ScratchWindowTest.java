package cachescope.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.WindowTest;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScratchWindowTest extends WindowTest {
  private static final String BUY =
      """
      def buy(id):
          seats = db.one("SELECT seats FROM tickets WHERE id = ?", id)
          return db.execute("UPDATE tickets SET seats = ? WHERE id = ?", seats - 1, id)

      def none_left():
          return db.one("SELECT seats FROM tickets WHERE id = 1") == -1
      """;

  @BeforeEach
  void openTheSandbox() {
    interact(() -> desk.workbench().openSandbox());
    settle();
  }

  @Test
  void codeIsRunStartedCompletedAndKept() {
    click("#writeCode");
    click("#sql");
    click("#runCode");
    click("#writeCode");
    click("#python");
    type(BUY);
    click("#runCode");
    fill("#arguments", "1");
    use("#startDef");

    fill("#console", "start C: bu");
    assertThat(texts(".choice")).containsExactly("start C: buy(id)");
    key(KeyCode.TAB);
    assertThat(ask(() -> desk.consoleText().get())).isEqualTo("start C: buy(");
    enter("start C: buy(1)");
    fill("#console", "check ");
    assertThat(texts(".choice")).contains("check none_left()").noneMatch(it -> it.contains("buy"));
    enter("check none_left()");
    click("#editCode");
    click("#checkCode");
    assertThat(String.join(" ", texts("#scenes .label"))).contains("4 of 6");

    relaunch();
    settle();
    click("#restoreKept");
    assertThat(ask(() -> desk.workbench().place().orElseThrow().state().cards()))
        .extracting(card -> card.actor().entry(card.actor().name()))
        .containsExactly("B: buy(1)", "C: buy(1)");
    click("#writeCode");
    assertThat(ask(() -> area().getText())).isEqualTo(BUY);
  }

  @Test
  void aDefInTheConsoleOpensTheSheetAndAFaultHasItsLine() {
    enter("def mine():");
    assertThat(ask(() -> area().getText())).endsWith("def mine():\n    ");

    click("#sql");
    type("CREATE TABLE t (id INT);\nDROP TABLE users;");
    click("#runCode");
    assertThat(text("#scratchProblem")).startsWith("Line 2: ");
    assertThat(sees("#scratch")).isTrue();
  }

  private CodeArea area() {
    return lookup("#scratch").queryAs(CodeArea.class);
  }

  private void type(String code) {
    interact(() -> area().replaceText(code));
    settle();
  }
}
