package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.jspecify.annotations.Nullable;

/**
 * Reads fenced blocks, and refuses what was meant to be a run block but is none. Commands that were
 * taken for prose would let a lesson pass with none of its checks run.
 */
final class Fences {
  /** Labels that were surely meant to be "run". */
  private static final Set<String> SLIPS =
      Set.of("rnu", "urn", "runn", "rrun", "runs", "ru", "rn", "rum", "run:");

  private static final Map<String, CodeBlock.Language> LANGUAGES =
      Map.of(
          "python",
          CodeBlock.Language.PYTHON,
          "python3",
          CodeBlock.Language.PYTHON,
          "py",
          CodeBlock.Language.PYTHON,
          "sql",
          CodeBlock.Language.SQL);

  private static final String SILENT = "silent";
  private static final Pattern TRY_SLIP = Pattern.compile("(?:tyr|rty|trry)\\b|try[-:：\\p{IsHan}]");
  private static final Pattern SILENT_SLIP =
      Pattern.compile("silent(?: run)?|run[-_:,]silent|run (?:slient|silnet|silently|quiet)");

  /** What follows the fence of a block that runs. */
  private static final String RUNNING =
      "(?:(?:(?:(?:python|sql)\\h++)?run(?:\\h++silent)?|hidden|python\\h++solution)\\h*+"
          + "|try\\h[^`]*+)";

  private static final Pattern RUN_FENCE =
      Pattern.compile("\\h*+(```++|~~~++)\\h*+" + RUNNING, Pattern.CASE_INSENSITIVE);
  private static final Pattern SPACES = Pattern.compile("\\h+");

  /** What keyboards and word processors make of a fence, and Markdown takes for prose. */
  private static final Pattern FALSE_FENCE =
      Pattern.compile("\\h*+(?:\\\\?[`'´‘’｀·~]){2,}+\\h*+" + RUNNING, Pattern.CASE_INSENSITIVE);

  /** A fence after the marks of quotes and lists. */
  private static final Pattern NESTED_FENCE =
      Pattern.compile("[-+*>.)0-9\\h]*+" + RUN_FENCE, Pattern.CASE_INSENSITIVE);

  private final String file;
  private final List<String> source;
  private final UnaryOperator<String> spelling;

  /** {@code spelling} is given the text of each run block in turn. */
  Fences(String file, String markdown, UnaryOperator<String> spelling) {
    this.spelling = spelling;
    this.file = file;
    this.source = markdown.lines().toList();
  }

  Block read(FencedCodeBlock fence, int line) {
    List<String> info =
        SPACES
            .splitAsStream(fence.getInfo().toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .toList();
    String label = info.isEmpty() ? "" : info.get(0);
    String marks =
        Objects.requireNonNullElse(fence.getFenceCharacter(), "`")
            .repeat(Objects.requireNonNullElse(fence.getOpeningFenceLength(), 3));
    // A forgotten fence lets the block swallow the prose after it, up to the end of the next block.
    if (fence.getClosingFenceLength() == null
        || fence.getLiteral().lines().anyMatch(text -> text.stripLeading().startsWith(marks))) {
      throw InputException.at(
          file,
          line,
          tr("this block is never closed. Add a line with {0} after its last line.", marks));
    }
    if (SLIPS.contains(label)) {
      throw slip(file, line, label, "run");
    }
    if (label.equals("try")) {
      return attempt(fence, line);
    }
    refuseSlipOfTryOrSilent(info, line);
    Optional<CodeBlock.Language> language = language(info, line);
    if (language.isPresent()) {
      CodeBlock code = new CodeBlock(language.get(), spelling.apply(fence.getLiteral()));
      return new Block.Commands(List.of(code.statement(file, line)));
    }
    return label.equals("run")
        ? new Block.Commands(commands(fence, line), info.contains(SILENT))
        : new Block.Code(fence.getLiteral().stripTrailing());
  }

  /** The refusal of a mark that is nearly one that means something. */
  static InputException slip(String file, int line, String mark, String meant) {
    return InputException.at(
        file, line, tr("a block is marked \"{0}\". Did you mean \"{1}\"?", mark, meant));
  }

  private List<Statement> commands(FencedCodeBlock fence, int line) {
    return Script.parse(file, line + 1, spelling.apply(fence.getLiteral()));
  }

  private Block.Try attempt(FencedCodeBlock fence, int line) {
    String title = fence.getInfo().replaceFirst("(?i)^\\h*try\\h*", "").strip();
    if (title.isEmpty()) {
      throw InputException.at(
          file, line, tr("this try block has no title. Write one, as in ```try Read it again."));
    }
    List<Statement> statements = commands(fence, line);
    if (statements.isEmpty()) {
      throw InputException.at(
          file, line, tr("this try block has no commands. Add those that it is to run."));
    }
    return new Block.Try(title, statements, List.of(), line);
  }

  private void refuseSlipOfTryOrSilent(List<String> info, int line) {
    String mark = String.join(" ", info);
    boolean attempt = TRY_SLIP.matcher(mark).lookingAt();
    if (attempt || SILENT_SLIP.matcher(mark).matches()) {
      throw slip(file, line, mark, attempt ? "try TITLE" : "run " + SILENT);
    }
  }

  /**
   * The language of a block of code that is to run. Marked with its language alone, it is prose.
   */
  private Optional<CodeBlock.Language> language(List<String> info, int line) {
    List<String> words = info.size() == 1 ? List.of(info.get(0).split("[-_:,]", -1)) : info;
    if (words.size() < 2) {
      return Optional.empty();
    }
    CodeBlock.Language first = LANGUAGES.get(words.get(0));
    if (first != null && words.get(1).equals("run") && info.size() > 1) {
      return Optional.of(first);
    }
    CodeBlock.Language meant =
        words.get(0).equals("run")
            ? LANGUAGES.get(words.get(1))
            : words.get(1).equals("run") || SLIPS.contains(words.get(1))
                ? near(words.get(0))
                : null;
    if (meant != null) {
      throw slip(file, line, String.join(" ", info), meant.word() + " run");
    }
    return Optional.empty();
  }

  private static CodeBlock.@Nullable Language near(String word) {
    return Choices.nearest(word, new TreeSet<>(LANGUAGES.keySet()))
        .map(LANGUAGES::get)
        .orElse(null);
  }

  /**
   * Text that Markdown shows as it is. {@code cause} says why a run block in there does not run.
   */
  Block shown(String text, int line, String cause) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (RUN_FENCE.matcher(lines.get(i)).matches()) {
        throw InputException.at(file, line + i, cause);
      }
    }
    return new Block.Code(text.stripTrailing());
  }

  void refuseFalseOnes(Node prose) {
    refuse(
        prose,
        FALSE_FENCE,
        tr(
            "this is not a run block. Open it with ```run and close it with ```: three"
                + " backticks, at the left margin."));
  }

  /** For prose at the greatest depth, where Markdown opens no more blocks. */
  void refuseNestedOnes(Node prose, int deepest) {
    refuse(
        prose,
        NESTED_FENCE,
        tr("this run block is past the limit of {0} levels of nesting. Move it out.", deepest));
  }

  private void refuse(Node prose, Pattern fence, String cause) {
    for (SourceSpan span : prose.getSourceSpans()) {
      if (fence.matcher(source.get(span.getLineIndex())).matches()) {
        throw InputException.at(file, span.getLineIndex() + 1, cause);
      }
    }
  }
}
