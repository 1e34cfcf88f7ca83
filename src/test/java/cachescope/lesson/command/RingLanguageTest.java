package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.Playback;
import cachescope.lesson.Sandbox;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.Spread;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Trace;
import cachescope.system.cluster.Key;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RingLanguageTest {
  private static final String TOUR =
      """
      ring keys 50 user:
      ring key 7
      ring compare hashed 5
      ring add "far east"
      ring scheme jump
      ring points 9
      ring shards 8
      ring remove B
      ring shards 2
      ring compare none
      ring clear
      estimate hits 99%
      """;

  private static Playback play(String script) {
    return Played.script(script.replace(';', '\n'), Engine.H2);
  }

  @Test
  void theViewCountsWhatTheReferenceDoes() {
    Played.assertHolds(
        """
        ring new 10
        ring scheme modulo
        ring compare jump
        ring keys 100k
        ring add
        expect ring-moved 90901
        expect ring-moved compared 9,042
        expect ring-takers compared K
        """);
  }

  @Test
  void theLinesThatStepsCarryMakeTheSameSteps() {
    Playback playback = play(TOUR);
    String lines =
        playback.trace().moments().stream()
            .flatMap(moment -> ((Event.Exhibited) moment.event()).line().stream())
            .collect(Collectors.joining("\n"));
    assertThat(Played.transcript(play(lines))).hasSize(12).isEqualTo(Played.transcript(playback));
  }

  @Test
  void theCountsKeptStepByStepAreThoseOfPlacingEveryKeyAfresh() {
    Trace trace = play(TOUR).trace();
    for (int position = 1; position <= trace.moments().size(); position++) {
      Lab lab = Lab.in(trace.stateAt(position));
      for (Spread spread : lab.spreads()) {
        for (String shard : lab.shards()) {
          assertThat(
                  lab.keys().stream()
                      .filter(key -> spread.placement().owner(key.text()).equals(shard)))
              .hasSize(spread.load(shard));
        }
      }
    }
  }

  @Test
  void aKeyIsHeldOnceHoweverOftenItIsNamed() {
    Lab lab = Lab.in(Played.end(play("ring key 2;ring key 2;ring keys 3;ring key 4")));
    assertThat(lab.keys().stream().map(Key::text)).containsExactly("2", "1", "3", "4");
  }

  @Test
  void aShardKeepsItsColourWhenAnotherLeaves() {
    Lab lab = Lab.in(Played.end(play("ring new A, B,C;ring remove A;ring add D")));
    assertThat(lab.seats()).isEqualTo(Map.of("D", 0, "B", 1, "C", 2));
  }

  @Test
  void aLoadThatExactlyFillsItsMachinesNeedsNoMore() {
    Played.assertHolds(
        """
        estimate users 288M
        estimate writes 0.1
        estimate peak 3x
        expect peak-qps writes 1000.000
        expect machines-for sql writes 1
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "expect ring-owner 7 A",
        "expect ring-moved 8",
        "expect ring-moved 74%",
        "expect ring-moved compared 9",
        "expect ring-givers A B",
        "expect ring-takers none",
        "expect ring-load 3 3 3",
        "expect ring-busiest 1.1",
        "ring key 1;expect ring-moved 9",
        "expect peak-qps reads 0",
        "estimate users 86400;estimate reads 1.5;expect average-qps reads 1.4"
      })
  void aFalseClaimFails(String claim) {
    assertThat(play("ring scheme modulo;ring keys 12;ring add;" + claim).failures()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ring add A|already a shard called",
        "ring remove A;ring remove B;ring remove C|the last shard",
        "ring new 0|no shard",
        "ring new 99999999999|room for 64 shards",
        "ring shards 64;ring add|room for 64 shards",
        "ring shards 3|3 already",
        "ring points 1001|from 1 to 1,000",
        "ring scheme ketama 5|only hashed",
        "ring keys 1.5|whole number",
        "ring keys 200k|room for 200,000 keys",
        "estimate peak 0.5|from 1 to 1,000",
        "estimate hits 101|from 0 to 100"
      })
  void aRefusedCommandChangesNothing(String script, String message) {
    try (Sandbox sandbox = new Sandbox("Test", List.of("ring keys 5"), Engine.H2)) {
      assertThatThrownBy(() -> sandbox.run(script.replace(';', '\n')))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(message);
      Lab lab = Lab.in(Played.end(sandbox.playback()));
      assertThat(lab.shards()).containsExactly("A", "B", "C");
      assertThat(lab.keys().size()).isEqualTo(5);
    }
  }

  @Test
  void stepsThatWouldFillTheMemoryAreRefused() {
    Lab start = Lab.START;
    Lab heavy =
        new Lab(
            start.keys(),
            start.main(),
            start.beside(),
            start.seats(),
            start.news(),
            1,
            199_990_000);
    assertThatThrownBy(() -> heavy.points(1000)).hasMessageContaining("limit of 200 MB");
  }
}
