package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each browser and the cookie that it holds. */
final class BrowsersPanel {
  /** The height of the panel as one line, for when the cards need the room. */
  static final double SLIM = 44;

  private static final int MOST_IN_LINE = 2;

  private BrowsersPanel() {}

  static void draw(Still still, Rect area, Sketch sketch) {
    boolean slim = area.height() < Panel.height(1);
    Map<String, Optional<String>> cookies = still.state().cookies();
    Set<String> changed =
        still.step().stream()
            .flatMap(step -> step.changes(Change.Cookie.class).stream())
            .map(Change.Cookie::browser)
            .collect(Collectors.toSet());
    Optional<String> sender =
        still.event(Event.OfRequest.class).flatMap(step -> step.actor().browser());
    Predicate<String> active = name -> changed.contains(name) || sender.equals(Optional.of(name));

    List<String> names = List.copyOf(cookies.keySet());
    ToIntFunction<String> weight = name -> active.test(name) ? 1 : 0;
    String detail = area.width() > 260 ? "cookie" : "";
    for (Panel.Slot<String> slot :
        slim
            ? inLine(names, weight, area, sketch)
            : Panel.place(
                names, weight, Panel.frame(tr("Browsers"), detail, area, sketch), sketch)) {
      String name = slot.item();
      Sketch row = sketch.late().part(name);
      Rect inside =
          new Tag("", active.test(name) ? still.hue() : Hue.GREY, changed.contains(name), false)
              .draw(slot.area(), row);
      Excerpt cookie =
          requireNonNull(cookies.get(name))
              .map(value -> new Excerpt(Phrases.brief(value), value))
              .orElse(new Excerpt(tr("none"), tr("none")));
      Rect taken =
          row.text(
              "cookie",
              cookie,
              slim ? TextStyle.SMALL_CODE : TextStyle.CODE,
              Ink.TEXT,
              inside.takeRight(inside.width() * 0.65),
              Align.RIGHT);
      row.text(
          "name",
          name,
          slim ? TextStyle.SMALL : TextStyle.BODY,
          Ink.TEXT,
          inside.upTo(taken.x() - 6),
          Align.LEFT);
    }
  }

  private static List<Panel.Slot<String>> inLine(
      List<String> names, ToIntFunction<String> weight, Rect area, Sketch sketch) {
    sketch.box("frame", area, Ink.PAPER, Pen.BORDER);
    Rect inside = area.inset(6, 6).dropLeft(8);
    Rect room =
        inside.from(
            sketch
                    .text(
                        "title", tr("Browsers"), TextStyle.SMALL_BOLD, Ink.TEXT, inside, Align.LEFT)
                    .right()
                + 10);
    boolean all = names.size() <= MOST_IN_LINE;
    List<String> shown =
        all ? names : names.stream().max(Comparator.comparingInt(weight)).stream().toList();
    if (!all) {
      String more = tr("+ {0} more", names.size() - 1);
      sketch.text(
          "more", more, TextStyle.SMALL, Ink.MUTED, room.column(1, MOST_IN_LINE, 6), Align.CENTRE);
    }
    return IntStream.range(0, shown.size())
        .mapToObj(i -> new Panel.Slot<>(shown.get(i), room.column(i, MOST_IN_LINE, 6)))
        .toList();
  }
}
