package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.ui.code.Highlighter;
import cachescope.ui.code.SourceArea;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.CodeArea;

/** What stands under the text: whether it runs, its problems, and help for the caret's line. */
final class Remarks {
  private static final int MOST_PROBLEMS = 50;

  private Remarks() {}

  /** How the command under the caret is written, and what it does. */
  static String usage(SourceArea source) {
    CodeArea area = source.area();
    int index = Math.min(area.getCurrentParagraph(), area.getParagraphs().size() - 1);
    return switch (source.kind()) {
      case COMMAND ->
          Highlighter.spec(area.getText(index))
              .map(spec -> spec.usage() + "\n" + spec.help())
              .orElse(tr("One command a line. Tab lists what can come next."));
      case PYTHON ->
          tr(
              "Each def is a request, a rule or a helper. Type cache. or db. to list the"
                  + " operations, each of which is one step.");
      case SQL -> tr("CREATE TABLE, CREATE INDEX and INSERT, with ; between them.");
      case PROSE, HEADING, COMMENT, RUN_FENCE, CODE ->
          tr(
              "# is the title, ## starts a page, and a ```run block holds commands. Code goes in"
                  + " ```python run and ```sql run. After a fix line come ```scene, ```hidden and"
                  + " ```python solution.");
    };
  }

  static String verdict(Rehearsal rehearsal) {
    if (!rehearsal.problems().isEmpty()) {
      return trn(rehearsal.problems().size(), "✗ {0} problem", "✗ {0} problems");
    }
    return rehearsal
        .start()
        .map(
            place ->
                trn(
                        place.playback().checks().size(),
                        "✓ It runs, and {0} expect holds",
                        "✓ It runs, and {0} expects hold")
                    + proved(new Fixes(place.playback()).all()))
        .orElse("");
  }

  private static String proved(List<Fix> fixes) {
    if (fixes.isEmpty()) {
      return "";
    }
    return "\n"
        + (fixes.stream().allMatch(fix -> fix.solution().isPresent())
            ? tr("✓ The code to fix fails its scenes, and the solution passes")
            : tr("✓ The code to fix fails its scenes. No solution proves that they can be passed"));
  }

  /** A button for each of the first problems, which goes to its line. */
  static List<Button> problems(Rehearsal rehearsal, IntConsumer goTo) {
    return rehearsal.problems().stream()
        .limit(MOST_PROBLEMS)
        .map(
            problem -> {
              Button row =
                  Controls.button(
                      tr("Line {0}: {1}", problem.line(), problem.message()),
                      () -> goTo.accept(problem.line()),
                      "problem");
              row.setMinHeight(Region.USE_PREF_SIZE);
              return row;
            })
        .toList();
  }
}
