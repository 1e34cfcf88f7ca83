package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.command.RaceLines;
import cachescope.system.store.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a race is first offered to be checked for. */
class CriteriaTest {
  private static final Playback PLAYBACK =
      Runner.play(
          LessonParser.parse(
              "test.md",
              "test",
              """
              # Counting

              ## Judged only

              ```python run
              def bump():
                  cache.set("n", (cache.get("n") or 0) + 1)

              def reaches(total):
                  return cache.get("n") == total
              ```

              ```run
              start A: bump()
              start B: bump()
              finish *
              expect kept reaches(2)
              ```

              ## Checked twice

              ```run
              start A: bump()
              start B: bump()
              step A
              check reaches(4) faults 1 evict
              check reaches(3)
              finish *
              ```

              ## Two races

              ```run
              start C: bump()
              start D: bump()
              finish *
              start E: bump()
              start F: bump()
              step E
              check reaches(8)
              finish *
              ```

              ## A rule that could take the race's values

              ```python run
              def put(total):
                  cache.set("n", total)
              ```

              ```run
              start G: put(1)
              start H: put(2)
              check reaches(2)
              finish *
              ```

              ## Recap

              That is all.
              """),
          Engine.H2);

  /** At each stop of a page, without repeats. */
  private static List<String> offered(int page) {
    return PLAYBACK.stops().stream()
        .filter(stop -> stop.page() == page)
        .map(stop -> Criteria.of(PLAYBACK, stop, Race.at(PLAYBACK, stop).orElseThrow()).first())
        .map(RaceLines::words)
        .distinct()
        .toList();
  }

  @Test
  void aRaceIsOfferedTheRuleThatItsPageWillJudgeItBy() {
    assertThat(offered(0)).containsExactly("reaches(2)");
  }

  @Test
  void aRaceIsOfferedItsComingCheckAndThenKeepsTheLatest() {
    assertThat(offered(1)).containsExactly("reaches(4) faults 1 evict", "reaches(3)");
  }

  @Test
  void aRaceThatHasBeenJudgedKeepsItsRuleOnTheNextPage() {
    assertThat(offered(4)).containsExactly("reaches(2)");
  }

  @Test
  void theCheckOfALaterRaceIsNotOfferedForAnEarlierOne() {
    assertThat(offered(2)).containsExactly("reaches(3)", "reaches(8)");
  }
}
