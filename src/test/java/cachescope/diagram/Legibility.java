package cachescope.diagram;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.Theme;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what would make a drawing hard to read. */
public final class Legibility {
  private static final double SLACK = 0.6;
  private static final double LEAST_CONTRAST = 4.5;

  /** 20 px in an export of 1920 by 1080. */
  private static final double LEAST_SIZE = 20 * Slide.WIDTH / 1920;

  private Legibility() {}

  /** A sentence for each fault. */
  public static List<String> faults(Drawing drawing, TextMeasure measure) {
    List<String> faults = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    List<Shape.Box> boxes = new ArrayList<>();
    List<Shape.Label> labels = new ArrayList<>();
    for (Mark mark : drawing.marks()) {
      if (!ids.add(mark.id())) {
        faults.add("two marks have the id " + mark.id());
      }
      if (mark.shape() instanceof Shape.Box box) {
        labels.stream()
            .filter(label -> overlap(ink(label), box.area()))
            .forEach(label -> faults.add(mark.id() + " covers " + label.text()));
        boxes.add(box);
      } else if (mark.shape() instanceof Shape.Label label) {
        labels.stream()
            .filter(other -> overlap(ink(other), ink(label)))
            .forEach(other -> faults.add(label.text() + " overlaps " + other.text()));
        labels.add(label);
        faults(label, boxes, drawing, measure)
            .forEach(fault -> faults.add(label.text() + " " + fault));
      }
    }
    return faults;
  }

  private static List<String> faults(
      Shape.Label label, List<Shape.Box> below, Drawing drawing, TextMeasure measure) {
    List<String> faults = new ArrayList<>();
    Rect ink = ink(label);
    if (measure.width(label.text(), label.style()) > label.area().width() + SLACK) {
      faults.add("is wider than its area");
    }
    if (!inside(ink, new Rect(0, 0, drawing.width(), drawing.height()))) {
      faults.add("is clipped");
    }
    if (label.style().size() < LEAST_SIZE) {
      faults.add("is too small");
    }
    Optional<Shape.Box> ground =
        below.stream().filter(box -> overlap(box.area(), ink)).reduce((lower, upper) -> upper);
    if (ground.filter(box -> !inside(ink, box.area())).isPresent()) {
      faults.add("crosses the edge of a box");
    }
    for (Theme theme : Theme.values()) {
      if (contrast(label.ink().rgb(theme), ground.map(Shape.Box::fill).orElse(Ink.PAPER).rgb(theme))
          < LEAST_CONTRAST) {
        faults.add("is faint in the " + theme.word() + " theme");
      }
    }
    return faults;
  }

  /** From the top of the capitals to the bottom of the descenders. */
  private static Rect ink(Shape.Label label) {
    double size = label.style().size();
    return new Rect(
        label.area().x(), label.baseline() - 0.76 * size, label.area().width(), 0.96 * size);
  }

  private static boolean overlap(Rect a, Rect b) {
    return Math.min(a.right(), b.right()) - Math.max(a.x(), b.x()) > SLACK
        && Math.min(a.bottom(), b.bottom()) - Math.max(a.y(), b.y()) > SLACK;
  }

  private static boolean inside(Rect inner, Rect outer) {
    return inner.x() >= outer.x() - SLACK
        && inner.y() >= outer.y() - SLACK
        && inner.right() <= outer.right() + SLACK
        && inner.bottom() <= outer.bottom() + SLACK;
  }

  /** As WCAG 2 defines it. */
  private static double contrast(int a, int b) {
    return (Math.max(luminance(a), luminance(b)) + 0.05)
        / (Math.min(luminance(a), luminance(b)) + 0.05);
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16)
        + 0.7152 * linear((rgb >> 8) & 0xff)
        + 0.0722 * linear(rgb & 0xff);
  }

  /** An sRGB channel as light. */
  public static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
