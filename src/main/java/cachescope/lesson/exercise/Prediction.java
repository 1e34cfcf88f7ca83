package cachescope.lesson.exercise;

import cachescope.lesson.Spellings;
import cachescope.lesson.command.Asking.Option;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A question of a lesson, with the answer that the run gave.
 *
 * @param number counts the lesson's questions from 1
 * @param options none if the answer is to be typed
 * @param onStage whether the answer is a thing that can be clicked on the stage
 * @param because the author's explanation
 * @param evidence the run's, where its captions do not give it
 * @param telling the position after the step whose caption best explains the answer
 * @param asked the ordinal of the stop from which it is shown
 * @param revealed the ordinal of the first stop at which the answer can be seen
 * @param key what a student's answer is kept under: its name, or its number among the unnamed
 */
public record Prediction(
    int number,
    String prompt,
    List<Option> options,
    boolean onStage,
    String answer,
    String because,
    String evidence,
    OptionalInt telling,
    int asked,
    int revealed,
    String key) {

  /** Splits a label such as "1: B, 4 keys". */
  private static final Pattern CLAUSES = Pattern.compile("[:,] |[：，]");

  /** A question of a lesson that names none. */
  public Prediction(
      int number,
      String prompt,
      List<Option> options,
      boolean onStage,
      String answer,
      String because,
      String evidence,
      OptionalInt telling,
      int asked,
      int revealed) {
    this(
        number,
        prompt,
        options,
        onStage,
        answer,
        because,
        evidence,
        telling,
        asked,
        revealed,
        String.valueOf(number));
  }

  Prediction keptUnder(String other) {
    return new Prediction(
        number, prompt, options, onStage, answer, because, evidence, telling, asked, revealed,
        other);
  }

  public boolean isRight(String given) {
    return options.isEmpty() ? Answers.same(given, answer) : Spellings.same(given, answer);
  }

  public Optional<Option> option(String value) {
    return options.stream().filter(option -> Spellings.same(option.value(), value)).findFirst();
  }

  /** The author's explanation, or else the run's. */
  public String reason() {
    return because.isEmpty() ? evidence : because;
  }

  /** How an answer reads: its option's words, or else itself. */
  public String label(String value) {
    return option(value).map(Option::label).orElse(value);
  }

  /** The one option that is named among the texts of a box on the stage. */
  public Optional<Option> pickedBy(List<String> texts) {
    List<String> names = texts.stream().flatMap(CLAUSES::splitAsStream).toList();
    List<Option> named = options.stream().filter(it -> names.contains(it.value())).toList();
    return onStage && named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }
}
