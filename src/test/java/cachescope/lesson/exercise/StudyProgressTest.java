package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Course;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyProgressTest {
  /** Lines are parted by semicolons. */
  private static Logbook logbook(String lines) {
    Logbook logbook = new Logbook();
    assertThat(logbook.read("file", "cachescope progress 1\n" + lines.replace(';', '\n')))
        .isEmpty();
    return logbook;
  }

  private static Tour tour(String lines) {
    return new Tour(
        Runner.play(LessonParser.parse("a.md", "A", lines.replace(';', '\n')), Engine.H2),
        Optional.empty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "finished a yes| Seen, no answers",
        "finished a yes;answer a 1 wrong x;answer a 2 wrong x;answer a 3 wrong x| 0 of 3 right",
        "finished a yes;answer a 1 right x;answer a 2 open x;answer a gone right x| 1 of 3 right",
        "answer a 1 right x;answer a 2 right x| 2 of 3 right",
        "finished a yes;answer a 1 right x;answer a 2 right x| ✓ 2 of 3 right"
      })
  void aTickTakesTheEndAndMoreThanHalfRight(String lines, String label) {
    assertThat(LessonScore.of(logbook(lines), "a", List.of("1", "2", "3")).label())
        .isEqualTo(label);
  }

  @Test
  void aPlaceStaysOnItsPageWhenTheCommandsChange() {
    String lesson = "## A;```run;cache set a 1;cache set b 1;```;## B;```run;cache get a;```;## C";
    Logbook written = new Logbook();
    written.mark(new Logbook.Bookmark("a", 4), PagePlace.at(tour(lesson), 4));
    Logbook read = new Logbook();
    read.read("file", written.text());
    PagePlace place = PagePlace.of(read).orElseThrow();

    assertThat(place.indexIn(tour(lesson))).isEqualTo(4);
    assertThat(place.indexIn(tour(lesson.replaceFirst("run", "run silent")))).isEqualTo(2);
    assertThat(place.indexIn(tour(lesson.replace("cache get a", "")))).isEqualTo(3);
    assertThat(place.indexIn(tour("## A"))).isZero();
  }

  @Test
  void aPlaceThatWasStoredWithNoPageIsGivenTheOneThatItHad() {
    assertThat(PagePlace.of(logbook("place 10-the-stale-set 4")))
        .contains(new PagePlace(1, 3, false));
    assertThat(PagePlace.of(logbook("place mine.md 4"))).isEmpty();
  }

  @Test
  void theNextLessonIsOfferedOnlyFromTheEndOfOne() {
    String done = "finished 02-hit-and-miss yes;finished 03-aside-and-through yes;";

    assertThat(logbook(done + "place 02-hit-and-miss 3;page 1 0 more").upNext()).isEmpty();
    assertThat(logbook(done + "place 02-hit-and-miss 9;page 4 0 end").upNext())
        .map(Course.Entry::number)
        .contains("04");
    assertThat(new Logbook().upNext()).contains(Course.entries().get(0));
  }
}
