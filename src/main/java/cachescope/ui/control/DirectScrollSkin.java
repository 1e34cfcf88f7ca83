package cachescope.ui.control;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * Paints a scroll pane's content directly. The usual skin paints it into an image first, which in
 * software takes longer to copy than the content takes to paint. {@code app.css} names this class.
 *
 * <p>A skin that is disposed of goes on listening to the content, and fails when that is resized.
 * So the content is taken out of the pane while this skin replaces another.
 */
public final class DirectScrollSkin extends ScrollPaneSkin {
  private Optional<Node> takenOut = Optional.empty();

  public DirectScrollSkin(ScrollPane pane) {
    super(pane);
    getChildren().forEach(child -> child.setCache(false));
    if (pane.getSkin() != null) {
      takenOut = Optional.ofNullable(pane.getContent());
      pane.setContent(null);
    }
  }

  @Override
  public void install() {
    super.install();
    takenOut.ifPresent(getSkinnable()::setContent);
    takenOut = Optional.empty();
  }
}
