package cachescope.export;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Drawing;

/** A picture's width and height in pixels. */
public record Size(int width, int height) {
  /** A slide's. Scale 1 is 1920 by 1080. */
  public static Size ofSlide(double scale) {
    return of(Slide.WIDTH, Slide.HEIGHT, scale);
  }

  static Size of(Drawing drawing, double scale) {
    return of(drawing.width(), drawing.height(), scale);
  }

  private static Size of(double width, double height, double scale) {
    double factor = scale * 1920 / Slide.WIDTH;
    return new Size(
        (int) Math.max(1, Math.round(width * factor)),
        (int) Math.max(1, Math.round(height * factor)));
  }
}
