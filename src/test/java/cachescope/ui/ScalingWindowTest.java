package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.command.View;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;

class ScalingWindowTest extends WindowTest {
  @Test
  void aShardJoinsAndItsRowsMove() {
    sandbox(View.MACHINES);
    use("Add 6 users", "Add shard");
    assertThat(caption()).startsWith("The shard A joins, empty.");

    use("Move a step");
    assertThat(drawn()).contains("copy");

    use("Move all");
    assertThat(lookup("#move").queryButton().isDisabled()).isTrue();
  }

  @Test
  void aFailoverLosesTheWriteThatWasNotDelivered() {
    sandbox(View.MACHINES);
    use("Add 6 users", "Add replica", "Set name");
    assertThat(drawn()).anyMatch(text -> text.startsWith("1 behind"));

    use("Kill", "Fail over");
    assertThat(drawn()).contains("✗ lost");

    use("Revive");
    assertThat(caption()).startsWith("db comes back as a replica.");
  }

  @Test
  void aRefusedSettingIsExplainedAndPutBack() {
    sandbox(View.MACHINES);
    ComboBox<Integer> copies = lookup("#copies").queryComboBox();
    interact(() -> copies.setValue(3));
    settle();

    assertThat(notice()).contains("3 copies need 3 different shards");
    assertThat(copies.getValue()).isEqualTo(1);
  }

  @Test
  void aTweetReachesAFriendsWideRow() {
    sandbox(View.WIDE_COLUMN);
    enter("use friends wide-column");
    fill("#tweet", "你好 # \"world\"");
    use("Befriend", "Post", "Insert", "Query");

    assertThat(drawn()).contains("friends:2", "feed:2", "你好 # \"world\"", "chat:1");
    assertThat(caption()).endsWith("The reply is “Hi”.");
  }

  @Test
  void theSqlConsoleShowsBothPlansAndRefusesAWrite() {
    sandbox(View.QUERY);
    fill("#query", "SELECT from_user_id\n  FROM follows WHERE to_user_id = 3");
    use("Add 200 users");
    assertThat(drawn())
        .contains("✓ searches follows by the index follows_by_to", "! reads all of follows");

    fill("#query", "DELETE FROM users");
    use("Run query");
    assertThat(text("#refusal")).contains("only reads");
  }

  private void sandbox(View view) {
    click("#sandbox");
    interact(() -> desk.workbench().choose(view));
    settle();
  }
}
