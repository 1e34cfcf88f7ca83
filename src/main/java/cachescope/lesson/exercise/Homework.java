package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.Lesson;
import cachescope.lesson.Runner;
import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.WorkLine;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * All that an instructor's lesson gives marks for: its exercises, which differ for each student,
 * and then its own questions, challenges and fixes.
 */
public final class Homework {
  private final Assignment exercises;
  private final List<OwnPart> own;
  private final List<Item> items = new ArrayList<>();

  /**
   * One column of the marks.
   *
   * @param about the question, or the topic where that differs for each student
   * @param code whether the answer is code
   */
  public record Item(String name, int marks, String about, boolean code) {}

  /** One student's answer to an item, with the question that this student had. */
  public record Answered(Item item, String prompt, Assessment mark) {
    public int score() {
      return mark.right() ? item.marks() : 0;
    }
  }

  /** {@code weights} has the marks for a part of each of the assignment's sets. */
  private Homework(Assignment exercises, List<Integer> weights, List<OwnPart> own) {
    this.exercises = exercises;
    this.own = own.stream().filter(it -> it.blank().marks() > 0).toList();
    int number = 0;
    for (int index = 0; index < weights.size(); index++) {
      ExerciseSet set = exercises.sets().get(index);
      for (int end = number + set.count(); number < end; number++) {
        for (int part = 0; part < Exercise.partsOn(set.topic()); part++) {
          items.add(
              new Item(
                  Assignment.name(number, part), weights.get(index), set.topic().title(), false));
        }
      }
    }
    this.own.stream()
        .map(OwnPart::blank)
        .forEach(
            it ->
                items.add(
                    new Item(it.name(), it.marks(), it.prompt(), it.form() == WorkLine.Form.CODE)));
  }

  /** Exercises alone, at a mark a part. */
  static Homework of(Assignment exercises) {
    return new Homework(exercises, Collections.nCopies(exercises.sets().size(), 1), List.of());
  }

  /**
   * It runs the lesson only if that has marks or code to fix.
   *
   * @throws InputException if the lesson is a student's copy
   */
  public static Homework of(Lesson lesson) {
    Paper.refuseCopy(lesson);
    Map<Integer, Integer> weights = OwnParts.weights(lesson);
    List<Statement> sets = Assignment.setting(lesson);
    boolean own =
        !weights.isEmpty()
            || OwnParts.statements(lesson).anyMatch(it -> it.command() instanceof FixCommand);
    return new Homework(
        sets.isEmpty() ? new Assignment(lesson.title(), List.of()) : Assignment.of(lesson),
        sets.stream().map(it -> weights.getOrDefault(it.line(), 1)).toList(),
        own ? OwnParts.of(Runner.play(lesson, Engine.H2)) : List.of());
  }

  /** The same, and it refuses a lesson that has nothing to mark. */
  public static Homework toMark(Lesson lesson) {
    Homework homework = of(lesson);
    if (homework.items.isEmpty()) {
      throw InputException.at(lesson.file(), 1, nothingToMark());
    }
    return homework;
  }

  static String nothingToMark() {
    return tr(
        "this lesson sets no exercises, no code to fix and no marks. Add a line such as \"exercise"
            + " eviction 2\", or \"marks 1\" before a question.");
  }

  /** What to tell an instructor who may be about to hand out the lesson itself. */
  public static Optional<String> keyWarning(Lesson lesson) {
    return Assignment.setting(lesson).stream()
        .findFirst()
        .map(
            it ->
                warning(
                    lesson,
                    it.line(),
                    tr(
                        "a student who has this file can print its answer key. Hand out the copies"
                            + " that \"cachescope assign\" writes.")));
  }

  static String warning(Lesson lesson, int line, String text) {
    return lesson.file() + ":" + line + ": " + tr("warning: {0}", text);
  }

  public String title() {
    return exercises.title();
  }

  public Assignment exercises() {
    return exercises;
  }

  public List<Item> items() {
    return Collections.unmodifiableList(items);
  }

  public int outOf() {
    return items.stream().mapToInt(Item::marks).sum();
  }

  /**
   * Names it in the students' copies. The exercises are made from {@link Assignment#code}, so a
   * copy must not have that one.
   */
  public String code() {
    String parts = own.stream().map(it -> it.blank().name()).collect(joining(" "));
    return DigestUtils.sha256Hex(exercises.essence() + "\ncopy " + parts).substring(0, 8);
  }

  /** Whether work with this code is for it, from a copy or from the lesson itself. */
  boolean owns(String code) {
    return code.equals(code()) || (!exercises.sets().isEmpty() && code.equals(exercises.code()));
  }

  /** What is wrong with some moves does not say which would be right. */
  private static Optional<String> fault(Part part, String given) {
    if (!(part instanceof Part.Moves)) {
      return part.fault(given);
    }
    String example = tr("One right answer is {0}.", part.solution());
    return given.isBlank()
        ? Optional.of(example)
        : part.fault(given).map(why -> why + " " + example);
  }

  /** In the order of the items. */
  List<Answered> mark(HandIn work, Progress progress) {
    List<Answered> all = new ArrayList<>();
    for (Exercise exercise : exercises.exercises(work.student())) {
      for (Part part : exercise.parts()) {
        Item item = items.get(all.size());
        String given = work.answers().getOrDefault(item.name(), "");
        all.add(new Answered(item, part.prompt(), Assessment.of(given, fault(part, given))));
      }
    }
    for (OwnPart part : own) {
      Item item = items.get(all.size());
      all.add(
          new Answered(
              item,
              item.about(),
              part.mark(work.answers().getOrDefault(item.name(), ""), progress)));
    }
    return List.copyOf(all);
  }
}
