package cachescope.system.python;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.List;

/** A call of a def with plain values, as a lesson's line has it: {@code buy(1, "a")}. */
public record Invocation(String function, List<Datum> arguments) {
  public Invocation {
    arguments = List.copyOf(arguments);
  }

  /** Whether the text starts with a name and a bracket. A full-width one is for parse to name. */
  public static boolean looksLike(String text) {
    int end = Tokenizer.nameEnd(text, 0);
    return end > 0 && (text.startsWith("(", end) || text.startsWith("（", end));
  }

  /** Throws a {@link Refusal} unless the text is one call whose arguments are literals. */
  public static Invocation parse(String text) {
    Source source = Source.ofLine(text, PythonLimits.SOURCE_LENGTH);
    if (!(ExpressionParser.parseAll(source) instanceof Expr.Call call
        && call.callee() instanceof Expr.Name name)) {
      throw source.refusal(0, tr("this is not a call of a def. Write it like buy(1, \"a\")."));
    }
    if (!call.keywords().isEmpty()) {
      throw source.refusal(call.keywords().get(0).start(), Advice.positionalOnly(name.name()));
    }
    return new Invocation(
        name.name(),
        call.arguments().stream().map(argument -> Literals.valueOf(argument, source)).toList());
  }

  /** The index just past the closing bracket of the call that starts at {@code from}, or -1. */
  public static int end(String line, int from) {
    int depth = 0;
    int at = from;
    while (at >= 0 && at < line.length()) {
      char c = line.charAt(at);
      if (c == '(') {
        depth++;
      } else if (c == ')' && --depth <= 0) {
        return depth == 0 ? at + 1 : -1;
      }
      at = c == '"' || c == '\'' ? StringLiteral.end(line, at, line.length()) : at + 1;
    }
    return -1;
  }

  /** One line that {@link #parse} reads back, with strings in double quotes where possible. */
  @Override
  public String toString() {
    String text = function + arguments.stream().map(Datum::repr).collect(joining(", ", "(", ")"));
    StringBuilder out = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c == '"' || c == '\'') {
        int end = StringLiteral.end(text, at, text.length());
        out.append(Quoting.quote(StringLiteral.valueOf(text.substring(at, end)), '"'));
        at = end;
      } else {
        out.append(c);
        at++;
      }
    }
    return out.toString();
  }
}
