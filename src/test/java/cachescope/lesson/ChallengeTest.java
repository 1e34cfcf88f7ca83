package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Standing.Status;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Outcome;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest {
  private static final String RACE =
      "given user 1 Ada; start R: get-user 1; start W: set-user 1 name Grace; challenge ends-stale";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        " | OPEN | no faults",
        "; step R; step R; finish W | OPEN | no faults",
        "; step R; step R; finish W; step R | MET | disagrees with the database about user:1",
        "; step R; step R; finish W; step R; cache delete user:1 | MET | You did it",
        "; finish * | MISSED | nothing in that run ends stale",
        "; finish R; step W; fail W | MISSED | That fault does not count",
        "' faults 1 fail; finish R; step W; fail W' | MET | You did it",
        "' faults 1 fail; finish R; step W; crash W' | MISSED | That fault does not count",
        "' faults 1 evict; finish *; cache set user:1 Ken' | MISSED | by hand",
        "; finish *; start R: get-user 1; step R; step R; set-user 1 name Ken; step R | MET | did"
            + " it"
      })
  void aChallengeJudgesWhatWasPlayed(@Nullable String moves, Status status, String sentence) {
    Standing standing = standing((RACE + (moves == null ? "" : moves)).replace("; ", "\n"));

    assertThat(standing.status()).isEqualTo(status);
    assertThat(standing.sentence()).contains(sentence);
  }

  @Test
  void takingOverKeepsExactlyTheChallengeThatIsShown() {
    Playback playback =
        Played.script(
            """
            given user 1 Ada
            cache set user:1 Ada
            start W: set-user 1 name Grace
            challenge deadlock
            step W
            challenge ends-stale faults 1
            fail W\
            """,
            Engine.H2);

    assertThat(playback.stops().stream().map(stop -> shown(playback, stop)))
        .containsExactly("none", "none", "ends-stale OPEN", "ends-stale MET");
    for (Stop stop : playback.stops()) {
      Playback taken = Played.script(String.join("\n", Prefix.upTo(playback, stop)), Engine.H2);

      assertThat(shown(taken, last(taken))).isEqualTo(shown(playback, stop));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"09", "10", "11", "12", "13", "14", "16", "17", "18"})
  void aShippedChallengeIsOpenAndCanBeMet(String number) {
    Playback playback = Played.shipped(number);
    Stop end = last(playback);
    Standing standing = RaceNotes.challenge(playback, end).orElseThrow();
    Outcome outcome =
        Race.at(playback, end).orElseThrow().check(standing.question(), Progress.IGNORED);
    List<String> lines = new ArrayList<>(Prefix.upTo(playback, end));
    lines.addAll(RaceLines.of(outcome.shortest().orElseThrow()));

    assertThat(standing.status()).isEqualTo(Status.OPEN);
    assertThat(standing(String.join("\n", lines)).status()).isEqualTo(Status.MET);
  }

  private static String shown(Playback playback, Stop stop) {
    return RaceNotes.challenge(playback, stop)
        .map(it -> it.question().criterion().word() + " " + it.status())
        .orElse("none");
  }

  private static Standing standing(String script) {
    Playback playback = Played.script(script, Engine.H2);
    return RaceNotes.challenge(playback, last(playback)).orElseThrow();
  }

  private static Stop last(Playback playback) {
    return playback.stops().get(playback.stops().size() - 1);
  }
}
