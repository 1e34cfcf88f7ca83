package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.command.Asking;
import cachescope.system.store.Engine;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class QuizTest {
  private static Playback play(String script) {
    return Played.script("given user 1 Ada\n" + script, Engine.H2);
  }

  private static Prediction only(String script) {
    Playback playback = play(script);
    assertThat(playback.failures()).isEmpty();
    List<Prediction> all = new Quiz(playback).predictions();
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          predict reply Q; get-user 1; get-user 2 | Ada
          predict reply Q; get-user 1; get-user 2; reveal | none
          predict reply Q; start R: get-user 1; step R; fail R | error
          get-user 1; predict hit Q; get-user 1 | hit
          get-user 1; predict hit Q; set-user 1 name G; get-user 1 | miss
          get-user 1; start W: set-user 1 name G; predict stale user:1 Q; step W | stale
          get-user 1; predict stale user:1 Q; set-user 1 name G | fresh
          get-user 1; predict db-reads Q; get-user 1; get-user 2; get-user 2; reveal | 2
          predict rows users Q; register bob pw | 2
          use capacity 2; cache set a 1; cache set b 1; predict victim Q; cache get a; cache set c 1 | b
          sequence a b c a d; advance 4; predict victim in fifo Q; advance | a
          sequence a b c a d; advance 4; predict victim in lru Q; advance | b
          sequence a b c a d a; predict misses fifo Q; advance all | 5
          lanes fifo lru; sequence a b c a d a; predict winner Q; advance all | lru
          ring scheme modulo; predict shard 7 Q; ring key 7 | B
          use shards A B C; ring scheme modulo; predict shard 8 Q; get-user 1; ring key 8 | C
          show machines; ring scheme modulo; predict shard 7 Q; show ring; ring key 7 | B
          use shards A B C; use scheme modulo; show machines; predict shard 2 Q; register bob pw; expect holders users 2 C | C
          use shards A B C; use scheme modulo; show machines; predict shard user:7 Q; option B; option D; add shard D | D
          use shards A B C; show machines; predict shard feed:1 Q; wide insert feed:1 1 Hi; expect via B | B
          use caches c1 c2 c3; show machines; predict shard user:1 Q; get-user 1; expect entries c2 user:1 | c2
          use caches c1 c2 c3; show machines; kill c2; predict shard user:1 Q; get-user 1; expect entries c3 user:1 | c3
          ring scheme modulo; ring keys 12; predict moved-share Q; ring add | 75%
          ring scheme modulo; ring keys 3600; ring compare simple; predict moved-share compared Q; ring add | 25%
          estimate users 86400; predict average-qps reads Q; estimate reads 7 | 7
          predict choice Q; option no; option yes right; get-user 1 | 2
          """)
  void theAnswerComesFromTheRun(String script, String answer) {
    assertThat(only(script.replace("; ", "\n")).answer()).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          predict reply Q | nothing gives its answer
          predict reply Q; option Bob; option Eve; get-user 1 | the run gives "Ada"
          predict reply Q; option Ada right; option Eve; get-user 1 | no option may be marked
          predict choice Q; option a; option b; get-user 1 | exactly one option
          option a; get-user 1 | does not follow
          reveal; get-user 1 | does not follow
          predict moved-share compared Q; ring keys 9; ring add | no scheme is being compared
          predict victim in arc Q; sequence a; advance | no lane "arc"
          predict choice Q; option a right; option b; reveal | as soon as it is asked
          """)
  void aQuestionThatCannotBeAskedFailsTheCheckAtItsLine(String script, String cause) {
    Playback playback = play(script.replace("; ", "\n"));
    assertThat(playback.failures())
        .singleElement()
        .asString()
        .startsWith("test.md:3: ")
        .contains(cause);
    assertThat(new Quiz(playback).predictions()).isEmpty();
  }

  @Test
  void theUsualOptionsDoNotListTheVictimFirst() {
    Prediction question = only("sequence c b a d\nadvance 3\npredict victim in fifo Q\nadvance");
    assertThat(question.options()).extracting(Asking.Option::value).containsExactly("a", "b", "c");
    assertThat(question.evidence()).startsWith("FIFO evicts c");
  }

  @Test
  void aWhatIfLeavesTheQuestionsBehind() {
    Playback playback = play("predict hit Q\nget-user 1\nreveal\nget-user 1");
    assertThat(Prefix.upTo(playback, playback.stops().get(playback.stops().size() - 1)))
        .containsExactly("given user 1 Ada", "get-user 1", "get-user 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ada|Ada|true",
        "1,3|1 3|true",
        "24,132|24132|true",
        "９％|9%|true",
        "9|9%|true",
        "3 1|1 3|false",
        "13|1 3|false",
        "1 3|13|false",
        "''|0|false"
      })
  void aTypedAnswerIsReadAsPeopleTypeIt(String given, String truth, boolean same) {
    assertThat(Answers.same(given, truth)).isEqualTo(same);
  }

  static List<String> shipped() {
    return Course.entries().stream().map(Course.Entry::name).toList();
  }

  @ParameterizedTest
  @MethodSource("shipped")
  @Tag("long")
  void aShippedLessonAsksAndExplainsAndEndsWithSomethingToTry(String name) {
    Playback playback = Played.shipped(name);
    Quiz quiz = new Quiz(playback);
    assertThat(quiz.faults()).isEmpty();
    assertThat(quiz.predictions())
        .isNotEmpty()
        .allSatisfy(
            question -> {
              assertThat(quiz.at(playback.stops().get(question.asked()))).contains(question);
              assertThat(question.revealed()).isGreaterThan(question.asked());
              assertThat(question.because() + question.evidence()).isNotBlank();
            });
    assertThat(playback.lesson().pages().stream().map(Lesson.Page::title))
        .filteredOn(title -> !title.equals("Recap"))
        .endsWith("Your turn");
  }

  @Test
  void aNamedQuestionLeavesTheOthersTheirNumbers() {
    Playback playback =
        play(
            "predict hit A; question New-One; predict reply B; get-user 1; question 第二次; predict hit C; get-user 1; predict hit D; get-user 2"
                .replace("; ", "\n"));
    List<Prediction> all = new Quiz(playback).predictions();

    assertThat(playback.failures()).isEmpty();
    assertThat(all).extracting(Prediction::key).containsExactly("1", "new-one", "第二次", "2");
    assertThat(all).extracting(Prediction::answer).containsExactly("miss", "Ada", "hit", "miss");
    assertThat(Quiz.keys(playback.lesson())).containsExactly("1", "new-one", "第二次", "2");
  }

  @Test
  void aNameIsAWordOfItsOwnBeforeAQuestion() {
    assertThat(play("question a\nget-user 1").failures())
        .singleElement()
        .asString()
        .contains("the next line is not");
    assertThat(play("question a\npredict hit Q\nget-user 1\n".repeat(2)).failures())
        .singleElement()
        .asString()
        .contains("another question is named");
    assertThatThrownBy(() -> play("question 2")).hasMessageContaining("a letter, then");
  }
}
