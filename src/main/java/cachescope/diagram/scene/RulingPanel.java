package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.sim.search.Ruling;
import cachescope.sim.trace.Held;
import java.util.List;

/** Whether a rule was kept, what it says, and the values that decided. */
public final class RulingPanel {
  private static final double HEADER = 38;
  private static final double LINE = 23;
  private static final double FOOTER = 6;
  private static final double MARGIN = 18;
  private static final int MOST_TITLE_LINES = 3;

  private RulingPanel() {}

  /** The height at which a panel of this width leaves nothing out. */
  public static double height(Ruling ruling, double width, TextMeasure measure) {
    double inside = width - 2 * MARGIN;
    int values =
        ruling.values().stream().mapToInt(value -> fits(value, inside, measure) ? 1 : 2).sum();
    return HEADER
        + (title(ruling, inside, MOST_TITLE_LINES, measure).size() + values) * LINE
        + FOOTER
        + 2;
  }

  /** Whether each value has room beside its expression in a panel of this width. */
  public static boolean isWhole(Ruling ruling, double width, TextMeasure measure) {
    return ruling.values().stream().allMatch(value -> fits(value, width - 2 * MARGIN, measure));
  }

  public static void draw(Ruling ruling, Rect area, Sketch whole) {
    Sketch sketch = whole.late().part("ruling");
    TextMeasure measure = sketch.measure();
    Hue hue = ruling.kept() ? Hue.GREEN : Hue.RED;
    sketch.box("frame", area, hue.soft(), Pen.solid(hue.strong(), 2));
    Rect room = area.inset(MARGIN, 0).dropBottom(FOOTER);
    Rect header = room.takeTop(HEADER);
    Rect verdict =
        sketch.text(
            "verdict",
            ruling.kept() ? tr("✓ Rule kept") : tr("! Rule broken"),
            TextStyle.HEADING,
            hue.strong(),
            header,
            Align.LEFT);
    if (ruling.rule().docstring().isPresent()) {
      sketch.text(
          "call",
          ruling.rule().word(),
          TextStyle.SMALL_CODE,
          hue.strong(),
          header.from(verdict.right() + 16),
          Align.RIGHT);
    }
    room = room.dropTop(HEADER);
    int lines = (int) (room.height() / LINE);
    List<String> title =
        title(
            ruling,
            room.width(),
            Math.max(
                1, Math.min(MOST_TITLE_LINES, Math.max(lines / 2, lines - ruling.values().size()))),
            measure);
    for (int i = 0; i < title.size(); i++) {
      boolean cut = measure.width(title.get(i), TextStyle.BODY) > room.width();
      sketch.text(
          "title" + i,
          new Excerpt(title.get(i), cut ? ruling.rule().title() : title.get(i)),
          TextStyle.BODY,
          Ink.TEXT,
          room.takeTop(LINE),
          Align.LEFT);
      room = room.dropTop(LINE);
    }
    values(ruling.values(), lines - title.size(), room, sketch);
  }

  /**
   * The value is what matters, so a long expression is cut, or has a line to itself if one is
   * spare.
   */
  private static void values(List<Held> values, int lines, Rect area, Sketch sketch) {
    int shown = values.size() <= lines ? values.size() : Math.max(0, lines - 1);
    int spare = lines - values.size();
    Rect row = area.takeTop(LINE).moved(0, 2);
    for (int i = 0; i < shown; i++) {
      Held held = values.get(i);
      Sketch own = sketch.part("value" + i);
      String value = value(held);
      boolean apart = !fits(held, row.width(), sketch.measure()) && spare > 0;
      double width =
          Math.min(row.width() * 0.5, sketch.measure().width(value, TextStyle.SMALL_CODE));
      Rect name =
          own.text(
              "name",
              held.name(),
              TextStyle.SMALL_CODE,
              Ink.TEXT,
              apart ? row : row.dropRight(width + 10),
              Align.LEFT);
      if (apart) {
        spare--;
        row = row.moved(0, LINE);
      }
      own.text(
          "value",
          value,
          TextStyle.SMALL_CODE,
          Ink.BLUE,
          apart ? row.dropLeft(20) : row.from(name.right() + 10),
          Align.LEFT);
      row = row.moved(0, LINE);
    }
    if (shown < values.size() && lines > 0) {
      sketch.text(
          "more",
          tr("+ {0} more", values.size() - shown),
          TextStyle.SMALL,
          Ink.MUTED,
          row,
          Align.LEFT);
    }
  }

  private static List<String> title(Ruling ruling, double width, int most, TextMeasure measure) {
    return measure.wrap(ruling.rule().title(), TextStyle.BODY, width, most);
  }

  private static boolean fits(Held held, double width, TextMeasure measure) {
    return measure.width(held.name() + value(held), TextStyle.SMALL_CODE) + 10 <= width;
  }

  private static String value(Held held) {
    return tr("is {0}", held.value());
  }
}
