package cachescope.ui.workspace;

import cachescope.lesson.Block;
import cachescope.lesson.Sandbox;
import cachescope.lesson.command.Script;
import cachescope.system.model.InputException;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.Fonts;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Makes nodes of a page's paragraphs and code. */
final class Prose {
  private static final double INDENT = 14;

  private Prose() {}

  /** {@code offer} is given a piece of code that was clicked, if it is a whole command. */
  static Node of(Block block, Consumer<String> offer) {
    if (block instanceof Block.Code code) {
      return Controls.label(code.text().stripTrailing(), "code-block");
    }
    Block.Paragraph paragraph = (Block.Paragraph) block;
    TextFlow flow = new TextFlow();
    flow.getStyleClass().add("paragraph");
    paragraph.spans().forEach(span -> flow.getChildren().add(text(span, offer)));
    if (paragraph.depth() == 0) {
      return flow;
    }
    Label marker = Controls.label(paragraph.marker(), "marker");
    HBox item = new HBox(marker, flow);
    HBox.setHgrow(flow, Priority.ALWAYS);
    item.setPadding(new Insets(0, 0, 0, INDENT * (Math.min(paragraph.depth(), 5) - 1)));
    return item;
  }

  private static Text text(Block.Span span, Consumer<String> offer) {
    Text text = new Text(span.text());
    text.getStyleClass()
        .add(span.code() ? "code" : span.bold() ? "strong" : span.italic() ? "slanted" : "plain");
    Fonts.familyFor(span.text())
        .ifPresent(family -> text.setStyle("-fx-font-family: '" + family + "';"));
    if (span.code() && isCommand(span.text())) {
      text.getStyleClass().add("command");
      text.setOnMouseClicked(event -> offer.accept(span.text()));
    }
    return text;
  }

  private static boolean isCommand(String code) {
    try {
      return !Script.parse(Sandbox.FILE, 1, code).isEmpty();
    } catch (InputException e) {
      return false;
    }
  }
}
