package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.command.View;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.store.Engine;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReadingTest {
  /** Lines are parted by semicolons. */
  private static Tour tour(String lines) {
    Lesson lesson = LessonParser.parse("mine.md", "Mine", lines.replace(';', '\n'));
    return new Tour(Runner.play(lesson, Engine.H2), Optional.empty());
  }

  /** The paragraphs that appear at each stop. */
  private static List<String> news(Tour tour) {
    return IntStream.range(0, tour.stops().size())
        .mapToObj(
            index ->
                String.join(
                    " ",
                    Reading.at(tour, index).news().stream()
                        .map(block -> ((Block.Paragraph) block).text())
                        .toList()))
        .toList();
  }

  @Test
  void aConclusionAppearsAtTheLastStepAboveItAndNotAfterTheNextScene() {
    Tour tour =
        tour(
            "Ask.;```run;cache set a 1;cache set b 2;```;Two.;```run;show tables;cache set c 3;```;"
                + "Three.;## Next;Top.");

    assertThat(news(tour)).containsExactly("", "", "Two.", "Three.", "");
    assertThat(tour.stops().get(2).view()).isEqualTo(View.PATH);
    assertThat(Reading.at(tour, 0).blocks()).hasSize(1);
  }

  @Test
  void wordsAboutAChangeThatIsNoStepGetAStopThatShowsIt() {
    Tour tour = tour("```run;cache set a 1;show tables;```;Rows.;## Next;```run;show path;```");

    assertThat(news(tour)).containsExactly("", "", "Rows.", "");
    assertThat(tour.stops().get(2).view()).isEqualTo(View.TABLES);
    assertThat(tour.steps()).isEqualTo(1);
    assertThat(tour.stops()).extracting(Stop::bookmark).containsExactly(0, 1, 1, 2);
  }

  @Test
  void wordsUnderACheckWaitForIt() {
    Tour tour =
        tour(
            "```run;given user 1 Ada;start R: get-user 1;start W: set-user 1 name Grace;"
                + "check ends-stale;```;One is bad.");

    assertThat(news(tour)).containsExactly("", "One is bad.");
  }

  @Test
  void silentCommandsRunAndTakeNoStops() {
    Tour tour =
        tour("```run silent;given user 1 Ada;get-user 1;```;```run;get-user 1;expect hit;```");

    assertThat(tour.playback().failures()).isEmpty();
    assertThat(tour.stops()).extracting(Stop::isStep).containsExactly(false, true);
    assertThat(tour.numberAt(tour.stops().get(0).main().position())).isZero();
  }

  @Test
  void aQuestionAfterSilentCommandsIsAskedBesideTheirScene() {
    Tour tour =
        tour(
            "```run;cache set a 1;```;```run silent;given user 1 Ada;get-user 1;```;"
                + "```run;predict hit Which?;get-user 1;```");
    int asked = new Quiz(tour.playback()).predictions().get(0).asked();

    assertThat(tour.stops()).extracting(Stop::isStep).containsExactly(false, true, false, true);
    assertThat(asked).isEqualTo(2);
  }

  @Test
  void aLinkKeepsItsAddressAndOnlyAWebPagesCanBeOpened() {
    Block.Paragraph links =
        (Block.Paragraph)
            Reading.at(tour("[**a**](https://example.org/a)[b](file:///b)c"), 0).blocks().get(0);

    assertThat(links.spans())
        .extracting(Block.Span::link)
        .containsExactly("https://example.org/a", "file:///b", "");
    assertThat(links.spans().stream().flatMap(span -> span.webAddress().stream()))
        .containsExactly(URI.create("https://example.org/a"));
  }

  @Test
  void onlyTheLastPageCanBeTheRecap() {
    assertThat(tour("## One;A.;## 小结;B.").playback().lesson().recap()).isPresent();
    assertThat(tour("## Recap;A.;## Two;B.").playback().lesson().recap()).isEmpty();
  }
}
