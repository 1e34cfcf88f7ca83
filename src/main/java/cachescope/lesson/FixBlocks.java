package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Statement;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;

/**
 * Takes the blocks marked scene, hidden and python solution off their pages, and gives each to the
 * latest fix line before it.
 */
final class FixBlocks {
  private static final Pattern SCENE =
      Pattern.compile("(scene|hidden)(?:[\\h:：]+(.*))?", Pattern.CASE_INSENSITIVE);
  private static final Pattern SOLUTION =
      Pattern.compile("(?:python3?|py)\\h+solution", Pattern.CASE_INSENSITIVE);

  /** Marks that would put on the page what was meant to be kept from it. */
  private static final Pattern NEARLY_SOLUTION =
      Pattern.compile(
          "(?:(?:python3?|py)[-_:,\\h]+)?(?:run\\h+)?solu[a-z]{3,6}(?:\\h+(?:python|run))*",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern NEARLY_HIDDEN =
      Pattern.compile(
          "(?:hiden|hiddn|hidde|hiddden|hide)(?:\\h.*)?|(?:python|run)\\h+hidden",
          Pattern.CASE_INSENSITIVE);

  private final String file;
  private final UnaryOperator<String> spelling;

  /** Each fix so far, by the number of its line. */
  private final NavigableMap<Integer, FixCommand> fixes = new TreeMap<>();

  FixBlocks(String file, UnaryOperator<String> spelling) {
    this.file = file;
    this.spelling = spelling;
  }

  /** What goes on the page for a fenced block, which was read as {@code block}. */
  List<Block> sort(FencedCodeBlock fence, int line, Block block) {
    String mark = fence.getInfo().strip();
    Matcher scene = SCENE.matcher(mark);
    if (!scene.matches() && !SOLUTION.matcher(mark).matches()) {
      refuseSlip(mark, line, NEARLY_SOLUTION, "python solution");
      refuseSlip(mark, line, NEARLY_HIDDEN, "hidden");
      note(block);
      return List.of(block);
    }
    List<Block> implied =
        fixes.isEmpty()
            ? List.of(new Block.Commands(List.of(FixCommand.implied(line))))
            : List.of();
    implied.forEach(this::note);
    FixCommand fix = fixes.lastEntry().getValue();
    String text = spelling.apply(fence.getLiteral());
    if (scene.matches()) {
      String title = Objects.requireNonNullElse(scene.group(2), "");
      fix =
          fix.with(
              FixScene.parse(file, line, title, scene.group(1).equalsIgnoreCase("hidden"), text));
    } else if (fix.solution().isPresent()) {
      throw InputException.at(
          file,
          line,
          tr("this fix has a solution already. Remove one, or put another fix line between them."));
    } else {
      fix = fix.with(FixCommand.Solution.parse(file, line, text));
    }
    fixes.put(fixes.lastKey(), fix);
    return implied;
  }

  /** The page, in which each fix line has its blocks. */
  Lesson.Page complete(Lesson.Page page) {
    return fixes.isEmpty()
        ? page
        : new Lesson.Page(
            page.title(), page.blocks().stream().map(this::complete).toList(), page.line());
  }

  private Block complete(Block block) {
    return block instanceof Block.Commands commands
        ? new Block.Commands(
            commands.statements().stream().map(this::complete).toList(), commands.silent())
        : block;
  }

  private Statement complete(Statement statement) {
    FixCommand fix = fixes.get(statement.line());
    return fix == null
        ? statement
        : new Statement(statement.line(), statement.text(), statement.spec(), fix);
  }

  private void note(Block block) {
    if (block instanceof Block.Commands commands) {
      for (Statement statement : commands.statements()) {
        if (statement.command() instanceof FixCommand fix) {
          fixes.put(statement.line(), fix);
        }
      }
    }
  }

  private void refuseSlip(String mark, int line, Pattern slip, String meant) {
    if (slip.matcher(mark).matches()) {
      throw Fences.slip(file, line, mark, meant);
    }
  }
}
