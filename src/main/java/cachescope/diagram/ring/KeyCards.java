package cachescope.diagram.ring;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.RingWords;
import cachescope.diagram.scene.Panel;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Modulo;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * For the schemes that are not rings: a card for each key, or for a sample, with its arithmetic.
 */
final class KeyCards {
  private static final double HEADLINE = 52;
  private static final double MORE = 24;
  private static final double LEAST_WIDTH = 134;
  private static final double LEAST_HEIGHT = 54;
  private static final double GREATEST_HEIGHT = 150;
  private static final double GAP = 7;

  private KeyCards() {}

  static void draw(Lane lane, Rect area, Sketch sketch) {
    headline(lane, area.takeTop(HEADLINE).inset(6, 0), sketch);
    Rect room = area.dropTop(HEADLINE + 4).dropBottom(MORE).inset(6, 0);
    if (lane.spread().keys() == 0) {
      Panel.empty(tr("Each key will be shown here with its shard."), room, sketch);
      return;
    }
    int columns = (int) (room.width() / LEAST_WIDTH);
    int rows = (int) ((room.height() + GAP) / (LEAST_HEIGHT + GAP));
    List<Key> keys = lane.keys(columns * rows);
    if (keys.stream().allMatch(RingWords::isId)) {
      keys.sort(Comparator.comparing(Key::number));
    }
    boolean roomy = keys.size() <= (columns - 1) * (rows / 2);
    columns -= roomy ? 1 : 0;
    int used = (keys.size() + columns - 1) / columns;
    Rect grid = room.takeTop(Math.min(room.height(), used * GREATEST_HEIGHT));
    double inside = grid.column(0, columns, GAP).width() - 10;
    boolean spaced =
        keys.stream()
            .filter(RingWords::isId)
            .allMatch(key -> sketch.measure().width(sum(lane, key), style(roomy)) <= inside);
    for (int i = 0; i < keys.size(); i++) {
      Rect card = grid.row(i / columns, used, GAP).column(i % columns, columns, GAP);
      card(lane, keys.get(i), card, roomy, spaced, sketch.part(keys.get(i).text()));
    }
    int hidden = lane.spread().keys() - keys.size();
    if (hidden > 0) {
      String more = tr("+ {0} more", Figures.whole(hidden));
      sketch.text(
          "more", more, TextStyle.SMALL, Ink.MUTED, area.takeBottom(MORE).inset(6, 0), Align.LEFT);
    }
  }

  private static void headline(Lane lane, Rect area, Sketch sketch) {
    Lane.Headline headline =
        lane.lab()
            .located()
            .map(
                key ->
                    new Lane.Headline(
                        key.text(), RingWords.working(lane.spread().placement(), key)))
            .orElse(lane.headline());
    Sketch own = sketch.part(headline.toString());
    Rect half = area.takeLeft(area.width() / 2);
    Rect taken = own.text("figure", headline.figure(), RingMap.FIGURE, Ink.TEXT, half, Align.LEFT);
    Rect rest = area.from(taken.right() + 14).moved(0, 7);
    own.text("words", headline.words(), TextStyle.CAPTION, Ink.MUTED, rest, Align.LEFT);
  }

  private static String sum(Lane lane, Key key) {
    return lane.spread().scheme() instanceof Modulo
        ? RingWords.working(lane.spread().placement(), key)
        : key.text();
  }

  private static TextStyle style(boolean roomy) {
    return roomy ? TextStyle.CODE : TextStyle.SMALL_CODE;
  }

  private static void card(
      Lane lane, Key key, Rect area, boolean roomy, boolean spaced, Sketch sketch) {
    String owner = lane.spread().owner(key);
    Optional<String> origin = lane.origin(key);
    boolean stays = lane.spread().move().isPresent() && origin.isEmpty();
    Hue hue = stays ? Hue.GREY : lane.hue(owner);
    if (origin.isPresent() || lane.located(key)) {
      sketch.box("ground", area, hue.soft(), Pen.solid(hue.strong(), 2));
    } else {
      sketch.box("ground", area, hue.soft());
    }
    Rect inside = Rect.around(area.centre(), area.width() - 10, roomy ? 60 : 46);
    String working = RingWords.working(lane.spread().placement(), key);
    String sum = spaced ? sum(lane, key) : sum(lane, key).replace(" ", "");
    TextStyle style = style(roomy);
    String shown =
        RingWords.isId(key) && sketch.measure().width(sum, style) <= inside.width()
            ? sum
            : key.text();
    Excerpt top = new Excerpt(shown, key.text() + ": " + working);
    sketch.text("key", top, style, Ink.TEXT, inside.row(0, 2, 0), Align.CENTRE);
    String where =
        origin
            .map(from -> from + " → " + owner)
            .orElse(stays ? tr("stays on {0}", owner) : tr("on {0}", owner));
    TextStyle voice = roomy ? TextStyle.HEADING : TextStyle.SMALL_BOLD;
    sketch.text("owner", where, voice, hue.strong(), inside.row(1, 2, 0), Align.CENTRE);
  }
}
