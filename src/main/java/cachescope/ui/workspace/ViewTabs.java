package cachescope.ui.workspace;

import cachescope.lesson.Playback;
import cachescope.lesson.command.View;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** A tab for each topic and a button for each of its views. A lesson shows only those it uses. */
final class ViewTabs {
  private final Workbench workbench;
  private final SegmentedButton views;
  private final Map<View.Topic, ToggleButton> tabs = new EnumMap<>(View.Topic.class);

  /** Each is made once, as the group of a segmented button keeps all that it has ever held. */
  private final Map<View, ToggleButton> buttons = new EnumMap<>(View.class);

  private final Set<View> used = EnumSet.noneOf(View.class);
  private final Set<View> offered = EnumSet.noneOf(View.class);
  private @Nullable Playback read;

  ViewTabs(Workbench workbench, HBox topics, SegmentedButton views) {
    this.workbench = workbench;
    this.views = views;
    for (View.Topic topic : View.Topic.values()) {
      tabs.put(topic, toggle(topic.title(), () -> offeredIn(topic).get(0)));
    }
    topics.getChildren().setAll(tabs.values());
  }

  /** With {@code all}, also the views that the lesson does not use. */
  @SuppressWarnings("ReferenceEquality") // Comparing two runs would take longer than reading one.
  void show(Showing now, boolean all) {
    Playback playback = now.lesson().orElse(now.place()).playback();
    if (playback != read) {
      read = playback;
      used.clear();
      playback.stops().forEach(stop -> used.add(stop.view()));
    }
    View current = now.place().view();
    offered.clear();
    offered.addAll(all ? EnumSet.allOf(View.class) : used);
    // A check shows its schedules at one stop, and a row that came for that would move the stage.
    if (current != View.SCHEDULES || offered.size() > 1 || !now.place().stop().isCheck()) {
      offered.add(current);
    }
    tabs.forEach(
        (topic, tab) -> {
          tab.setSelected(topic == current.topic());
          Controls.present(tab, !offeredIn(topic).isEmpty());
        });
    List<ToggleButton> siblings =
        offeredIn(current.topic()).stream()
            .map(view -> buttons.computeIfAbsent(view, it -> toggle(it.title(), () -> it)))
            .toList();
    if (!views.getButtons().equals(siblings)) {
      views.getButtons().setAll(siblings);
    }
    buttons.forEach((view, button) -> button.setSelected(view == current));
    views.setVisible(siblings.size() > 1);
  }

  boolean offersChoice() {
    return offered.size() > 1;
  }

  private List<View> offeredIn(View.Topic topic) {
    return topic.views().stream().filter(offered::contains).toList();
  }

  private ToggleButton toggle(String title, Supplier<View> view) {
    ToggleButton button = new ToggleButton(title);
    button.setOnAction(
        event -> {
          button.setSelected(true);
          workbench.choose(view.get());
        });
    return button;
  }
}
