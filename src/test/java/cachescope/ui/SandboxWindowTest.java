package cachescope.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxWindowTest extends WindowTest {
  @TempDir Path folder;

  @BeforeEach
  void openSandbox() {
    click("#sandbox");
  }

  @Test
  void theFormsRegisterLogInAndShowTheCookie() {
    use("Register");
    use("Log in");
    String cookie =
        ask(
            () ->
                desk.workbench()
                    .place()
                    .orElseThrow()
                    .state()
                    .cookies()
                    .get("grace")
                    .orElseThrow());
    assertThat(drawn()).anyMatch(text -> text.contains(cookie.substring(0, 4)));
    use("Who am I");
    assertThat(caption()).contains("“grace”");
    use("Log out");
    use("Who am I");
    assertThat(caption()).contains("“denied”");
    use("Follow");
    use("Following");
    assertThat(caption()).contains("“2”");
  }

  @Test
  void aNameIsStoredDrawnAndSavedAsTyped() {
    for (String name : List.of("O'Brien <b>", "张伟")) {
      fill("#value", name);
      use("Set name");
      use("Read");
      assertThat(drawn()).contains(name);
    }
    Path file = folder.resolve("mine.md");
    answers.add(file);
    click("#saveLesson");
    List<String> before = drawn();
    click("Open it");
    toEnd();
    assertThat(drawn()).isEqualTo(before);
  }

  @Test
  void theConsoleCompletesRecallsAndHelps() {
    click("#console");
    write("use strat");
    key(KeyCode.TAB);
    write("cache-t");
    key(KeyCode.TAB, KeyCode.ENTER);
    assertThat(drawn()).anyMatch(text -> text.contains("cache-through"));
    key(KeyCode.UP);
    assertThat(desk.consoleText().get()).isEqualTo("use strategy cache-through");
    enter("help unfollow");
    assertThat(texts(".choice")).containsExactly("unfollow ID ID");
  }

  @Test
  void aRefusedLineStaysInTheConsoleAndChangesNothing() {
    enter("get-user 1");
    enter("get-usr 2");
    assertThat(texts(".error"))
        .singleElement()
        .asString()
        .isEqualTo("Unknown command \"get-usr\". Did you mean \"get-user\"?");
    assertThat(desk.consoleText().get()).isEqualTo("get-usr 2");
    assertThat(text("#counter")).isEqualTo("3 / 3");
  }

  @Test
  void aCommandGivenWhileTheLastIsStillPlayingComesAfterIt() {
    interact(
        () -> List.of("get-user 1", "get-user 1", "get-user 2").forEach(desk.workbench()::run));
    settle();
    assertThat(text("#counter")).endsWith(" / 7");
  }

  @Test
  void goingBackBranchesAndUndoLeadsToTheOldBranch() {
    enter("get-user 1");
    enter("get-user 2");
    key(KeyCode.LEFT, KeyCode.LEFT, KeyCode.LEFT);
    enter("restart cache");
    assertThat(text("#counter")).isEqualTo("4 / 4");
    click("#undo");
    assertThat(text("#counter")).isEqualTo("6 / 6");
    click("#undo");
    assertThat(text("#counter")).isEqualTo("3 / 3");
    click("#clear");
    assertThat(text("#counter")).isEqualTo("0 / 0");
    click("#undo");
    assertThat(text("#counter")).isEqualTo("3 / 3");
  }

  @Test
  void aClientsEntriesArriveOnTheStageUntilTheSwitchIsOff() throws IOException {
    fill("#port", "0");
    flip();
    int port = Integer.parseInt(text("#status").replaceAll("(?s).* ([0-9]+)\n.*", "$1"));
    try (Socket client = new Socket("127.0.0.1", port)) {
      client.getOutputStream().write("set greeting 0 0 5\r\nhello\r\n".getBytes(UTF_8));
      assertThat(new String(client.getInputStream().readNBytes(8), UTF_8)).isEqualTo("STORED\r\n");
      StageView stage = stage();
      await(
          () -> stage.drawing().labels().stream().anyMatch(label -> label.text().equals("hello")));
      flip();
      assertThat(client.getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void aPortInUseIsExplainedAndTheSwitchGoesBack() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      fill("#port", String.valueOf(taken.getLocalPort()));
      flip();
      assertThat(notice()).contains(String.valueOf(taken.getLocalPort()));
      assertThat(text("#status")).startsWith("Off.");
    }
  }

  private void flip() {
    click(".thumb-area");
  }
}
