package cachescope.ui.workspace;

import cachescope.lesson.Block;
import cachescope.lesson.Sandbox;
import cachescope.lesson.command.Script;
import cachescope.system.model.InputException;
import cachescope.ui.code.CodeListing;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.Fonts;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.text.TextFlow;

/** Makes nodes of a page's paragraphs, code, tables and pictures. */
public final class Prose {
  private static final double INDENT = 14;

  /** A table's cell that has no place to break, and is short enough to be given its width. */
  private static final Pattern ONE_WORD = Pattern.compile("\\p{Graph}{1,12}");

  private static final String STYLES =
      Objects.requireNonNull(Prose.class.getResource("/css/prose.css")).toExternalForm();

  /** What is told of a click on a whole command, on a link, and on a term of the glossary. */
  record Clicks(Consumer<String> command, Consumer<URI> link, Consumer<String> term) {}

  private Prose() {}

  /** {@code offer} is given a piece of code that was clicked, if it is a whole command. */
  public static Node of(Block block, Consumer<String> offer) {
    return of(block, new Clicks(offer, address -> {}, term -> {}));
  }

  static Node of(Block block, Clicks clicks) {
    if (block instanceof Block.Code code) {
      return Controls.label(code.text().stripTrailing(), "code-block");
    }
    if (block instanceof Block.Commands commands) {
      return new CodeListing(commands.code().orElseThrow());
    }
    if (block instanceof Block.Table table) {
      return styled(table(table, clicks));
    }
    if (block instanceof Block.Picture picture) {
      return styled(new PictureView(picture));
    }
    Block.Paragraph paragraph = (Block.Paragraph) block;
    TextFlow flow = flow(paragraph, clicks);
    if (paragraph.depth() == 0) {
      return flow;
    }
    Label marker = Controls.label(paragraph.marker(), "marker");
    HBox item = new HBox(marker, flow);
    HBox.setHgrow(flow, Priority.ALWAYS);
    item.setPadding(new Insets(0, 0, 0, INDENT * (Math.min(paragraph.depth(), 5) - 1)));
    return item;
  }

  private static Parent styled(Parent node) {
    node.getStylesheets().add(STYLES);
    return node;
  }

  private static GridPane table(Block.Table table, Clicks clicks) {
    GridPane grid = new GridPane();
    grid.getStyleClass().add("prose-table");
    for (int row = 0; row < table.rows().size(); row++) {
      for (int column = 0; column < table.columns().size(); column++) {
        TextFlow cell = flow(table.rows().get(row).get(column), clicks);
        cell.setTextAlignment(TextAlignment.valueOf(table.columns().get(column).name()));
        if (row == 0) {
          cell.getStyleClass().add("header");
        }
        if (ONE_WORD.matcher(table.rows().get(row).get(column).text()).matches()) {
          cell.setMinWidth(Region.USE_PREF_SIZE);
        }
        GridPane.setHgrow(cell, Priority.ALWAYS);
        grid.add(cell, column, row);
      }
    }
    return grid;
  }

  private static TextFlow flow(Block.Paragraph paragraph, Clicks clicks) {
    TextFlow flow = new TextFlow();
    flow.getStyleClass().add("paragraph");
    paragraph.spans().forEach(span -> flow.getChildren().add(text(span, clicks)));
    return flow;
  }

  private static Text text(Block.Span span, Clicks clicks) {
    Text text = new Text(span.text());
    text.getStyleClass()
        .add(span.code() ? "code" : span.bold() ? "strong" : span.italic() ? "slanted" : "plain");
    Fonts.familyFor(span.text())
        .ifPresent(
            family -> {
              text.setStyle("-fx-font-family: '" + family + "';");
              text.getStyleClass().add("chinese");
            });
    Optional<URI> address = span.webAddress();
    if (address.isPresent()) {
      open(text, "web-link", () -> clicks.link().accept(address.get()));
      Tooltip.install(text, new Tooltip(address.get().toASCIIString()));
    } else if (!span.term().isEmpty()) {
      open(text, "term", () -> clicks.term().accept(span.term()));
    } else if (span.code() && isCommand(span.text())) {
      text.getStyleClass().add("command");
      text.setOnMouseClicked(event -> clicks.command().accept(span.text()));
    }
    return text;
  }

  private static void open(Text text, String style, Runnable action) {
    text.getStyleClass().add(style);
    text.setAccessibleRole(AccessibleRole.HYPERLINK);
    text.setFocusTraversable(true);
    text.setOnMouseClicked(event -> action.run());
    text.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            action.run();
          }
        });
  }

  private static boolean isCommand(String code) {
    try {
      return !Script.parse(Sandbox.FILE, 1, code).isEmpty();
    } catch (InputException e) {
      return false;
    }
  }
}
