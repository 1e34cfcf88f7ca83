package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.talk.StyledText;
import cachescope.lesson.Backend;
import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.Tries;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A handout's questions and tries. Each is asked in its place, and answered at the end. */
final class PrintedAnswers {
  private final Playback playback;
  private final Pdf pdf;
  private final Consumer<Block> prose;
  private final List<Runnable> answers = new ArrayList<>();
  private int tries;

  /** {@code prose} prints a block of an explanation. */
  PrintedAnswers(Playback playback, Pdf pdf, Consumer<Block> prose) {
    this.playback = playback;
    this.pdf = pdf;
    this.prose = prose;
  }

  /** Runs a try of a lesson, on the built-in cache. */
  static Playback play(Playback playback, Block.Try attempt) {
    return new Backend(playback.trace().engine(), Optional.empty())
        .play(Tries.branch(playback, attempt));
  }

  void ask(Prediction question) {
    String prompt = tr("Question {0}: {1}", question.number(), question.prompt());
    pose(prompt, question);
    answers.add(
        () -> {
          bold(prompt);
          pdf.paragraph(answer(question));
        });
  }

  void ask(Block.Try attempt) {
    List<Prediction> questions = new Quiz(play(playback, attempt)).predictions();
    String title = tr("Try {0}: {1}", ++tries, attempt.title());
    bold(title);
    questions.forEach(question -> pose(question.prompt(), question));
    if (!questions.isEmpty() || !attempt.explanation().isEmpty()) {
      answers.add(
          () -> {
            bold(title);
            questions.forEach(it -> pdf.paragraph(it.prompt() + "\n" + answer(it)));
            attempt.explanation().forEach(prose);
          });
    }
  }

  /** On a page of their own, which can be kept back. */
  void answer() {
    if (!answers.isEmpty()) {
      pdf.pageBreak().heading(tr("Answers"));
      answers.forEach(Runnable::run);
    }
  }

  private void pose(String prompt, Prediction question) {
    bold(prompt);
    question
        .options()
        .forEach(it -> pdf.paragraph(new Block.Paragraph(StyledText.plain(it.label()), 1, "○")));
  }

  private static String answer(Prediction question) {

    return ("→ " + question.label(question.answer()) + "\n" + question.reason()).strip();
  }

  private void bold(String text) {
    pdf.paragraph(new Block.Paragraph(List.of(new Block.Span(text, true, false, false)), 0, ""));
  }
}
