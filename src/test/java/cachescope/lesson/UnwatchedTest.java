package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.Reference;
import cachescope.lesson.command.Searched;
import cachescope.sim.search.Outcome;
import cachescope.system.store.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check that has watched nothing never says "safe". */
class UnwatchedTest {
  private static final String SCENE = "given users 2\nregister ada pw\nlogin ada pw\n";

  @Test
  void aFriendshipIsNotWatchedForLostWrites() {
    Playback playback =
        Runner.play(LessonFiles.read(Reference.file("faults/unwatched.md")), Engine.H2);
    assertThat(outcome(playback).safe()).isFalse();
    assertThat(playback.warnings())
        .singleElement()
        .asString()
        .contains(
            "unwatched.md:9: warning: Nothing was checked: lost-write watches neither request.");
  }

  @ParameterizedTest
  @CsvSource({
    "both, follow 1 2, followers 2, ends-stale, false",
    "both, cache set a 1, cache get a, ends-stale, false",
    "cache, whoami ada, logout ada, ends-stale, false",
    "both, set-user 1 name A, set-user 1 name B, stale-read, false",
    "both, whoami ada, logout ada, stale-read, false",
    "both, get-user 1, get-user 2, lost-write, false",
    "cache, whoami ada, logout ada, lost-write, false",
    "both, get-user 1, set-user 1 name B, logged-out, false",
    "both, follow 1 2, followers 2, deadlock, true",
    "both, get-user 1, get-user 2, ends-stale, true",
    "both, get-user 1, get-user 2, stale-read, true",
    "both, whoami ada, logout ada, lost-write, true",
    "cache, whoami ada, whoami ada, logged-out, true"
  })
  void noBadScheduleIsSafeOnlyIfARequestWasWatched(
      String sessions, String one, String other, String property, boolean watched) {
    Playback playback =
        Played.script(
            "use sessions %s\n%sstart A: %s\nstart B: %s\ncheck %5$s\nexpect bad 0\nfinish *\nexpect kept %5$s"
                .formatted(sessions, SCENE, one, other, property),
            Engine.H2);
    assertThat(outcome(playback).safe()).isEqualTo(watched);
    assertThat(playback.failures())
        .hasSize(watched ? 0 : 2)
        .allMatch(it -> it.contains("nothing was checked"));
  }

  @Test
  void aResultNamesTheWritersAndTheStrategyThatItLeavesOut() {
    Playback playback =
        Played.script(
            "use sessions cache\n"
                + SCENE
                + "start A: whoami ada\nstart B: follow 1 2\ncheck logged-out",
            Engine.H2);
    assertThat(outcome(playback).summary())
        .contains("does not watch B.", "they do not use write-then-delete");
  }

  private static Outcome outcome(Playback playback) {
    return playback.findings().stream()
        .map(Finding::note)
        .filter(Searched.class::isInstance)
        .map(note -> ((Searched) note).outcome())
        .findFirst()
        .orElseThrow();
  }
}
