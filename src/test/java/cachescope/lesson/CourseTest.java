package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest {
  static List<String> names() {
    return Course.entries().stream().map(Course.Entry::name).toList();
  }

  @ParameterizedTest
  @MethodSource("names")
  @Tag("long")
  void aShippedLessonProvesItsClaimsAndReadsTheSameOnBothEngines(String name) {
    Lesson lesson = Course.open(Path.of(name));
    Playback h2 = Runner.play(lesson, Engine.H2);
    Playback hsqldb = Runner.play(lesson, Engine.HSQLDB);

    assertThat(lesson.summary()).isNotBlank();
    assertThat(h2.checks()).isNotEmpty();
    assertThat(h2.failures()).isEmpty();
    assertThat(h2.failures(new Fixes(h2).proofs(Progress.IGNORED))).isEmpty();
    assertThat(hsqldb.failures()).isEmpty();
    assertThat(Played.failuresOfTries(h2)).isEmpty();
    assertThat(Played.failuresOfTries(hsqldb)).isEmpty();
    assertThat(Played.transcript(hsqldb)).isNotEmpty().isEqualTo(Played.transcript(h2));
  }

  @Test
  void everyFileOfTheLessonsFolderIsShipped() {
    assertThat(names())
        .containsExactlyElementsOf(
            LessonFiles.under(Path.of("lessons", "en")).stream().map(LessonFiles::stem).toList())
        .allMatch(name -> name.matches("[0-9]{2}(-[a-z0-9]+)+"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "02", "02-hit-and-miss"})
  void aShippedLessonOpensByNumberOrName(String word) {
    assertThat(Course.open(Path.of(word)).title()).isEqualTo("Hit and miss");
  }

  @ParameterizedTest
  @EnumSource(Lang.class)
  void aCoverHasItsLessonsTitleAndSummary(Lang lang) {
    Lang.use(lang);
    try {
      assertThat(Course.entries())
          .allSatisfy(
              entry -> {
                assertThat(entry.cover().title()).isEqualTo(entry.read().title());
                assertThat(entry.cover().summary()).isNotEmpty().isEqualTo(entry.read().summary());
              });
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void aShippedLessonProvesItsClaims(String name) {
    assertThat(Played.shipped(name).checks()).isNotEmpty();
    assertThat(Played.shipped(name).failures()).isEmpty();
  }
}
