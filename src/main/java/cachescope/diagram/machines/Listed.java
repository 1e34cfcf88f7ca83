package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A line in a machine's box: a row, an entry, or another machine.
 *
 * @param source the machine from which it has just come, if any
 */
record Listed(String id, Excerpt text, Tag tag, String source) {
  static final double PITCH = 31;

  /** For a box with room to spare. */
  static final double LARGE_PITCH = 38;

  private static final double MORE = 20;
  private static final double NARROWEST = 188;

  Listed(String id, String text, Tag tag) {
    this(id, new Excerpt(text, text), tag, "");
  }

  /** Gives the lines that matter most their places, in their own order, and counts the rest. */
  static List<Panel.Slot<Listed>> place(List<Listed> lines, Rect room, Sketch sketch) {
    boolean roomy =
        room.width() >= 250 && Math.max(3, lines.size()) * LARGE_PITCH <= room.height() + 3;
    double pitch = roomy ? LARGE_PITCH : PITCH;
    int depth = Math.max(1, (int) ((room.height() + 3) / pitch));
    int columns =
        Math.max(1, Math.min((int) (room.width() / NARROWEST), (lines.size() + depth - 1) / depth));
    IntFunction<Rect> cell =
        index -> {
          int column = Math.min(columns - 1, index / depth);
          return room.column(column, columns, 4)
              .takeTop(pitch - (roomy ? 5 : 3))
              .moved(0, (index - column * depth) * pitch);
        };
    boolean fits = lines.size() <= depth * columns;
    boolean roomBelow = room.height() + 3 - depth * pitch >= MORE;
    int shown = fits ? lines.size() : depth * columns - (roomBelow ? 0 : 1);
    List<Panel.Slot<Listed>> slots = new ArrayList<>();
    IntStream.range(0, lines.size())
        .boxed()
        .sorted(Comparator.comparingInt(index -> -lines.get(index).weight()))
        .limit(shown)
        .sorted()
        .forEach(index -> slots.add(new Panel.Slot<>(lines.get(index), cell.apply(slots.size()))));
    if (!fits) {
      Rect line = cell.apply(shown).takeTop(MORE).inset(8, 0);
      sketch.text(
          "more",
          tr("+ {0} more", lines.size() - shown),
          TextStyle.SMALL,
          Ink.MUTED,
          line,
          Align.LEFT);
    }
    return slots;
  }

  /** Draws the lines that find a place, and returns those. */
  static List<Panel.Slot<Listed>> drawAll(List<Listed> lines, Rect room, Sketch sketch) {
    List<Panel.Slot<Listed>> slots = place(lines, room, sketch);
    slots.forEach(slot -> slot.item().draw(slot.area(), sketch.part(slot.item().id())));
    return slots;
  }

  void draw(Rect row, Sketch sketch) {
    Hue hue = tag.hue();
    if (tag.ghost() || tag.loud()) {
      sketch.box(
          "ground",
          row,
          tag.ghost() ? Ink.PAPER : hue.soft(),
          new Pen(hue.strong(), tag.loud() ? 2 : 1.5, tag.ghost()));
    } else {
      sketch.box("ground", row, hue.soft());
    }
    Rect inside = row.inset(8, 0);
    Rect word =
        sketch
            .part(tag.word())
            .text(
                "tag",
                tag.word(),
                TextStyle.SMALL_BOLD,
                hue.strong(),
                inside.takeRight(inside.width() * 0.55),
                Align.RIGHT);
    sketch.text(
        "text",
        text,
        row.height() > PITCH ? TextStyle.CODE : TextStyle.SMALL_CODE,
        tag.textInk(),
        inside.upTo(word.x() - (tag.word().isEmpty() ? 0 : 6)),
        Align.LEFT);
  }

  private int weight() {
    return tag.loud() ? 2 : tag.word().isEmpty() ? 0 : 1;
  }
}
