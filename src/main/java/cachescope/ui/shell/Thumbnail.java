package cachescope.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A small picture from a shipped lesson's run. Running them all would hold up the launch, so {@code
 * screenshots/regenerate} stores each in {@code thumbnails/}, a shape a line. Words are bars there,
 * and colours are inks, so one file serves each language and theme.
 */
final class Thumbnail extends Region {
  /** The size that the stored shapes are given in. */
  static final int WIDTH = 1240;

  static final int HEIGHT = 620;

  private final Canvas canvas = new Canvas();
  private final ObservableValue<Theme> theme;
  private final List<String> shapes;
  private @Nullable Theme painted;

  /** A lesson that has no stored picture gets an empty frame. */
  Thumbnail(String lesson, ObservableValue<Theme> theme) {
    this.theme = theme;
    shapes = read(lesson);
    getStyleClass().add("thumbnail");
    canvas.setManaged(false);
    getChildren().add(canvas);
  }

  static List<String> read(String lesson) {
    try (InputStream in = Thumbnail.class.getResourceAsStream("/thumbnails/" + lesson + ".txt")) {
      return in == null ? List.of() : new String(in.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void layoutChildren() {
    double scale = Math.min(getWidth() / WIDTH, getHeight() / HEIGHT);
    double width = Math.floor(scale * WIDTH);
    if (width != canvas.getWidth() || painted != theme.getValue()) {
      painted = theme.getValue();
      canvas.setWidth(width);
      canvas.setHeight(Math.floor(scale * HEIGHT));
      canvas.getGraphicsContext2D().clearRect(0, 0, width, canvas.getHeight());
      shapes.forEach(shape -> paint(StringUtils.split(shape), scale));
    }
    canvas.relocate(
        Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - canvas.getHeight()) / 2));
  }

  /** A shape is its kind, its ink and its numbers. */
  private void paint(String[] words, double scale) {
    GraphicsContext pen = canvas.getGraphicsContext2D();
    int rgb = Ink.valueOf(words[1]).rgb(theme.getValue());
    Color colour = Color.rgb(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
    double[] at = new double[words.length - 2];
    Arrays.setAll(at, i -> scale * Integer.parseInt(words[i + 2]));
    pen.setFill(colour);
    pen.setStroke(colour);
    pen.setGlobalAlpha(words[0].equals("words") ? 0.55 : 1);
    switch (words[0]) {
      case "words" -> pen.fillRect(at[0], at[1], at[2], at[3]);
      case "box" -> pen.fillRoundRect(at[0], at[1], at[2], at[3], 2 * at[4], 2 * at[4]);
      case "frame" -> {
        pen.setLineWidth(1);
        pen.strokeRoundRect(at[0], at[1], at[2], at[3], 2 * at[4], 2 * at[4]);
      }
      case "line" -> {
        pen.setLineWidth(Math.max(0.8, 1.5 * at[0]));
        trace(pen, at);
        pen.stroke();
      }
      case "head" -> {
        trace(pen, at);
        pen.fill();
      }
      default -> throw new IllegalStateException("a thumbnail has no shape " + words[0]);
    }
  }

  /** The points follow the width of the pen. */
  private static void trace(GraphicsContext pen, double[] at) {
    pen.beginPath();
    pen.moveTo(at[1], at[2]);
    for (int i = 3; i < at.length; i += 2) {
      pen.lineTo(at[i], at[i + 1]);
    }
  }
}
