package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;

import cachescope.sim.request.OwnRequest;
import cachescope.system.python.Invocation;
import java.util.List;

/** The commands that bring a lesson's own code and tables, and that call the code. */
final class CodeCommands {
  static final Spec PYTHON =
      block(
          "python run",
          msg(
              "Marks a block of defs. A later def replaces an earlier one, for the requests that"
                  + " start after it."));
  static final Spec SQL =
      block(
          "sql run",
          msg("Marks a block of CREATE TABLE, CREATE INDEX and INSERT. They take no step."));

  /** It has no word of its own: any line that starts with a name and a bracket is one. */
  static final Spec CALL =
      new Spec(
          Spec.Group.REQUEST,
          "FUNCTION(VALUE...)",
          msg(
              "Calls one of the lesson's defs with plain values, as in buy(1, \"a\"). It replies"
                  + " with what the def returns."),
          CodeCommands::call);

  static final List<Spec> SPECS = List.of(PYTHON, SQL, CALL);

  private CodeCommands() {}

  private static Spec block(String mark, String help) {
    return new Spec(
        Spec.Group.SETUP,
        "```" + mark,
        help,
        arguments -> {
          throw new IllegalStateException("a block is read whole, by CodeBlock");
        });
  }

  private static Issue call(Arguments arguments) {
    Invocation call = CallWords.parse(arguments.word(msg("the request")));
    return new Issue(
        call.toString(),
        (context, server) ->
            OwnRequest.of(context.program(), call, context.simulation().catalogue(), server),
        "");
  }
}
