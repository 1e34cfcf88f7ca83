package cachescope.lesson.command;

import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import cachescope.system.python.Program;
import cachescope.system.python.Refusal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A block marked {@code python run} or {@code sql run}. It is one statement, whose text is the
 * block with its fences, so whatever keeps a list of commands keeps code too.
 */
public record CodeBlock(Language language, String code) {
  /** What a block is written in. */
  public enum Language implements Named {
    PYTHON,
    SQL
  }

  private static final Pattern OPENING =
      Pattern.compile("`{3,} ?(python|sql) run", Pattern.CASE_INSENSITIVE);
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  /** What a statement's text holds, if it is a block. */
  public static Optional<CodeBlock> of(String text) {
    int firstEnd = text.indexOf('\n');
    return text.startsWith("```") && firstEnd > 0
        ? open(text.substring(0, firstEnd))
            .map(
                it ->
                    new CodeBlock(
                        it.language, text.substring(firstEnd + 1, text.lastIndexOf('\n') + 1)))
        : Optional.empty();
  }

  /** The code in a statement's text, if it is a block of Python. */
  public static Optional<String> python(String text) {
    return of(text).filter(it -> it.language == Language.PYTHON).map(CodeBlock::code);
  }

  /** The block that a line opens, with no code yet. */
  static Optional<CodeBlock> open(String line) {
    Matcher opening = OPENING.matcher(line);
    return opening.matches()
        ? Optional.of(
            new CodeBlock(Language.valueOf(opening.group(1).toUpperCase(Locale.ROOT)), ""))
        : Optional.empty();
  }

  /** With its fences, as {@link Script#parse} and a lesson both read it. */
  public String text() {
    int longest =
        BACKTICKS.matcher(code).results().mapToInt(it -> it.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence
        + language.word()
        + " run\n"
        + code
        + (code.isEmpty() || code.endsWith("\n") ? "" : "\n")
        + fence;
  }

  /** {@code line} is that of its opening fence. */
  public Statement statement(String file, int line) {
    return switch (language) {
      case PYTHON -> {
        placed(file, line, () -> Program.EMPTY.with(code, line + 1));
        yield new Statement(
            line,
            text(),
            CodeCommands.PYTHON,
            context ->
                context.define(placed(file, line, () -> context.program().with(code, line + 1))));
      }
      case SQL ->
          new Statement(
              line,
              text(),
              CodeCommands.SQL,
              context ->
                  context
                      .simulation()
                      .givenSql(code, (fault, index) -> fault.placedAt(file, line + 1 + index)));
    };
  }

  private static Program placed(String file, int line, Supplier<Program> definition) {
    try {
      return definition.get();
    } catch (Refusal refusal) {
      throw InputException.at(
          file, refusal.line() > 0 ? refusal.line() : line, refusal.getMessage());
    }
  }
}
