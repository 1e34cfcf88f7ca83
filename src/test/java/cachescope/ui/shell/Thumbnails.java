package cachescope.ui.shell;

import static java.util.stream.Collectors.joining;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.export.Typefaces;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

/** Not a test: {@code screenshots/regenerate} runs it to store each lesson's {@link Thumbnail}. */
class Thumbnails {
  private static final Path FOLDER = Path.of("src/main/resources/thumbnails");

  /** In marks. */
  private static final int WORTH_OF_A_FAULT = 25;

  /** Enough to tell a full picture from a bare one, without preferring a crowd. */
  private static final int ENOUGH_MARKS = 160;

  /** What lies above this is the status line, and the caption lies below the thumbnail's height. */
  private static final double TOP = 44;

  @Test
  void store() throws IOException {
    Files.createDirectories(FOLDER);
    FileUtils.cleanDirectory(FOLDER.toFile());
    for (Course.Entry entry : Course.entries()) {
      Files.write(FOLDER.resolve(entry.name() + ".txt"), of(entry.read()));
    }
  }

  /** The fullest step of the view that the lesson uses most, preferring one with a stale entry. */
  static List<String> of(Lesson lesson) {
    Tour tour = new Tour(new Backend(Engine.H2, Optional.empty()).play(lesson), Optional.empty());
    Storyboard board = new Storyboard(tour);
    List<View> views = tour.stops().stream().map(tour::viewAt).toList();
    View usual =
        Collections.max(views, Comparator.comparing(it -> Collections.frequency(views, it)));
    List<Integer> stops =
        IntStream.range(0, views.size()).filter(i -> views.get(i) == usual).boxed().toList();
    TextMeasure measure = new Typefaces();
    IntFunction<Drawing> draw =
        i -> board.stage(i, Thumbnail.WIDTH, Storyboard.LEAST_HEIGHT, measure);
    Drawing drawing =
        draw.apply(
            Collections.max(
                stops,
                Comparator.comparing(
                    i ->
                        Math.min(ENOUGH_MARKS, draw.apply(i).marks().size())
                            + (board.staleAt(i) ? WORTH_OF_A_FAULT : 0))));
    double top =
        usual.topic() == View.Topic.PATH || usual == View.TABLES || usual == View.MACHINES
            ? TOP
            : 0;
    double squeeze = Math.min(1, Thumbnail.HEIGHT / (drawing.captions().get(0).y() - top));
    return drawing.marks().stream()
        .filter(mark -> !mark.id().contains("caption"))
        .flatMap(mark -> lines(mark.shape().moved(0, -top), squeeze))
        .distinct()
        .toList();
  }

  private static Stream<String> lines(Shape shape, double scale) {
    if (shape instanceof Shape.Box box) {
      Rect area = box.area();
      double[] at = {area.x(), area.y(), area.width(), area.height(), box.radius()};
      return area.y() < 0
          ? Stream.empty()
          : Stream.concat(
              Stream.of(line("box", box.fill(), scale, at)),
              box.outline().stream().map(pen -> line("frame", pen.ink(), scale, at)));
    }
    if (shape instanceof Shape.Label label) {
      Rect bar = label.area().inset(0, label.area().height() * 0.28);
      return Stream.of(
              line("words", label.ink(), scale, bar.x(), bar.y(), bar.width(), bar.height()))
          .filter(it -> bar.y() >= 0);
    }
    Shape.Line line = (Shape.Line) shape;
    Pen pen = line.pen();
    Shape.Line bold = new Shape.Line(line.points(), Pen.solid(pen.ink(), 7), line.arrow());
    return Stream.concat(
        Stream.of(path("line", pen, scale, bold.shaft())),
        Stream.of(bold.head()).filter(it -> !it.isEmpty()).map(it -> path("head", pen, scale, it)));
  }

  private static String path(String kind, Pen pen, double scale, List<Point> points) {
    DoubleStream places = points.stream().flatMapToDouble(it -> DoubleStream.of(it.x(), it.y()));
    return line(
        kind,
        pen.ink(),
        scale,
        DoubleStream.concat(DoubleStream.of(pen.width()), places).toArray());
  }

  private static String line(String kind, Ink ink, double scale, double... numbers) {
    return DoubleStream.of(numbers)
        .mapToObj(number -> String.valueOf(Math.round(number * scale)))
        .collect(joining(" ", kind + " " + ink.name() + " ", ""));
  }
}
