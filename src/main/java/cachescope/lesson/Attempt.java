package cachescope.lesson;

import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Statement;
import cachescope.sim.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a student's code came to against a {@link Fix}.
 *
 * @param refusal why the code was not run at all, in which case there are no scenes
 */
public record Attempt(String code, Optional<Flaw> refusal, List<SceneResult> scenes) {
  /**
   * Something that is wrong.
   *
   * @param line in the student's text, from 1, or 0 if no line of it is to blame
   */
  public record Flaw(int line, String message) {}

  /**
   * The verdict on a check or an expectation, or on a line at which the scene could not go on.
   *
   * @param title a rule's docstring, or else the line itself
   * @param line as that of a {@link Flaw}
   * @param outcome of the search, if there was one
   * @param replay what went wrong, unless no schedule shows it; or a schedule of a check that
   *     passed
   */
  public record Result(
      Statement statement,
      String title,
      boolean passed,
      String sentence,
      int line,
      Optional<Outcome> outcome,
      Optional<Replay> replay) {}

  /** Commands that play from an empty system: those that define the code, then those to watch. */
  public record Replay(List<String> setup, List<String> moves) {
    public Replay {
      setup = List.copyOf(setup);
      moves = List.copyOf(moves);
    }

    /** With this many of the last lines as its moves. */
    static Replay of(List<String> lines, int moves) {
      int first = lines.size() - moves;
      return new Replay(lines.subList(0, first), lines.subList(first, lines.size()));
    }

    public List<String> lines() {
      return Stream.concat(setup.stream(), moves.stream()).toList();
    }
  }

  /** The verdicts of one scene, in the order of its lines. */
  public record SceneResult(FixScene scene, List<Result> results) {
    public boolean passed() {
      return results.stream().allMatch(Result::passed);
    }
  }

  public boolean passed() {
    return refusal.isEmpty() && !scenes.isEmpty() && scenes.stream().allMatch(SceneResult::passed);
  }

  /** The refusal, or else the first line of the code that a visible scene blames. */
  public Optional<Flaw> flaw() {
    return refusal.or(
        () ->
            scenes.stream()
                .filter(scene -> !scene.scene().hidden())
                .flatMap(scene -> scene.results().stream())
                .filter(result -> result.line() > 0)
                .findFirst()
                .map(result -> new Flaw(result.line(), result.sentence())));
  }

  public Optional<Result> firstFailure() {
    return scenes.stream()
        .flatMap(scene -> scene.results().stream())
        .filter(result -> !result.passed())
        .findFirst();
  }
}
