package cachescope.diagram.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.Playback;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import java.util.List;

/** Draws the stops of a script in one view, with the real fonts. */
final class Pictures {
  static final Typefaces FONTS = new Typefaces();

  private final Storyboard storyboard;

  Pictures(Playback playback, View view) {
    storyboard = Played.board(playback, view);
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

  static void assertTidy(Drawing drawing, String where) {
    assertThat(Legibility.faults(drawing, FONTS)).as(where).isEmpty();
  }
}
