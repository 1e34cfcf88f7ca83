package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.Fonts;
import java.util.Arrays;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Code in colour, to be read. A line that is too long wraps under its own indentation. */
public final class CodeListing extends VBox {
  private static final int MOST_LINES = 80;
  private static final int LONGEST_LINE = 400;

  /** Half the width of a space, as the sidebar is narrow. */
  private static final double EM_A_SPACE = 0.3;

  private static final int DEEPEST_INDENT = 32;

  /** What a folded listing still shows. */
  private static final int FEWEST_LINES = 3;

  private final CodeBlock block;
  private boolean wasFolded;

  public CodeListing(CodeBlock block) {
    this.block = block;
    getStyleClass().add("listing");
    String code = block.code().replace("\t", "    ").stripTrailing();
    setAccessibleRole(AccessibleRole.TEXT);
    setAccessibleText(code);
    String[] styles = CodeColours.of(block.language(), code);
    List<String> lines = LineKind.lines(code);
    int start = 0;
    for (String line : lines.subList(0, Math.min(MOST_LINES, lines.size()))) {
      getChildren().add(line(line, Arrays.copyOfRange(styles, start, start + line.length())));
      start += line.length() + 1;
    }
    if (lines.size() > MOST_LINES) {
      getChildren().add(Controls.label(tr("+ {0} more", lines.size() - MOST_LINES), "muted"));
    }
  }

  public CodeBlock block() {
    return block;
  }

  /**
   * Gives up this many pixels of its height, or as many as it can, by putting its last lines behind
   * a link. It does so only once, so what the reader has opened stays open.
   */
  public void fold(double pixels) {
    List<Node> lines = List.copyOf(getChildren());
    if (wasFolded || lines.size() <= FEWEST_LINES + 2) {
      return;
    }
    wasFolded = true;
    Button open =
        Controls.button(tr("Show all the code"), () -> getChildren().setAll(lines), "link");
    getChildren().add(open);
    applyCss();
    double saved = -open.prefHeight(-1);
    for (int last = lines.size() - 1; last >= FEWEST_LINES && saved < pixels; last--) {
      saved += getChildren().remove(last).getLayoutBounds().getHeight();
    }
  }

  private static TextFlow line(String line, String[] styles) {
    int indent = line.length() - line.stripLeading().length();
    int end = Math.min(line.length(), indent + LONGEST_LINE);
    TextFlow flow = new TextFlow();
    flow.setStyle("-fx-padding: 0 0 0 " + Math.min(indent, DEEPEST_INDENT) * EM_A_SPACE + "em;");
    int from = indent;
    for (int at = indent + 1; at <= end; at++) {
      if (at == end || !styles[at].equals(styles[from])) {
        flow.getChildren().add(text(line.substring(from, at), styles[from]));
        from = at;
      }
    }
    flow.getChildren().add(text(end < line.length() ? "…" : "", "code-comment"));
    return flow;
  }

  private static Text text(String words, String style) {
    Text text = new Text(words);
    text.getStyleClass().addAll("text", style);
    Fonts.familyFor(words).ifPresent(family -> text.setStyle("-fx-font-family: '" + family + "';"));
    return text;
  }
}
