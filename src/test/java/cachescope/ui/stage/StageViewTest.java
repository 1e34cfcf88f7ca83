package cachescope.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelReader;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The stage's short cuts must not change what it shows. */
class StageViewTest extends ApplicationTest {
  private static final int SIDE = 400;

  @Test
  void aPlateLooksLikeOneRoundedRectangleAtAnyZoom() {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      Rect area =
          new Rect(
              random.nextDouble(5, 20),
              random.nextDouble(5, 20),
              random.nextDouble(120, 200),
              random.nextDouble(120, 200));
      Optional<Pen> pen = Optional.of(Pen.solid(Ink.TEXT, random.nextDouble(1, 4)));
      Shape.Box box =
          new Shape.Box(
              area, random.nextInt(4) * 6, Ink.BLUE, round % 4 == 0 ? Optional.empty() : pen);
      double zoom = round % 3 == 0 ? 1 : random.nextDouble(1, 1.8);
      Brush brush = new Brush(1, Theme.LIGHT, 1, false);
      Plate plate = new Plate();
      plate.paint(box, brush);
      Rectangle plain = new Rectangle(area.x(), area.y(), area.width(), area.height());
      plain.setArcWidth(2 * box.radius());
      plain.setArcHeight(2 * box.radius());
      plain.setFill(brush.colour(box.fill()));
      brush.stroke(plain, box.outline());

      PixelReader made = photograph(plate, zoom);
      PixelReader wanted = photograph(plain, zoom);
      for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
        int x = pixel % SIDE;
        int y = pixel / SIDE;
        double off = Math.abs(made.getColor(x, y).getRed() - wanted.getColor(x, y).getRed());
        boolean within = area.inset(8, 8).contains(new Point(x / zoom, y / zoom));
        // Edges are smoothed in two ways, but nothing may show inside.
        if (off > (within ? 0 : 0.4)) {
          throw new AssertionError(box + " at zoom " + zoom + " differs at " + x + ", " + y);
        }
      }
    }
  }

  @Test
  void aLevelOrUprightLineCoversWhatItsStrokeWould() {
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      Point from = new Point(random.nextDouble(100, 200), random.nextDouble(100, 200));
      double length = random.nextDouble(-90, 90);
      Point to = round % 2 == 0 ? from.plus(length, 0) : from.plus(0, length);
      Pen pen = Pen.solid(Ink.TEXT, random.nextDouble(1, 9));
      Shape line = new Shape.Line(List.of(from, to), pen, false);
      Figure figure = new Figure(line, 1.5);
      figure.show(new Tween.Pose("line", line, 1), Theme.LIGHT, false);
      Polyline plain = new Polyline(1.5 * from.x(), 1.5 * from.y(), 1.5 * to.x(), 1.5 * to.y());
      new Brush(1.5, Theme.LIGHT, 1, false).stroke(plain, Optional.of(pen));

      assertThat(figure.node()).isInstanceOf(Rectangle.class);
      PixelReader made = photograph(figure.node(), 1);
      PixelReader wanted = photograph(plain, 1);
      assertThat(
              IntStream.range(0, SIDE * SIDE)
                  .mapToDouble(
                      i ->
                          Math.abs(
                              made.getColor(i % SIDE, i / SIDE).getRed()
                                  - wanted.getColor(i % SIDE, i / SIDE).getRed()))
                  .max()
                  .orElseThrow())
          .as(line.toString())
          .isLessThan(0.2);
    }
  }

  @Test
  void aCrowdOfLinesComesAndGoesInOrderAndAFewFadeTogether() {
    List<Double> halfWay = opacities(new Tween(lines(0), lines(100)), 0.3);
    assertThat(halfWay.subList(0, 50)).containsOnly(1.0);
    assertThat(halfWay.subList(50, 100)).containsOnly(0.0);
    assertThat(opacities(new Tween(lines(0), lines(100)), 1)).hasSize(100).containsOnly(1.0);

    assertThat(opacities(new Tween(lines(100), lines(0)), 0)).hasSize(100).containsOnly(1.0);
    assertThat(opacities(new Tween(lines(100), lines(0)), 0.3)).isEmpty();

    assertThat(opacities(new Tween(lines(0), lines(10)), 0.1))
        .hasSize(10)
        .allMatch(opacity -> opacity > 0 && opacity < 1);
  }

  @Test
  void bundlesKeepTheOrderOfTheirNodesThroughAnyChange() {
    Random random = new Random(1);
    List<Bundles.Item> all =
        IntStream.range(0, 300)
            .mapToObj(i -> new Bundles.Item("mark " + i, new Rectangle()))
            .collect(Collectors.toList());
    Bundles bundles = new Bundles();
    for (int round = 0; round < 100; round++) {
      Collections.swap(all, random.nextInt(all.size()), random.nextInt(all.size()));
      double kept = random.nextDouble();
      List<Bundles.Item> items = all.stream().filter(item -> random.nextDouble() < kept).toList();
      bundles.arrange(items);
      assertThat(leaves(bundles.root()).toList())
          .isEqualTo(items.stream().map(Bundles.Item::node).toList());
    }
  }

  @Test
  void theChangesOfAFrameAreAllThatItHasOverTheFirst() {
    Drawing from = boxes(Map.of("stays", 10, "moves", 40, "leaves", 70));
    Drawing to = boxes(Map.of("stays", 10, "moves", 100, "enters", 130));
    Tween tween = new Tween(from, to);
    for (double time : new double[] {0.1, 0.5, 0.9}) {
      Map<String, Tween.Pose> shown = new HashMap<>();
      tween.at(0).forEach(pose -> shown.put(pose.id(), pose));
      tween.changesAt(time).forEach(pose -> shown.put(pose.id(), pose));
      assertThat(tween.changesAt(time)).hasSize(3);
      assertThat(shown.values().stream().filter(pose -> pose.opacity() > 0))
          .containsExactlyInAnyOrderElementsOf(tween.at(time));
    }
  }

  private static List<Double> opacities(Tween tween, double time) {
    return tween.at(time).stream().map(Tween.Pose::opacity).toList();
  }

  private static Drawing lines(int count) {
    Sketch sketch = new Sketch((text, style) -> 0);
    IntStream.range(0, count)
        .forEach(i -> sketch.line("line " + i, Pen.BORDER, new Point(i, 0), new Point(i, 9)));
    return sketch.finish(SIDE, SIDE, "");
  }

  private static Drawing boxes(Map<String, Integer> places) {
    Sketch sketch = new Sketch((text, style) -> 0);
    places.forEach((id, x) -> sketch.box(id, new Rect(x, 0, 20, 20), Ink.BLUE));
    return sketch.finish(SIDE, SIDE, "");
  }

  private static Stream<Node> leaves(Node node) {
    return node instanceof Group group
        ? group.getChildren().stream().flatMap(StageViewTest::leaves)
        : Stream.of(node);
  }

  private static PixelReader photograph(Node node, double zoom) {
    SnapshotParameters camera = new SnapshotParameters();
    camera.setTransform(new Scale(zoom, zoom));
    camera.setViewport(new Rectangle2D(0, 0, SIDE, SIDE));
    return WaitForAsyncUtils.waitForAsyncFx(
        60_000, () -> node.snapshot(camera, null).getPixelReader());
  }

  @Test
  void aBoxOfPaperIsHollowUnlessItCoversSomething() {
    Sketch sketch = new Sketch((text, style) -> 0);
    sketch.box("panel", new Rect(0, 0, 300, 300), Ink.PAPER, Pen.BORDER);
    sketch.box("inside", new Rect(20, 20, 50, 50), Ink.PAPER, Pen.BORDER);
    sketch.line("wire", Pen.BORDER, new Point(20, 200), new Point(200, 200));
    sketch.box("on the wire", new Rect(100, 180, 50, 50), Ink.PAPER);
    sketch.box("on the border", new Rect(280, 20, 50, 50), Ink.PAPER);
    sketch.box("grey", new Rect(100, 20, 100, 100), Ink.PANEL);
    sketch.box("on the grey", new Rect(120, 40, 50, 50), Ink.PAPER);
    assertThat(Hollows.in(sketch.finish(SIDE, SIDE, "")))
        .containsExactlyInAnyOrder("panel", "inside");
  }
}
