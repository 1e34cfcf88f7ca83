package cachescope.ui.control;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * Paints a scroll pane's content directly. The usual skin paints it into an image first, which in
 * software takes longer to copy than the content takes to paint. {@code app.css} names this class.
 */
public final class DirectScrollSkin extends ScrollPaneSkin {
  public DirectScrollSkin(ScrollPane pane) {
    super(pane);
    getChildren().forEach(child -> child.setCache(false));
  }
}
