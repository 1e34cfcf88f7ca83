package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.Lesson;
import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.command.Statement;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The exercises that a lesson sets. Each student's are made from the lesson and the student's id.
 */
public record Assignment(String title, List<ExerciseSet> sets) implements Tasks {
  /** One exercise on each topic. */
  public static Assignment sampler() {
    return new Assignment(
        tr("Practice"), Stream.of(Topic.values()).map(it -> new ExerciseSet(it, 1, "")).toList());
  }

  /** Whether a page sets any, or has any other work to hand in. */
  public static boolean isOn(Lesson.Page page) {
    return page.setsExercises();
  }

  /** It reads only the title and the {@code exercise} lines, and runs nothing. */
  public static Assignment of(Lesson lesson) {
    Paper.refuseCopy(lesson);
    List<ExerciseSet> sets = new ArrayList<>();
    for (Statement statement : setting(lesson)) {
      sets.add((ExerciseSet) statement.command());
      if (sets.stream().mapToInt(ExerciseSet::count).sum() > ExerciseSet.MOST) {
        throw InputException.at(
            lesson.file(),
            statement.line(),
            tr("a lesson can set at most {0} exercises. Set fewer.", ExerciseSet.MOST));
      }
    }
    if (sets.isEmpty()) {
      throw InputException.at(
          lesson.file(),
          1,
          tr(
              "this lesson sets no exercises. Add a line such as \"exercise eviction 2\" to a run"
                  + " block."));
    }
    return new Assignment(lesson.title(), List.copyOf(sets));
  }

  /** Tells this assignment from others. It survives any edit but of the title and the sets. */
  @Override
  public String code() {
    return UUID.nameUUIDFromBytes(essence().getBytes(UTF_8)).toString().substring(0, 8);
  }

  String essence() {
    return title
        + sets.stream()
            .map(set -> "\n" + set.topic().word() + " " + set.count() + " " + set.seed())
            .collect(joining());
  }

  /** Each exercise's topic, in order. */
  public List<Topic> topics() {
    return sets.stream()
        .flatMap(it -> Collections.nCopies(it.count(), it.topic()).stream())
        .toList();
  }

  /** The names of all the parts, as in 2b. They are the same for every student. */
  @Override
  public List<String> parts() {
    List<Topic> topics = topics();
    return IntStream.range(0, topics.size())
        .boxed()
        .flatMap(
            i ->
                IntStream.range(0, Exercise.partsOn(topics.get(i))).mapToObj(part -> name(i, part)))
        .toList();
  }

  @Override
  public Optional<String> owner() {
    return Optional.empty();
  }

  @Override
  public int size() {
    return topics().size();
  }

  @Override
  public Task task(String student, int index) {
    return Task.of(exercise(student, index), part -> name(index, part));
  }

  public static String name(int exercise, int part) {
    return (exercise + 1) + Exercise.letter(part);
  }

  /** The exercise with this index, for an id as {@link Students#id} spells it. */
  public Exercise exercise(String student, int index) {
    return Exercise.of(topics().get(index), code(), student, String.valueOf(index));
  }

  public List<Exercise> exercises(String student) {
    return IntStream.range(0, topics().size()).mapToObj(i -> exercise(student, i)).toList();
  }

  static List<Statement> setting(Lesson lesson) {
    return lesson.pages().stream()
        .flatMap(page -> page.statements().stream())
        .filter(statement -> statement.command() instanceof ExerciseSet)
        .toList();
  }
}
