package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Parses lines of commands. */
public final class Script {
  /** A line's number and words. */
  record Line(int number, List<String> words, String text) {
    Line(int number, List<String> words) {
      this(number, words, Words.join(words));
    }
  }

  /** Gives a command the lines after it. */
  interface Body {
    /** The lines up to "end", which is consumed too. */
    List<Line> untilEnd();

    /** A fault at one of those lines. */
    InputException fault(Line line, String message);
  }

  private final String file;
  private final Iterator<String> source;
  private final List<String> consumed = new ArrayList<>();
  private int number;

  private Script(String file, int firstLine, String text) {
    this.file = file;
    this.source = text.lines().iterator();
    this.number = firstLine - 1;
  }

  /** The statements of a block whose first line has this number in its file. */
  public static List<Statement> parse(String file, int firstLine, String text) {
    Script script = new Script(file, firstLine, text);
    List<Statement> statements = new ArrayList<>();
    for (Line line = script.next(); line != null; line = script.next()) {
      Optional<CodeBlock> block = CodeBlock.open(line.text());
      statements.add(block.isPresent() ? script.block(line, block.get()) : script.statement(line));
    }
    return statements;
  }

  /**
   * The Markdown that runs these statements: blocks of code as they are, and the rest in run
   * blocks.
   */
  public static String markdown(List<String> statements) {
    StringJoiner blocks = new StringJoiner("\n");
    StringBuilder lines = new StringBuilder();
    for (String text : statements) {
      if (CodeBlock.of(text).isEmpty()) {
        lines.append(text).append('\n');
        continue;
      }
      if (!lines.isEmpty()) {
        blocks.add("```run\n" + lines + "```\n");
        lines.setLength(0);
      }
      blocks.add(text + "\n");
    }
    return (lines.isEmpty() && !statements.isEmpty()
            ? blocks
            : blocks.add("```run\n" + lines + "```\n"))
        .toString();
  }

  private Statement block(Line opening, CodeBlock empty) {
    String fence = opening.text().replaceFirst("[^`].*", "");
    StringBuilder code = new StringBuilder();
    while (source.hasNext()) {
      number++;
      String line = source.next();
      if (line.strip().equals(fence)) {
        return new CodeBlock(empty.language(), code.toString()).statement(file, opening.number());
      }
      code.append(line).append('\n');
    }
    throw InputException.at(
        file,
        opening.number(),
        tr("this block is never closed. Add a line with {0} after its last line.", fence));
  }

  /** Parses a command that is one line, such as the request after "start R:". */
  static Command command(Spec spec, List<String> words, Body body) {
    Arguments arguments =
        new Arguments(spec, words.subList(spec.words().size(), words.size()), body);
    Command command = spec.parser().apply(arguments);
    arguments.end();
    return command;
  }

  private Statement statement(Line line) {
    consumed.clear();
    consumed.add(line.text());
    try {
      Spec spec = Language.find(line.words());
      Command command = command(spec, line.words(), body());
      return new Statement(line.number(), String.join("\n", consumed), spec, command);
    } catch (InputException e) {
      throw e.placedAt(file, line.number(), message -> Lookalikes.blame(message, line.text()));
    }
  }

  private Body body() {
    return new Body() {
      @Override
      public List<Line> untilEnd() {
        List<Line> lines = new ArrayList<>();
        for (Line line = next(); line != null; line = next()) {
          String text = line.text();
          if (text.equalsIgnoreCase("end")) {
            consumed.add(text);
            return lines;
          }
          consumed.add((text.endsWith(":") ? "  " : "    ") + text);
          lines.add(line);
        }
        throw new InputException(
            tr("this definition is never closed. Add a line \"end\" after its last step."));
      }

      @Override
      public InputException fault(Line line, String message) {
        return InputException.at(file, line.number(), message);
      }
    };
  }

  /** The next line that has any words. */
  private @Nullable Line next() {
    while (source.hasNext()) {
      number++;
      try {
        Line line = CallWords.split(number, source.next());
        if (!line.words().isEmpty()) {
          return line;
        }
      } catch (InputException e) {
        throw e.placedAt(file, number);
      }
    }
    return null;
  }
}
