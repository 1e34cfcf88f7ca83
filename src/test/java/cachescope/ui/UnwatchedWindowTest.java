package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import org.junit.jupiter.api.Test;

class UnwatchedWindowTest extends WindowTest {
  @Test
  void aCheckThatWatchesNothingSaysSoAndTicksNoSchedule() {
    open(Reference.file("faults/unwatched.md"));
    toEnd();
    assertThat(text("#summary"))
        .startsWith("Nothing was checked: lost-write watches neither request.");
    assertThat(texts(".tile-button")).hasSize(6).containsOnly("?");
  }
}
