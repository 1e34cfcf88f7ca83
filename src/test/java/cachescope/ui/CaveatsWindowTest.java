package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the window must say beside a result that would otherwise mislead. */
class CaveatsWindowTest extends WindowTest {
  @Test
  void aCheckThatWatchesNothingSaysSoAndTicksNoSchedule() {
    open(Reference.file("faults/unwatched.md"));
    toEnd();
    assertThat(text("#summary"))
        .startsWith("Nothing was checked: lost-write watches neither request.");
    assertThat(drawn()).contains("nothing checked", "?").doesNotContain("✓ good");
  }

  @Test
  void aStrategyThatSessionsDoNotUseIsPointedOut() {
    inSandbox("use strategy write-behind", "use sessions cache");
    assertThat(caption()).contains("write-behind applies to profiles only");
    List.of("register ada pw", "login ada pw", "whoami ada").forEach(this::enter);
    toEnd();
    assertThat(drawn()).anyMatch(it -> it.contains("cache only, without write-behind"));
  }

  @Test
  void twoRingsShowOnHowManyKeysTheyDisagree() {
    inSandbox(
        "show ring",
        "ring new 4",
        "ring points 120",
        "ring keys 1000 user:",
        "ring compare hashed 160");
    assertThat(drawn()).anyMatch(it -> it.startsWith("The two schemes disagree on 187 of 1,000"));
  }

  @Test
  void aQueryNamesBothEnginesIfTwoHadAPartInIt() {
    inSandbox("show query", "sql SELECT AVG(id) FROM users");
    assertThat(drawn()).anyMatch(it -> it.startsWith("read-only · H2 · "));
    unfold();
    click("#database");
    click("HSQLDB");
    assertThat(drawn()).anyMatch(it -> it.contains("answer by H2, plans by HSQLDB"));
  }

  private void inSandbox(String... lines) {
    click("#sandbox");
    List.of(lines).forEach(this::enter);
    toEnd();
  }
}
