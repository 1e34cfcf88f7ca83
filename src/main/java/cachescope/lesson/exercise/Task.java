package cachescope.lesson.exercise;

import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.command.WorkLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * One screen of work as a student has it, with no answer in it.
 *
 * @param scene the index of the stop of {@code picture} that goes with the statement
 * @param setup by the name of a blank for moves, the lines that bring an empty system to their
 *     start
 */
public record Task(
    String title,
    List<Block> statement,
    Playback picture,
    int scene,
    List<WorkLine.Blank> blanks,
    Map<String, List<String>> setup) {

  /** {@code names} gives each part's, by its number. */
  public static Task of(Exercise exercise, IntFunction<String> names) {
    List<WorkLine.Blank> blanks = new ArrayList<>();
    Map<String, List<String>> setup = new HashMap<>();
    for (Part part : exercise.parts()) {
      String name = names.apply(blanks.size());
      blanks.add(blank(part, name, 1));
      if (part instanceof Part.Moves moves) {
        setup.put(name, moves.setup());
      }
    }
    return new Task(
        exercise.topic().title(),
        exercise.statement(),
        exercise.solution(),
        exercise.scene(),
        blanks,
        setup);
  }

  static WorkLine.Blank blank(Part part, String name, int marks) {
    return part instanceof Part.Moves moves
        ? new WorkLine.Blank(name, marks, part.prompt(), WorkLine.Form.MOVES, moves.requests())
        : new WorkLine.Blank(name, marks, part.prompt(), WorkLine.Form.TYPE, List.of());
  }

  /**
   * Runs the moves that are typed into a blank, which need not reach the end.
   *
   * @throws InputException if one of them cannot be made
   */
  public Playback replay(WorkLine.Blank blank, String typed) {
    return TypedMoves.play(setup.getOrDefault(blank.name(), List.of()), blank.words(), typed);
  }
}
