package cachescope.lesson;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.exercise.Quiz;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckStopTest {
  private static final String RACE =
      "given user 1 Ada\nstart R: get-user 1\nstart W: set-user 1 name Grace\n";

  private static Playback play(String... pages) {
    StringBuilder text = new StringBuilder("# Checks\n");
    for (String page : pages) {
      text.append("\n## A page\n\n```run\n").append(page).append("\n```\n");
    }
    return Runner.play(LessonParser.parseRecord("checks.md", "Checks", text.toString()), Engine.H2);
  }

  private static String kinds(Playback playback) {
    return playback.stops().stream()
        .map(it -> it.isCheck() ? "c" : it.isStep() ? "s" : "-")
        .collect(joining());
  }

  @Test
  void theRequestsAreSeenBeforeTheirCheck() {
    assertThat(kinds(play(RACE + "check ends-stale\nexpect bad 1\nplay shortest")))
        .isEqualTo("-csssss");
  }

  @Test
  void aPageThatBeginsWithACheckOpensOnIt() {
    assertThat(kinds(play(RACE, "check ends-stale\nplay shortest"))).isEqualTo("-csssss");
  }

  @Test
  void aChallengeAfterACheckHasItsCardsOnTheStage() {
    assertThat(kinds(play(RACE + "check ends-stale\nchallenge ends-stale"))).isEqualTo("-c-");
  }

  @Test
  void aQuestionIsAnsweredByACheckOnItsOwnPage() {
    Playback playback = play(RACE, "predict bad \"How many?\"\ncheck ends-stale");

    assertThat(kinds(playback)).isEqualTo("--c");
    assertThat(new Quiz(playback).predictions())
        .singleElement()
        .satisfies(it -> assertThat(List.of(it.asked(), it.revealed())).containsExactly(1, 2));
  }

  @Test
  void checksChangeNoStepsNumberAndNoStoredPlace() {
    String[] pages = {
      RACE + "step R\nCHECK\nstep W\nCHECK\nuse ttl 5s",
      "CHECK\nstep R",
      "start S: get-user 1\nCHECK\nfinish *"
    };
    Tour with =
        new Tour(
            play(
                Stream.of(pages)
                    .map(it -> it.replace("CHECK", "check ends-stale"))
                    .toArray(String[]::new)),
            Optional.empty());
    Tour without =
        new Tour(
            play(Stream.of(pages).map(it -> it.replace("CHECK", "")).toArray(String[]::new)),
            Optional.empty());

    assertThat(with.stops()).filteredOn(Stop::isCheck).hasSize(4);
    for (Stop old : without.stops()) {
      int index = with.indexOfBookmark(old.ordinal());
      assertThat(with.stepsAt(index)).isEqualTo(without.stepsAt(old.ordinal()));
      assertThat(with.stops().get(index).page()).isEqualTo(old.page());
      assertThat(with.stops().get(index).main()).isEqualTo(old.main());
    }
  }
}
