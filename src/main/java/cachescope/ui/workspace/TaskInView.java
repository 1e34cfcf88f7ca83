package cachescope.ui.workspace;

import cachescope.ui.code.CodeListing;
import cachescope.ui.control.Controls;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/**
 * Brings what a page asks of its reader into view as it appears: a question, a challenge or a fix.
 * A page is read from its top, so there its code is folded first, and only then is it scrolled.
 */
final class TaskInView {
  private static final List<String> TASKS = List.of("#predict", "#challenge", "#fixCard");
  private static final double MARGIN = 12;

  private List<Node> shown = List.of();

  void turnPage() {
    shown = List.of();
  }

  /** Acts once every card of the sidebar has caught up with the stop. */
  void keep(ScrollPane sidebar, boolean atTopOfPage) {
    Platform.runLater(() -> bring(sidebar, atTopOfPage));
  }

  private void bring(ScrollPane sidebar, boolean atTopOfPage) {
    List<Node> tasks =
        TASKS.stream()
            .map(sidebar.getContent()::lookup)
            .filter(Objects::nonNull)
            .filter(TaskInView::asks)
            .toList();
    boolean appeared = !shown.containsAll(tasks);
    shown = tasks;
    if (!appeared || sidebar.getScene() == null || sidebar.getHeight() == 0) {
      return;
    }
    Node last = tasks.get(tasks.size() - 1);
    if (atTopOfPage) {
      for (CodeListing listing : longestFirst(sidebar)) {
        double hidden = hidden(sidebar, last);
        if (hidden > 0) {
          listing.fold(hidden + MARGIN);
        }
      }
    }
    if (!atTopOfPage || hidden(sidebar, last) > 0) {
      Controls.scroll(sidebar, tasks.get(0), last);
    }
  }

  /** The fix card also shows as a mere way into the code, and has no title then. */
  private static boolean asks(Node card) {
    return card.isVisible() && card.lookup(".eyebrow").isVisible();
  }

  private static List<CodeListing> longestFirst(ScrollPane sidebar) {
    return sidebar.getContent().lookupAll("#prose .listing").stream()
        .map(CodeListing.class::cast)
        .sorted(Comparator.comparingInt(it -> -it.block().code().length()))
        .toList();
  }

  /** How far a node reaches below the first screenful. */
  private static double hidden(ScrollPane sidebar, Node node) {
    sidebar.applyCss();
    sidebar.layout();
    return sidebar.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds())).getMaxY()
        - sidebar.getViewportBounds().getHeight();
  }
}
