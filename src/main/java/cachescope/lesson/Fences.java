package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Script;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/**
 * Reads fenced blocks, and refuses what was meant to be a run block but is none. Commands that were
 * taken for prose would let a lesson pass with none of its checks run.
 */
final class Fences {
  /** Labels that were surely meant to be "run". */
  private static final Set<String> SLIPS =
      Set.of("rnu", "urn", "runn", "rrun", "runs", "ru", "rn", "rum", "run:");

  private static final Pattern RUN_FENCE =
      Pattern.compile("\\h*+(```++|~~~++)\\h*+run\\h*+", Pattern.CASE_INSENSITIVE);
  private static final Pattern SPACES = Pattern.compile("\\h+");

  /** What keyboards and word processors make of a fence, and Markdown takes for prose. */
  private static final Pattern FALSE_FENCE =
      Pattern.compile("\\h*+(?:\\\\?[`'´‘’｀·~]){2,}+\\h*+run\\h*+", Pattern.CASE_INSENSITIVE);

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
    String label =
        SPACES
            .splitAsStream(fence.getInfo())
            .filter(word -> !word.isEmpty())
            .findFirst()
            .orElse("")
            .toLowerCase(Locale.ROOT);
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
      throw InputException.at(
          file, line, tr("a block is marked \"{0}\". Did you mean \"run\"?", label));
    }
    return label.equals("run")
        ? new Block.Commands(Script.parse(file, line + 1, spelling.apply(fence.getLiteral())))
        : new Block.Code(fence.getLiteral().stripTrailing());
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
