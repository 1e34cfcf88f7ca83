package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.sim.search.Move;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A schedule as a student types it: names of requests, each of which makes a step, and moves such
 * as "fail W". Between semicolons there may also be a request, or a line that starts one. No other
 * command is ever run.
 */
final class TypedMoves {
  private static final int MOST_MOVES = 200;
  private static final Set<String> ALONE = Set.of("flush", "move");

  private TypedMoves() {}

  /**
   * Runs the moves after {@code setup}, at which these requests are running.
   *
   * @throws InputException if one of them cannot be made
   */
  static Playback play(List<String> setup, List<String> requests, String typed) {
    List<String> lines = new ArrayList<>();
    for (String piece : typed.split("[;；]", -1)) {
      lines.addAll(isRequest(piece, requests) ? List.of(piece) : moves(piece, requests));
    }
    if (lines.size() > MOST_MOVES) {
      throw new InputException(tr("There are more than {0} moves.", MOST_MOVES));
    }
    try {
      return run(Stream.concat(setup.stream(), lines.stream()).toList());
    } catch (InputException e) {
      throw new InputException(tr("A move cannot be made: {0}", e.reason()));
    }
  }

  static Playback run(List<String> lines) {
    List<Statement> statements = Script.parse(Exercise.FILE, 1, String.join("\n", lines));
    Lesson.Page page = new Lesson.Page("", List.of(new Block.Commands(statements)));
    return Runner.play(new Lesson(Exercise.FILE, "", List.of(page)), Engine.H2);
  }

  private static boolean isRequest(String piece, List<String> requests) {
    try {
      List<Statement> parsed = Script.parse(Exercise.FILE, 1, piece);
      return parsed.size() == 1
          && requests.stream().noneMatch(piece.strip()::equalsIgnoreCase)
          && Set.of(Spec.Group.REQUEST, Spec.Group.SCHEDULE).contains(parsed.get(0).spec().group());
    } catch (InputException notOneCommand) {
      return false;
    }
  }

  private static List<String> moves(String piece, List<String> requests) {
    List<String> lines = new ArrayList<>();
    Iterator<String> words = Answers.words(piece).iterator();
    while (words.hasNext()) {
      String word = words.next();
      String verb = word.toLowerCase(Locale.ROOT);
      boolean named = requests.stream().anyMatch(word::equalsIgnoreCase);
      if (!named && ALONE.contains(verb)) {
        lines.add(verb);
      } else if (!named && Choices.words(Move.Kind.values()).contains(verb) && words.hasNext()) {
        lines.add(Words.line(verb, spelled(words.next(), requests)));
      } else {
        lines.add(Words.line("step", spelled(word, requests)));
      }
    }
    return lines;
  }

  private static String spelled(String word, List<String> requests) {
    return requests.contains(word)
        ? word
        : requests.stream().filter(word::equalsIgnoreCase).findFirst().orElse(word);
  }
}
