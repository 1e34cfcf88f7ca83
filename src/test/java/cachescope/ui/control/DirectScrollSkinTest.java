package cachescope.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.WindowTest;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class DirectScrollSkinTest extends WindowTest {
  @Test
  void theSkinThatItReplacesNoLongerFollowsTheContent() {
    List<Throwable> faults = new ArrayList<>();
    Region content = new Region();
    ScrollPane pane = ask(() -> new ScrollPane(content));
    ScrollPaneSkin replaced = ask(() -> new ScrollPaneSkin(pane));
    interact(
        () -> {
          pane.setSkin(replaced);
          pane.setSkin(new DirectScrollSkin(pane));
          Thread thread = Thread.currentThread();
          Thread.UncaughtExceptionHandler before = thread.getUncaughtExceptionHandler();
          thread.setUncaughtExceptionHandler((failed, fault) -> faults.add(fault));
          content.resize(100, 100);
          content.resize(200, 300);
          thread.setUncaughtExceptionHandler(before);
        });

    assertThat(faults).isEmpty();
    assertThat(replaced.getSkinnable()).isNull();
    assertThat(pane.getContent()).isSameAs(content);
    assertThat(content.getParent().getParent().getParent()).isSameAs(pane);
  }
}
