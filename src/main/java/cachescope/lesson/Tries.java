package cachescope.lesson;

import cachescope.lesson.command.Script;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a lesson of its own from a try block: the story so far in silence, then the block's
 * commands, then its explanation. So whatever can run, draw or export a lesson can do so for a try,
 * and no try sees what another did.
 */
public final class Tries {
  /** Each runs the lesson again up to its place. */
  static final int MOST = 50;

  private Tries() {}

  /** The lesson of one page that a try block of this run stands for. Its lines are the file's. */
  public static Lesson branch(Playback playback, Block.Try attempt) {
    Lesson lesson = playback.lesson();
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block.Commands(story(playback, attempt.line()), true));
    blocks.add(new Block.Commands(attempt.statements()));
    blocks.addAll(attempt.explanation());
    return new Lesson(
        lesson.file(),
        lesson.title(),
        List.of(new Lesson.Page(attempt.title(), List.copyOf(blocks), attempt.line())));
  }

  /** Runs each try block of a lesson, in order. */
  public static List<Playback> play(Playback playback, Backend backend) {
    return playback.lesson().tries().stream()
        .map(attempt -> backend.play(branch(playback, attempt)))
        .toList();
  }

  /** What the commands above a line did, without their questions, claims and searches. */
  private static List<Statement> story(Playback playback, int line) {
    List<Statement> story = new ArrayList<>();
    for (int index = 0; index < playback.statements().size(); index++) {
      Statement statement = playback.statements().get(index);
      Spec.Group group = statement.spec().group();
      if (statement.line() > line
          || group == Spec.Group.QUESTION
          || group == Spec.Group.CHALLENGE) {
        continue;
      }
      List<String> effect = playback.passages().get(index).lines();
      if (effect.equals(List.of(statement.text()))) {
        story.add(statement);
      } else {
        effect.forEach(
            text -> story.addAll(Script.parse(playback.lesson().file(), statement.line(), text)));
      }
    }
    return List.copyOf(story);
  }
}
