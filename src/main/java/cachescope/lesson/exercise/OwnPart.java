package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.Attempt;
import cachescope.lesson.Fix;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.WorkLine;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A question, a challenge or a fix of the lesson's own, which is the same for every student. */
sealed interface OwnPart {
  /** What a student is given. It holds no answer. */
  WorkLine.Blank blank();

  /** The index of the statement that sets it. */
  int statement();

  /** Whatever the answer is or does, this gives a mark. It throws only to be cancelled. */
  Assessment mark(String given, Progress progress);

  /** A prediction. */
  record Asked(WorkLine.Blank blank, int statement, Prediction question) implements OwnPart {
    static Asked of(Prediction question, int marks, int statement) {
      String key = question.key();
      List<String> words =
          question.options().stream().flatMap(it -> Stream.of(it.value(), it.label())).toList();
      return new Asked(
          new WorkLine.Blank(
              Character.isDigit(key.charAt(0)) ? "q" + key : key,
              marks,
              question.prompt(),
              words.isEmpty() ? WorkLine.Form.TYPE : WorkLine.Form.CHOOSE,
              words),
          statement,
          question);
    }

    @Override
    public Assessment mark(String given, Progress progress) {
      Optional<Asking.Option> chosen =
          question
              .option(given)
              .or(
                  () ->
                      question.options().stream()
                          .filter(it -> Answers.same(given, it.value()))
                          .findFirst())
              .or(
                  () ->
                      question.options().stream()
                          .filter(it -> Answers.same(given, it.label()))
                          .findFirst());
      if (!given.isBlank() && question.isRight(chosen.map(Asking.Option::value).orElse(given))) {
        return Assessment.of(given, Optional.empty());
      }
      String truth =
          question.option(question.answer()).map(Asking.Option::label).orElse(question.answer());
      String why =
          Stream.of(
                  tr("The answer is {0}.", truth.replaceFirst("[.。]$", "")),
                  chosen.map(Asking.Option::because).orElse(""),
                  question.because(),
                  question.evidence())
              .filter(it -> !it.isEmpty())
              .collect(joining(" "));
      return Assessment.of(
          given.isBlank() ? "" : chosen.map(Asking.Option::label).orElse(given), Optional.of(why));
    }
  }

  /**
   * A challenge. Any schedule that meets it is right.
   *
   * @param setup the lines that bring an empty system to it, and set it
   */
  record Challenged(WorkLine.Blank blank, int statement, List<String> setup) implements OwnPart {
    @Override
    public Assessment mark(String given, Progress progress) {
      if (given.isBlank()) {
        return Assessment.of("", Optional.of(""));
      }
      try {
        Standing end =
            TypedMoves.play(setup, blank.words(), given).findings().stream()
                .flatMap(
                    it ->
                        it.note() instanceof Standing standing
                            ? Stream.of(standing)
                            : Stream.empty())
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return Assessment.of(
            given,
            switch (end.status()) {
              case MET -> Optional.empty();
              case MISSED -> Optional.of(end.sentence());
              case OPEN -> Optional.of(tr("These moves stop before the goal is met."));
            });
      } catch (InputException e) {
        return Assessment.of(given, Optional.of(e.getMessage()));
      }
    }
  }

  /** Code to fix. It earns its marks only by passing every scene. */
  record Repaired(WorkLine.Blank blank, int statement, Fix fix) implements OwnPart {
    @Override
    public Assessment mark(String code, Progress progress) {
      if (code.isBlank() || code.strip().equals(fix.starter().strip())) {
        return Assessment.of("", Optional.of(""));
      }
      // The first scene that fails settles it, so code that hangs costs one scene's time.
      for (int index = 0; index < fix.scenes().size(); index++) {
        FixScene scene = fix.scenes().get(index);
        Attempt attempt = only(scene).attempt(code, progress);
        if (attempt.refusal().isPresent()) {
          Attempt.Flaw flaw = attempt.refusal().get();
          return new Assessment(
              Assessment.Result.WRONG,
              tr("The code is refused"),
              tr("Line {0}: {1}", flaw.line(), flaw.message()),
              Optional.empty());
        }
        if (attempt.firstFailure().isPresent()) {
          String title = scene.title().isEmpty() ? String.valueOf(index + 1) : scene.title();
          return failed(title, attempt.firstFailure().get());
        }
      }
      return new Assessment(Assessment.Result.RIGHT, "", "", Optional.empty());
    }

    private Assessment failed(String scene, Attempt.Result failure) {
      String how = tr("Scene “{0}” fails: {1}", scene, failure.title());
      return new Assessment(
          Assessment.Result.WRONG, how, how + " — " + failure.sentence(), failure.replay());
    }

    private Fix only(FixScene scene) {
      return new Fix(
          fix.key(),
          fix.goal(),
          fix.names(),
          fix.program(),
          fix.setup(),
          List.of(scene),
          fix.solution(),
          fix.engine());
    }
  }
}
