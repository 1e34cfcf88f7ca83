package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Block;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.command.Searched;
import cachescope.sim.search.Outcome;
import cachescope.system.model.Lang;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseTest {
  private static List<Exercise> some(Topic topic, int count) {
    return IntStream.range(0, count).mapToObj(n -> Exercise.of(topic, "test", "" + n)).toList();
  }

  private static String given(Exercise exercise) {
    return exercise.statement().stream()
        .flatMap(
            block -> block instanceof Block.Code code ? Stream.of(code.text()) : Stream.empty())
        .findFirst()
        .orElseThrow();
  }

  private static List<String> solutions(Exercise exercise) {
    return exercise.parts().stream().map(Part::solution).toList();
  }

  @ParameterizedTest
  @EnumSource(Topic.class)
  void seedsGiveDifferentExercisesWhoseSolutionsAreRight(Topic topic) {
    List<Exercise> all = some(topic, 12);
    assertThat(all.stream().map(ExerciseTest::given)).doesNotHaveDuplicates();
    for (Exercise exercise : all) {
      assertThat(exercise.parts())
          .hasSize(Exercise.partsOn(topic))
          .allSatisfy(
              part -> {
                assertThat(part.fault(part.solution())).isEmpty();
                assertThat(part.fault("")).isPresent();
              });
    }
  }

  @ParameterizedTest
  @EnumSource(Topic.class)
  void anExerciseIsTheSameInChinese(Topic topic) {
    Exercise english = Exercise.of(topic, "s1");
    try {
      Lang.use(Lang.ZH);
      assertThat(solutions(Exercise.of(topic, "s1"))).isEqualTo(solutions(english));
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @Test
  void theRingCanBeSolvedFromThePrintedAnglesAlone() {
    for (Exercise exercise : some(Topic.RING, 40)) {
      NavigableMap<Integer, String> shards = new TreeMap<>();
      Map<String, Integer> keys = new HashMap<>();
      for (MatchResult it :
          Pattern.compile("(\\S+) +(\\d+)°").matcher(given(exercise)).results().toList()) {
        if (it.group(1).startsWith("user:")) {
          keys.put(it.group(1), Integer.parseInt(it.group(2)));
        } else {
          shards.put(Integer.parseInt(it.group(2)), it.group(1));
        }
      }
      Function<String, String> owner =
          key ->
              Objects.requireNonNullElse(
                      shards.ceilingEntry(keys.getOrDefault(key, 0)), shards.firstEntry())
                  .getValue();
      String first = owner.apply(find("(user:\\d+)", exercise, 0).group(1));
      MatchResult joins = find("Shard (\\w) joins, at (\\d+)", exercise, 1);
      shards.put(Integer.parseInt(joins.group(2)), joins.group(1));
      long moved = keys.keySet().stream().map(owner).filter(joins.group(1)::equals).count();
      MatchResult leaves = find("shard (\\w) leaves.*(user:\\d+)", exercise, 2);
      shards.values().remove(leaves.group(1));

      assertThat(solutions(exercise))
          .containsExactly(first, "" + moved, owner.apply(leaves.group(2)));
    }
  }

  private static MatchResult find(String pattern, Exercise exercise, int part) {
    return Pattern.compile(pattern)
        .matcher(exercise.parts().get(part).prompt())
        .results()
        .findFirst()
        .orElseThrow();
  }

  @Test
  void everyStaleScheduleIsRightAndNoOtherIs() {
    for (Exercise exercise : some(Topic.RACES, 4)) {
      Part moves = exercise.parts().get(1);
      Outcome outcome =
          exercise.solution().findings().stream()
              .flatMap(
                  it ->
                      it.note() instanceof Searched found
                          ? Stream.of(found.outcome())
                          : Stream.empty())
              .findFirst()
              .orElseThrow();
      assertThat(outcome.all())
          .hasSizeBetween(5, 15)
          .allSatisfy(it -> assertThat(moves.fault(it.label()).isEmpty()).isEqualTo(it.bad()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cache set user:1 x", "fail W", "*", "restart cache", "R\nevict user:1"})
  void nothingButARequestsNameIsAMove(String moves) {
    assertThat(Exercise.of(Topic.RACES, "s1").parts().get(1).fault(moves))
        .get()
        .asString()
        .contains("is not a move");
  }
}
