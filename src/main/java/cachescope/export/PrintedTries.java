package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.Tries;
import cachescope.lesson.command.Asking;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A handout's tries. Each is asked in its place, and answered at the end. */
final class PrintedTries {
  private record Asked(String title, List<Prediction> questions, List<Block> explanation) {}

  private final Playback playback;
  private final Pdf pdf;
  private final List<Asked> asked = new ArrayList<>();

  PrintedTries(Playback playback, Pdf pdf) {
    this.playback = playback;
    this.pdf = pdf;
  }

  /** Prints a try's title, and gives its questions to be printed under that. */
  List<Prediction> ask(Block.Try attempt) {
    Backend backend = new Backend(playback.trace().engine(), Optional.empty());
    Quiz quiz = new Quiz(backend.play(Tries.branch(playback, attempt), false));
    String title = tr("Try {0}: {1}", asked.size() + 1, attempt.title());
    asked.add(new Asked(title, quiz.predictions(), attempt.explanation()));
    bold(title);
    return quiz.predictions();
  }

  /** {@code prose} prints a block of an explanation. */
  void answer(Consumer<Block> prose) {
    List<Asked> answerable =
        asked.stream()
            .filter(it -> !it.questions().isEmpty() || !it.explanation().isEmpty())
            .toList();
    if (!answerable.isEmpty()) {
      pdf.heading(tr("Answers to the tries"));
    }
    for (Asked attempt : answerable) {
      bold(attempt.title());
      for (Prediction question : attempt.questions()) {
        String answer =
            question.option(question.answer()).map(Asking.Option::label).orElse(question.answer());
        pdf.paragraph(
            String.join("\n", question.prompt(), "→ " + answer, question.because()).strip());
      }
      attempt.explanation().forEach(prose);
    }
  }

  private void bold(String text) {
    pdf.paragraph(new Block.Paragraph(List.of(new Block.Span(text, true, false, false)), 0, ""));
  }
}
