package cachescope.system.python;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One {@code def}: its text, and the instructions that it was compiled to. */
public final class Definition {
  private final String name;
  private final List<String> parameters;
  private final Optional<String> docstring;
  private final int firstLine;
  private final List<String> lines;
  private final List<Integer> shownLines;
  private final Code code;

  Definition(Def def, Source source) {
    name = def.name().text();
    parameters = def.parameters().stream().map(Token::text).toList();
    docstring =
        Optional.ofNullable(def.docstring())
            .map(text -> text.lines().map(String::strip).collect(joining("\n")).strip())
            .filter(text -> !text.isEmpty());
    int top = source.lineIndex(def.start());
    firstLine = source.lineNumber(def.start());
    lines = source.blockLines(top, source.lineIndex(def.end()));
    int bodyLine = source.lineIndex(def.headEnd()) + 1;
    if (!def.body().isEmpty()) {
      bodyLine = Math.min(bodyLine, source.lineIndex(def.body().get(0).start()));
    }
    shownLines =
        IntStream.range(bodyLine - top, lines.size())
            .filter(index -> !lines.get(index).chars().allMatch(Tokenizer::isSpace))
            .boxed()
            .toList();
    code = Compiler.compile(def, source);
  }

  public String name() {
    return name;
  }

  public List<String> parameters() {
    return parameters;
  }

  /** Without the indentation of its lines. */
  public Optional<String> docstring() {
    return docstring;
  }

  /** The number of the {@code def} line in its file. */
  public int firstLine() {
    return firstLine;
  }

  /** The lines, joined by line feeds, with none at the end. */
  public String source() {
    return String.join("\n", lines);
  }

  /** The lines as written, less the indentation of the whole block. The first has the def. */
  public List<String> lines() {
    return lines;
  }

  /** Indices of the lines for a card: not the def's own, the docstring or blank ones. */
  public List<Integer> shownLines() {
    return shownLines;
  }

  /** The operations in this def itself. */
  public List<CallSite> calls() {
    return code.operations().stream().map(Code.Operation::site).toList();
  }

  /** Whether this def itself mentions {@code replies}. */
  public boolean readsReplies() {
    return code.instructions().stream().anyMatch(instruction -> instruction.op() == Op.REPLIES);
  }

  Code code() {
    return code;
  }

  @Override
  public String toString() {
    return name + "(" + String.join(", ", parameters) + ")";
  }
}
