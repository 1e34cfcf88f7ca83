package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The command that gives marks, and those that {@code assign} writes into a student's copy. */
final class WorkCommands {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,60}");

  static final List<Spec> SPECS =
      List.of(
          spec(
              "marks N",
              msg(
                  "Makes the next question, challenge or fix worth N marks in homework, or each"
                      + " part of the next exercises."),
              it -> new WorkLine.Weight(marks(it))),
          spec(
              "work SET STUDENT",
              msg("In a student's copy: names the homework and the student."),
              it -> new WorkLine.Owner(it.name(msg("the name")), it.name(msg("the name")))),
          spec(
              "part NAME N TEXT type|choose|moves|code [WORD...]",
              msg("In a student's copy: something to answer, for N marks."),
              WorkCommands::part),
          spec(
              "figure TEXT...",
              msg(
                  "In a student's copy: the commands that draw this page's exercise, each in"
                      + " quotes."),
              it -> new WorkLine.Figure(it.rest(msg("the request")))));

  private WorkCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.QUESTION, usage, help, parser);
  }

  private static int marks(Arguments arguments) {
    return (int) arguments.number(msg("the number of marks"), 0, WorkLine.MOST_MARKS);
  }

  private static Command part(Arguments arguments) {
    String name = arguments.name(msg("the name")).toLowerCase(Locale.ROOT);
    int marks = marks(arguments);
    String prompt = arguments.word(msg("the question"));
    WorkLine.Form form = arguments.choice(msg("form of answer"), WorkLine.Form.values());
    List<String> words = arguments.hasMore() ? arguments.rest(msg("the answer")) : List.of();
    boolean fits =
        switch (form) {
          case TYPE -> words.isEmpty();
          case CHOOSE -> !words.isEmpty() && words.size() % 2 == 0;
          case MOVES -> true;
          case CODE -> words.size() == 1;
        };
    if (!fits || !NAME.matcher(name).matches()) {
      throw new InputException(
          tr("this line of a student's copy has been changed. Ask for the file again."));
    }
    return new WorkLine.Blank(name, marks, prompt, form, List.copyOf(words));
  }
}
