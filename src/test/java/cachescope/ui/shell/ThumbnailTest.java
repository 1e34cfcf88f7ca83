package cachescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Course;
import cachescope.lesson.LessonParser;
import org.junit.jupiter.api.Test;

class ThumbnailTest {
  @Test
  void everyShippedLessonHasAPicture() {
    assertThat(Course.entries())
        .as("screenshots/regenerate stores them")
        .allSatisfy(
            entry ->
                assertThat(Thumbnail.read(entry.name())).as(entry.name()).hasSizeGreaterThan(10));
  }

  @Test
  void aPictureIsOfTheStepThatGoesWrong() {
    String start = "# A\n```run\ngiven user 1 Ada\nget-user 1\n";
    String stale = "start W: set-user 1 name Bo\nstep W\nfail W\n";
    assertThat(Thumbnails.of(LessonParser.parse("a.md", "", start + "```")))
        .noneMatch(line -> line.contains(" RED"));
    assertThat(Thumbnails.of(LessonParser.parse("a.md", "", start + stale + "```")))
        .anyMatch(line -> line.contains(" RED"));
  }
}
