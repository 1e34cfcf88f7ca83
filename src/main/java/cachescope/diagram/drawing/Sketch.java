package cachescope.diagram.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Collects the marks of a drawing. A part of a sketch adds to the same drawing, under its own ids.
 * Text is always cut to the room that it is given.
 */
public final class Sketch {
  public static final double RADIUS = 9;
  private static final double PILL_PADDING = 12;

  private static final class Areas {
    final List<Rect> regions = new ArrayList<>();
    final List<Rect> captions = new ArrayList<>();
  }

  private final TextMeasure measure;
  private final double footroom;
  private final List<Mark> marks;
  private final List<Hotspot> hotspots;
  private final Areas areas;
  private final String prefix;
  private final Point entrance;
  private final boolean late;

  public Sketch(TextMeasure measure) {
    this(measure, 0);
  }

  /** With room below the picture, which its caption may grow into. */
  public Sketch(TextMeasure measure, double footroom) {
    this(
        measure,
        footroom,
        new ArrayList<>(),
        new ArrayList<>(),
        new Areas(),
        "",
        Point.ZERO,
        false);
  }

  private Sketch(
      TextMeasure measure,
      double footroom,
      List<Mark> marks,
      List<Hotspot> hotspots,
      Areas areas,
      String prefix,
      Point entrance,
      boolean late) {
    this.measure = measure;
    this.footroom = footroom;
    this.marks = marks;
    this.hotspots = hotspots;
    this.areas = areas;
    this.prefix = prefix;
    this.entrance = entrance;
    this.late = late;
  }

  /** The name's length is part of the id, so that no user's text can make two ids equal. */
  public Sketch part(String name) {
    String id = prefix + name.length() + ":" + name + "/";
    return new Sketch(measure, footroom, marks, hotspots, areas, id, entrance, late);
  }

  /** For marks that slide in from an offset when they are new. */
  public Sketch entering(Point offset) {
    return new Sketch(measure, footroom, marks, hotspots, areas, prefix, offset, late);
  }

  /** For marks that change only once the message has arrived. */
  public Sketch late() {
    return new Sketch(measure, footroom, marks, hotspots, areas, prefix, entrance, true);
  }

  /** For a part that only shows, and offers no commands. */
  public Sketch inert() {
    return new Sketch(measure, footroom, marks, new ArrayList<>(), areas, prefix, entrance, late);
  }

  public double footroom() {
    return footroom;
  }

  public TextMeasure measure() {
    return measure;
  }

  public void add(String id, Shape shape) {
    marks.add(new Mark(prefix + id, shape, entrance, late));
  }

  public void hotspot(Hotspot hotspot) {
    hotspots.add(hotspot);
  }

  /** Tells of a part of the picture that has no box around it, so that it can be pointed out. */
  public void region(Rect area) {
    areas.regions.add(area);
  }

  /** Tells where a caption stands. */
  public void caption(Rect area) {
    areas.captions.add(area);
  }

  public void box(String id, Rect area, Ink fill) {
    add(id, new Shape.Box(area, radius(area), fill, Optional.empty()));
  }

  public void box(String id, Rect area, Ink fill, Pen outline) {
    add(id, new Shape.Box(area, radius(area), fill, Optional.of(outline)));
  }

  public void line(String id, Pen pen, Point... points) {
    add(id, new Shape.Line(List.of(points), pen, false));
  }

  public void arrow(String id, Pen pen, Point... points) {
    add(id, new Shape.Line(List.of(points), pen, true));
  }

  /** Draws one line of text, and returns the area that it took. */
  public Rect text(String id, String text, TextStyle style, Ink ink, Rect room, Align align) {
    return text(id, new Excerpt(text, text), style, ink, room, align);
  }

  public Rect text(String id, Excerpt text, TextStyle style, Ink ink, Rect room, Align align) {
    String shown = measure.fit(text.shown(), style, room.width());
    Rect area = align.place(measure.width(shown, style), style.lineHeight(), room);
    if (!shown.isEmpty()) {
      add(id, new Shape.Label(area, shown, style, ink, text.whole()));
    }
    return area;
  }

  /** Draws as many lines as the room has height for, centred on it vertically. */
  public void paragraph(String id, String text, TextStyle style, Ink ink, Rect room, Align align) {
    double pitch = style.lineHeight();
    List<String> lines = measure.wrap(text, style, room.width(), (int) (room.height() / pitch));
    Rect first = room.inset(0, (room.height() - lines.size() * pitch) / 2).takeTop(pitch);
    for (int i = 0; i < lines.size(); i++) {
      part(id).text("line" + i, lines.get(i), style, ink, first.moved(0, i * pitch), align);
    }
  }

  /** Text in the colour of the paper on a strong rounded ground. Returns the ground's area. */
  public Rect pill(String id, String text, TextStyle style, Hue hue, Rect room, Align align) {
    return pill(id, text, style, hue.strong(), Ink.PAPER, room, align);
  }

  /** The same in a quiet voice: strong text on a soft ground. */
  public Rect chip(String id, String text, TextStyle style, Hue hue, Rect room, Align align) {
    return pill(id, text, style, hue.soft(), hue.strong(), room, align);
  }

  /** How wide a pill or a chip is when it has all the room that it wants. */
  public double pillWidth(String text, TextStyle style) {
    return measure.width(text, style) + 2 * PILL_PADDING;
  }

  public Drawing finish(double width, double height, String description) {
    return new Drawing(
        width,
        height,
        List.copyOf(marks),
        List.copyOf(hotspots),
        description,
        List.copyOf(areas.regions),
        List.copyOf(areas.captions));
  }

  private Rect pill(
      String id, String text, TextStyle style, Ink ground, Ink ink, Rect room, Align align) {
    String shown = measure.fit(text, style, room.width() - 2 * PILL_PADDING);
    double height = Math.min(room.height(), style.size() + 14);
    Rect area = align.place(pillWidth(shown, style), height, room);
    add(id + ".ground", new Shape.Box(area, height / 2, ground, Optional.empty()));
    text(id, new Excerpt(shown, text), style, ink, area, Align.CENTRE);
    return area;
  }

  private static double radius(Rect area) {
    return Math.min(RADIUS, Math.min(area.width(), area.height()) / 5);
  }
}
