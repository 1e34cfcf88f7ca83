package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Each browser and the cookie that it holds. */
final class BrowsersPanel {
  private BrowsersPanel() {}

  static void draw(Still still, Rect area, Sketch sketch) {
    Rect room = Panel.frame(tr("Browsers"), area.width() > 260 ? "cookie" : "", area, sketch);
    Map<String, Optional<String>> cookies = still.state().cookies();
    Set<String> changed =
        still.step().stream()
            .flatMap(step -> step.changes(Change.Cookie.class).stream())
            .map(Change.Cookie::browser)
            .collect(Collectors.toSet());
    Optional<String> sender =
        still.event(Event.OfRequest.class).flatMap(step -> step.actor().browser());
    Predicate<String> active = name -> changed.contains(name) || sender.equals(Optional.of(name));

    for (Panel.Slot<String> slot :
        Panel.place(
            List.copyOf(cookies.keySet()), name -> active.test(name) ? 1 : 0, room, sketch)) {
      String name = slot.item();
      Sketch row = sketch.late().part(name);
      Rect inside =
          new Tag("", active.test(name) ? still.hue() : Hue.GREY, changed.contains(name), false)
              .draw(slot.area(), row);
      Excerpt cookie =
          requireNonNull(cookies.get(name))
              .map(value -> new Excerpt(Phrases.brief(value), value))
              .orElse(new Excerpt("none", "none"));
      Rect taken =
          row.text(
              "cookie",
              cookie,
              TextStyle.CODE,
              Ink.TEXT,
              inside.takeRight(inside.width() * 0.6),
              Align.RIGHT);
      row.text("name", name, TextStyle.BODY, Ink.TEXT, inside.upTo(taken.x() - 10), Align.LEFT);
    }
  }
}
