package cachescope.diagram.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the stops of a script in one view, with the real fonts. */
final class Pictures {
  static final Typefaces FONTS = new Typefaces();

  private final Storyboard storyboard;

  Pictures(Playback playback, View view) {
    storyboard = new Storyboard(new Tour(playback, Optional.of(view)));
  }

  static Pictures of(String script, View view) {
    return new Pictures(Played.script(script, Engine.H2), view);
  }

  int stops() {
    return storyboard.tour().stops().size();
  }

  Drawing at(int stop, double width, double height) {
    return storyboard.stage(stop, width, height, FONTS);
  }

  Drawing at(int stop) {
    return at(stop, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT);
  }

  Drawing last() {
    return at(stops() - 1);
  }

  static List<String> words(Drawing drawing) {
    return drawing.labels().stream().map(Shape.Label::text).toList();
  }

  /** No text lies on other text or off the page, and no two marks share an id. */
  static void assertTidy(Drawing drawing, String where) {
    assertThat(drawing.marks().stream().map(Mark::id)).as(where).doesNotHaveDuplicates();
    Rect page = new Rect(0, 0, drawing.width(), drawing.height());
    List<Shape.Label> labels = drawing.labels();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      Shape.Label label = labels.get(i);
      Rect a = label.area().inset(0, 1.5);
      if (!page.contains(new Point(a.x(), a.y()))
          || !page.contains(new Point(a.right(), a.bottom()))) {
        faults.add(label.text() + " is off the page");
      }
      for (Shape.Label other : labels.subList(0, i)) {
        Rect b = other.area().inset(0, 1.5);
        if (a.x() < b.right() && b.x() < a.right() && a.y() < b.bottom() && b.y() < a.bottom()) {
          faults.add(label.text() + " lies on " + other.text());
        }
      }
    }
    for (Mark mark : drawing.marks()) {
      if (mark.shape() instanceof Shape.Box box
          && (box.area().width() < 0
              || box.area().height() < 0
              || box.area().right() > page.right()
              || box.area().bottom() > page.bottom())) {
        faults.add(mark.id() + " has no room");
      }
    }
    assertThat(faults).as(where).isEmpty();
  }
}
