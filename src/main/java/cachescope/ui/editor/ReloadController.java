package cachescope.ui.editor;

import cachescope.lesson.Lesson;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.model.Showing;
import java.util.Optional;
import javafx.fxml.FXML;

/** Keeps the workspace's lesson as its file has it. A what-if is left alone until it ends. */
public final class ReloadController {
  private final Desk desk;
  private final FileWatch watch;

  public ReloadController(Desk desk) {
    this.desk = desk;
    this.watch = new FileWatch(desk.workbench()::reload);
  }

  @FXML
  private void initialize() {
    desk.workbench().watch(now -> follow());
    desk.screen().addListener((property, old, now) -> follow());
    desk.onClose(() -> watch.follow(Optional.empty()));
  }

  private void follow() {
    watch.follow(
        desk.workbench()
            .showing()
            .get()
            .filter(
                now -> now.mode() == Showing.Mode.LESSON && desk.screen().get() == Screen.WORKSPACE)
            .flatMap(now -> now.place().playback().lesson().source())
            .filter(source -> !source.shipped())
            .map(Lesson.Source::path));
  }
}
