package cachescope.ui.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.sim.replay.Workload;
import cachescope.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanesWindowTest extends WindowTest {
  @TempDir Path folder;

  @BeforeEach
  void openThePanel() {
    click("#sandbox");
    click("Eviction");
  }

  @Test
  void aPastedSequenceIsSteppedAndSavedAsALessonOfTheSameCommands() throws IOException {
    fill("#sequenceKeys", "\uFEFF[7, \"0\"，'1'\n2\t#0]\n\n");
    click("#useKeys");
    for (int i = 0; i < 4; i++) {
      click("#nextRequest");
      toEnd();
    }
    assertThat(caption())
        .isEqualTo(
            "Request 4 is for 2. All lanes miss, and evict 7. In LFU it was a tie: the least"
                + " recently used went.");
    assertThat(drawn()).contains("7 came in first", "#0");

    Path saved = folder.resolve("mine.md");
    interact(() -> desk.workbench().save(saved));
    settle();
    assertThat(Files.readString(saved)).contains("sequence 7 0 1 2 \"#0\"\nadvance\n");
  }

  @Test
  void lanesAndSlotsApplyToAGeneratedSequenceWhereItStands() {
    interact(() -> lookup("#workload").<Workload>queryComboBox().setValue(Workload.LOOP));
    fill("#requestCount", "12");
    fill("#keyCount", "4");
    click("#generate");
    click("#skipRest");
    click("OPT");
    toEnd();
    assertThat(drawn())
        .containsSubsequence("0 hits · 12 misses", "LRU", "6 hits · 6 misses", "OPT");

    click("#slots");
    fill("#slots", "4");
    click("#drawCurves");
    toEnd();
    assertThat(drawn()).contains("* Caffeine varies from run to run.");
    click("Lanes");
    assertThat(drawn()).containsSubsequence("8 hits · 4 misses", "LRU");
  }

  @Test
  void aRefusalIsShownInThePanelAndChangesNothing() {
    click("#useKeys");
    click("#slots");
    fill("#slots", "0");
    key(KeyCode.ENTER);
    assertThat(text("#lanesProblem")).contains("from 1 to 10,000");
    assertThat(drawn()).contains("0 of 3 slots");

    click("FIFO");
    click("LFU");
    assertThat(sees("#lanesProblem")).isFalse();
    click("LRU");
    assertThat(text("#lanesProblem")).contains("One lane has to stay");
    assertThat(lookup("#lanes .check-box").queryAllAs(CheckBox.class))
        .filteredOn(CheckBox::isSelected)
        .hasSize(1);
  }

  @Test
  void theViewGoesBackToTheUserSystemsCache() {
    enter("cache set mine 1");
    click("#useKeys");
    assertThat(drawn()).doesNotContain("mine");
    click("#ownCache");
    toEnd();
    assertThat(drawn()).contains("mine", "the user system's cache");
  }

  @Test
  void takingOverInTheMiddleOfALessonsSequenceGoesOnFromThatRequest() {
    open(19);
    interact(() -> desk.workbench().jump(3));
    enter("ask z");
    assertThat(caption()).startsWith("Request 4 is for z.");
  }
}
