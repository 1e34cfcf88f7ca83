package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.State;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One thing to answer in an exercise. It is worth one mark. */
public sealed interface Part {
  String prompt();

  /** The right answer, or one of them. */
  String solution();

  /** Why an answer is not right, in a sentence; empty if it is. */
  Optional<String> fault(String given);

  /** A question of the worked solution, whose run gives the answer. */
  record Predicted(Prediction question) implements Part {
    @Override
    public String prompt() {
      return question.prompt();
    }

    @Override
    public String solution() {
      return question.answer();
    }

    @Override
    public Optional<String> fault(String given) {
      return Answers.same(given, solution())
          ? Optional.empty()
          : Optional.of(tr("The answer is {0}.", solution()));
    }
  }

  /**
   * An order of requests that leaves the cache stale. Any such order is right, so it is replayed.
   * An answer only chooses among the names of the requests: no word of it is ever run.
   *
   * @param setup the lines that bring an empty system to where the student takes over
   * @param solutions every right answer, for those who mark on paper
   */
  record Moves(String prompt, List<String> setup, List<String> requests, List<String> solutions)
      implements Part {
    private static final int MOST_MOVES = 30;

    @Override
    public String solution() {
      return solutions.get(0);
    }

    @Override
    public Optional<String> fault(String given) {
      try {
        Playback playback = replay(given);
        State end = playback.trace().stateAt(playback.trace().moments().size());
        if (end.cards().stream().anyMatch(Card::running)) {
          return Optional.of(tr("These moves leave a request unfinished."));
        }
        return playback.failures().isEmpty()
            ? Optional.empty()
            : Optional.of(tr("These moves do not leave the cache stale."));
      } catch (InputException e) {
        return Optional.of(e.getMessage());
      }
    }

    /**
     * Runs the moves, which need not reach the end.
     *
     * @throws InputException if one of them cannot be made
     */
    public Playback replay(String given) {
      List<String> lines = new ArrayList<>(setup);
      named(given).forEach(request -> lines.add("step " + request));
      lines.add("expect broken ends-stale");
      String markdown = "```run\n" + String.join("\n", lines) + "\n```";
      try {
        return Runner.play(LessonParser.parse(Exercise.FILE, "", markdown), Engine.H2);
      } catch (InputException ended) {
        throw new InputException(tr("One of these moves is for a request that has already ended."));
      }
    }

    private List<String> named(String given) {
      List<String> words =
          Answers.words(Answers.plain(given)).stream().filter(it -> !it.equals("step")).toList();
      if (words.size() > MOST_MOVES) {
        throw new InputException(tr("There are more moves than the requests have operations."));
      }
      return words.stream().map(this::request).toList();
    }

    private String request(String word) {
      return requests.stream()
          .filter(word::equalsIgnoreCase)
          .findFirst()
          .orElseThrow(
              () ->
                  new InputException(
                      tr(
                          "{0} is not a move. Use only {1}, with spaces between them.",
                          Choices.quote(word), String.join(", ", requests))));
    }
  }
}
