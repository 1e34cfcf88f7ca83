package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceTest {
  @Test
  void theRaceAtAStopHasAllItsRequestsBackAtTheirStarts() {
    Playback playback =
        Played.script(
            """
            given user 1 Ada
            get-user 1
            evict user:1
            start R: get-user 1
            run R until cache.set
            set-user 1 name Grace
            finish R
            get-user 1\
            """,
            Engine.H2);
    List<Stop> stops = playback.stops();

    assertThat(stops.subList(0, 5)).allMatch(stop -> Race.at(playback, stop).isEmpty());
    for (Stop stop : stops.subList(5, stops.size())) {
      Race race = Race.at(playback, stop).orElseThrow();

      assertThat(race.entrants()).containsExactly("R: get-user 1", "App: set-user 1 name Grace");
      assertThat(race.check(Question.ENDS_STALE, Progress.IGNORED).brief()).isEqualTo("1 of 10");
    }
  }

  @Test
  void requestsThatSharedANameGetOneEach() {
    Playback playback =
        Played.script(
            "given user 1 Ada\nstart W: set-user 1 name Grace\nget-user 1\nget-user 1", Engine.H2);
    Stop end = playback.stops().get(playback.stops().size() - 1);

    assertThat(Race.at(playback, end).orElseThrow().entrants())
        .containsExactly("W: set-user 1 name Grace", "App: get-user 1", "App-2: get-user 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"09", "10", "11", "12", "13", "14", "15", "16", "17", "18"})
  void everyRaceOfAShippedLessonCanBeCheckedToTheEnd(String number) {
    Playback playback = Played.shipped(number);

    assertThat(playback.stops().stream().flatMap(it -> Race.at(playback, it).stream()).distinct())
        .isNotEmpty()
        .allMatch(race -> race.check(Question.ENDS_STALE, Progress.IGNORED).complete());
  }

  @Test
  void aPageShowsItsOwnChecksWithRacesThatGiveTheSameOutcome() {
    Playback playback = Played.shipped("10");
    Map<Integer, Verdict> byPage = new TreeMap<>();
    playback
        .stops()
        .forEach(
            stop -> RaceNotes.checks(playback, stop).forEach(it -> byPage.put(stop.page(), it)));

    assertThat(byPage.keySet()).containsExactly(1, 3);
    assertThat(byPage.values().stream().map(it -> it.outcome().brief()))
        .containsExactly("6 of 10", "1 of 10");
    for (Verdict verdict : byPage.values()) {
      assertThat(verdict.race().check(Question.ENDS_STALE, Progress.IGNORED))
          .isEqualTo(verdict.outcome());
    }
  }

  @Test
  void theFirstChoiceOfQuestionIsTheLessonsLatest() {
    Playback playback = Played.shipped("18");

    assertThat(playback.stops().stream().map(it -> RaceNotes.question(playback, it).property()))
        .startsWith(Property.ENDS_STALE)
        .endsWith(Property.LOST_WRITE);
  }

  @Test
  void theGridTellsTheStrategiesApartAndEachCellPlays() {
    Grid grid = Grid.of(Strategies.BUILT_IN, Engine.H2, Progress.IGNORED);

    assertThat(unsafe(grid, Situation.ONE_READER))
        .containsExactly(
            "write-then-set",
            "set-then-write",
            "delete-then-write",
            "write-then-delete",
            "delete-write-delete");
    assertThat(unsafe(grid, Situation.TWO_WRITERS))
        .containsExactly("write-then-set", "set-then-write");
    assertThat(unsafe(grid, Situation.FAILED_STEP))
        .containsExactly(
            "write-then-set",
            "set-then-write",
            "write-then-delete",
            "write-then-delete-lease",
            "lease-and-wait",
            "cache-through");
    assertThat(unsafe(grid, Situation.CACHE_RESTART)).containsExactly("write-behind");
    for (Verdict cell : grid.lines().stream().flatMap(line -> line.cells().stream()).toList()) {
      String script =
          String.join("\n", cell.example().orElseThrow())
              + (cell.outcome().safe() ? "\nexpect kept " : "\nexpect broken ")
              + cell.outcome().question().criterion().word();

      assertThat(Played.script(script, Engine.H2).failures()).as(script).isEmpty();
    }
  }

  private static List<String> unsafe(Grid grid, Situation situation) {
    return grid.lines().stream()
        .filter(line -> !line.cell(situation).outcome().safe())
        .map(line -> line.strategy().name())
        .toList();
  }
}
