package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A titled box with rows in it. When there are too many, it shows those that matter. */
public final class Panel {
  public static final double HEADER = 42;
  public static final double PITCH = 38;
  public static final double FOOTER = 6;
  static final double MORE = 18;

  /** An item that found room, and where. */
  public record Slot<T>(T item, Rect area) {}

  private Panel() {}

  public static double height(int rows) {
    return HEADER + rows * PITCH + FOOTER;
  }

  /** Draws the box and its heading, and returns the room for its rows. */
  public static Rect frame(String title, String detail, Rect area, Sketch sketch) {
    sketch.box("frame", area, Ink.PAPER, Pen.BORDER);
    Rect header = area.takeTop(HEADER).inset(18, 0);
    Rect taken = sketch.text("title", title, TextStyle.HEADING, Ink.TEXT, header, Align.LEFT);
    Rect rest = header.from(taken.right() + 12);
    sketch.late().text("detail", detail, TextStyle.SMALL, Ink.MUTED, rest, Align.RIGHT);
    return area.dropTop(HEADER).dropBottom(FOOTER).inset(12, 0);
  }

  /**
   * Gives items their rows, in their own order. If not all fit, those with the highest weight stay,
   * and the others are counted.
   */
  public static <T> List<Slot<T>> place(
      List<T> items, ToIntFunction<T> weight, Rect room, Sketch sketch) {
    return place(items, items.size(), weight, room, sketch);
  }

  /** The same, given only those of {@code total} items that have a chance of a row. */
  static <T> List<Slot<T>> place(
      List<T> items, int total, ToIntFunction<T> weight, Rect room, Sketch sketch) {
    boolean fits = total * PITCH <= room.height() + 1;
    int shown = fits ? total : Math.max(1, (int) ((room.height() + 1 - MORE) / PITCH));
    int[] weights = items.stream().mapToInt(weight).toArray();
    List<Slot<T>> slots = new ArrayList<>();
    IntStream.range(0, items.size())
        .boxed()
        .sorted(Comparator.comparingInt(index -> -weights[index]))
        .limit(shown)
        .sorted()
        .forEach(
            index ->
                slots.add(
                    new Slot<>(
                        items.get(index), room.takeTop(PITCH - 5).moved(0, slots.size() * PITCH))));
    if (shown < total && shown * PITCH + MORE <= room.height() + FOOTER / 2) {
      Rect line = room.dropTop(shown * PITCH - 2).takeTop(MORE + 2).inset(12, 0);
      String more = tr("+ {0} more", total - shown);
      sketch.text("more", more, TextStyle.SMALL, Ink.MUTED, line, Align.LEFT);
    }
    return slots;
  }

  /** Says that there is nothing to list. */
  public static void empty(String words, Rect room, Sketch sketch) {
    sketch.text("empty", words, TextStyle.BODY, Ink.MUTED, room.dropBottom(6), Align.CENTRE);
  }
}
