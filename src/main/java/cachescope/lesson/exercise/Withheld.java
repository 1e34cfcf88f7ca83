package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Playback;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * Which of a lesson's commands would answer its questions, and so must not run in a student's copy.
 * A fix or a challenge needs all the commands before it, so those run whatever they show.
 */
final class Withheld {
  private final int firstShown;
  private final BitSet dropped = new BitSet();
  private final List<String> warnings = new ArrayList<>();

  Withheld(Playback playback, List<OwnPart> parts) {
    int needed =
        parts.stream()
            .filter(it -> !(it instanceof OwnPart.Asked))
            .mapToInt(it -> it.statement() + (it instanceof OwnPart.Challenged ? 1 : 0))
            .max()
            .orElse(0);
    int first = Integer.MAX_VALUE;
    for (OwnPart part : parts) {
      OptionalInt answered = answeredAt(playback, part);
      if (answered.isPresent() && answered.getAsInt() >= needed) {
        first = Math.min(first, Math.max(needed, part.statement()));
        if (part instanceof OwnPart.Challenged) {
          dropped.set(part.statement() + 1, answered.getAsInt() + 1);
        }
      } else if (answered.isPresent() && part.blank().marks() > 0 && !isChoice(playback, part)) {
        warnings.add(
            Homework.warning(
                playback.lesson(),
                playback.statements().get(part.statement()).line(),
                tr(
                    "a later fix or challenge needs the commands that answer {0}, so a student can"
                        + " step to its answer. Move it after them.",
                    part.blank().name())));
      }
    }
    firstShown = first;
  }

  /** Whether the statement with this index still runs. If not, it is only shown. */
  boolean runs(int statement) {
    return statement < firstShown;
  }

  /** Whether it is a move by which the lesson meets its own challenge, and is not even shown. */
  boolean drops(int statement) {
    return dropped.get(statement);
  }

  List<String> warnings() {
    return warnings;
  }

  private static boolean isChoice(Playback playback, OwnPart part) {
    return playback.statements().get(part.statement()).spec().words().contains("choice");
  }

  /** The index of the statement that gives a part's answer, if one does. */
  private static OptionalInt answeredAt(Playback playback, OwnPart part) {
    if (part instanceof OwnPart.Asked asked) {
      return OptionalInt.of(playback.stops().get(asked.question().revealed()).statement());
    }
    List<Statement> statements = playback.statements();
    int line = statements.get(part.statement()).line();
    return playback.findings().stream()
        .filter(it -> part instanceof OwnPart.Challenged && it.statement().line() > line)
        .takeWhile(it -> it.statement().spec().group() != Spec.Group.CHALLENGE)
        .filter(it -> it.note() instanceof Standing standing && standing.met())
        .mapToInt(it -> statements.indexOf(it.statement()))
        .findFirst();
  }
}
