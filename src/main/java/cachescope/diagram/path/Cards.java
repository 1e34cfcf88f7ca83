package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.Still;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A card for each request, in a column. A crowd becomes a grid of names. */
final class Cards {
  private static final double CHIP = 34;
  private static final int MOST_NUMBERED = 9;

  private final Still still;
  private final boolean live;
  private final List<RequestCard> cards;

  Cards(Still still, boolean live) {
    this.still = still;
    this.live = live;
    this.cards = still.state().cards().stream().map(card -> new RequestCard(still, card)).toList();
  }

  /** The digit that stands for the card at an index, if one does. */
  static OptionalInt number(int index) {
    return index < MOST_NUMBERED ? OptionalInt.of(index + 1) : OptionalInt.empty();
  }

  /** Draws the cards, and returns for each name the strip from which its messages leave. */
  Map<String, Rect> draw(Rect area, Sketch sketch) {
    if (cards.isEmpty()) {
      Rect box = area.takeTop(extent(area));
      sketch.box("idle", box, Ink.PAPER, Pen.GUIDE);
      String idle =
          still.trace().stepsAt(still.position()) == 0
              ? tr("No request yet")
              : tr("No request is running");
      sketch.text("idle.text", idle, TextStyle.BODY, Ink.MUTED, box, Align.CENTRE);
      return Map.of("", box);
    }
    List<CardSizes.Size> sizes = sizes(area);
    if (CardSizes.height(sizes) > area.height() + 0.01) {
      return crowd(area, sketch);
    }
    Map<String, Rect> strips = new LinkedHashMap<>();
    double y = area.y();
    for (int i = 0; i < cards.size(); i++) {
      RequestCard card = cards.get(i);
      String name = card.actor().name();
      Rect box = new Rect(area.x(), y, area.width(), sizes.get(i).height());
      strips.put(
          name,
          card.draw(
              box,
              sizes.get(i),
              live && card.running() ? number(i) : OptionalInt.empty(),
              sketch.part(name)));
      offer(i, box, sketch);
      y = box.bottom() + sizes.get(i).gap();
    }
    return strips;
  }

  /** How much of an area's height the cards take. */
  double extent(Rect area) {
    return Math.min(
        area.height(), cards.isEmpty() ? CardSizes.roomy(2) : CardSizes.height(sizes(area)));
  }

  private List<CardSizes.Size> sizes(Rect area) {
    return new CardSizes(still.cast(), area.width()).fit(cards, area.height());
  }

  private Map<String, Rect> crowd(Rect area, Sketch sketch) {
    int rows = Math.max(1, (int) ((area.height() + 6) / (CHIP + 6)));
    int columns = cards.size() > 2 * rows ? 3 : 2;
    int shown = cards.size() <= rows * columns ? cards.size() : rows * columns - 1;
    int active =
        IntStream.range(0, cards.size()).filter(i -> cards.get(i).isActive()).findFirst().orElse(0);
    int first = Math.min(active / shown * shown, cards.size() - shown);
    IntFunction<Rect> cell =
        i ->
            area.column(i % columns, columns, 6)
                .takeTop(CHIP)
                .moved(0, (CHIP + 6) * Math.floorDiv(i, columns));
    Map<String, Rect> strips = new LinkedHashMap<>();
    for (int i = 0; i < shown; i++) {
      RequestCard card = cards.get(first + i);
      Sketch own = sketch.part(card.actor().name());
      Rect box = cell.apply(i);
      Hue hue = card.hue();
      own.box(
          "frame",
          box,
          card.isActive() ? hue.soft() : Ink.PAPER,
          card.isActive() ? Pen.solid(hue.strong(), 2.5) : Pen.BORDER);
      Rect inside = box.inset(8, 0);
      Excerpt name =
          new Excerpt(
              Shown.name(card.actor().name()),
              String.join(
                      "  ",
                      Shown.name(card.actor().name()),
                      card.actor().title(),
                      RequestCard.setting(card.actor()))
                  .strip());
      Rect taken =
          own.text(
              "name",
              name,
              TextStyle.SMALL_BOLD,
              hue.strong(),
              inside.takeLeft(inside.width() * 0.5),
              Align.LEFT);
      own.text(
          "status",
          card.status(),
          TextStyle.SMALL,
          card.statusHue().strong(),
          inside.from(taken.right() + 4),
          Align.RIGHT);
      offer(first + i, box, own);
      // A message from an inner column leaves by the gap under its neighbours.
      boolean inner = i % columns < columns - 1;
      double y = inner ? box.bottom() + 3 : box.centre().y();
      if (inner && card.isActive()) {
        own.line(
            "way",
            Pen.solid(hue.strong(), 4),
            new Point(box.right() - 12, y),
            new Point(area.right() + 4, y));
      }
      strips.put(card.actor().name(), new Rect(area.x(), y - CHIP / 2, area.width(), CHIP));
    }
    if (shown < cards.size()) {
      sketch.text(
          "more",
          tr("+ {0} more", cards.size() - shown),
          TextStyle.SMALL,
          Ink.MUTED,
          cell.apply(shown),
          Align.CENTRE);
    }
    return strips;
  }

  private void offer(int index, Rect box, Sketch sketch) {
    if (cards.get(index).running()) {
      sketch.hotspot(cards.get(index).hotspot(box, number(index)));
    }
  }
}
