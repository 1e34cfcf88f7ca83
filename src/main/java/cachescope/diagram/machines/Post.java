package cachescope.diagram.machines;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The messages in flight. Each hangs on its way from one app server to another or, with no servers,
 * from the requests' box to the cache node that its first call names.
 */
record Post(Fleet fleet, Floor floor) {
  private static final double WIDEST = 300;
  private static final double MORE = 110;
  private static final double PILL = 28;
  private static final double SIDE = 26;

  /** From one x to another. One that has no server to leave comes in from the side. */
  private record Message(Card card, double leaves, double arrives, boolean fromServer) {}

  private Optional<Message> message(Card card) {
    Optional<Rect> from = fleet.origin(card).flatMap(floor::find);
    return card.actor()
        .server()
        .or(() -> card.next().map(call -> call.address().machine()))
        .flatMap(floor::find)
        .filter(to -> to.y() < floor.lane().y())
        .map(
            to -> {
              // A message to the sender's own server makes a loop.
              double side = from.filter(it -> to.x() < it.x()).isPresent() ? -SIDE : SIDE;
              return new Message(
                  card,
                  from.map(it -> it.centre().x() + side).orElse(floor.post().x() - SIDE),
                  to.centre().x() - side,
                  from.isPresent());
            });
  }

  void draw(Sketch sketch) {
    Rect strip = floor.post();
    List<Message> messages =
        strip.height() == 0
            ? List.of()
            : fleet.messages().stream().flatMap(card -> message(card).stream()).toList();
    double y = strip.y() + PILL / 2;
    for (Message message : messages) {
      Actor actor = message.card().actor();
      List<Point> way =
          List.of(
              new Point(message.leaves(), strip.bottom() - 2),
              new Point(message.leaves(), y),
              new Point(message.arrives(), y),
              new Point(message.arrives(), strip.bottom() - 2));
      sketch
          .part(actor.name())
          .add(
              "way",
              new Shape.Line(
                  way.subList(message.fromServer() ? 0 : 1, way.size()),
                  Pen.dashed(fleet.still().hue(actor).strong(), 2.5),
                  true));
    }
    pills(messages, strip.takeTop(PILL), sketch);
  }

  /** Each stands midway on its arrow, unless it has to make room for another. */
  private void pills(List<Message> messages, Rect row, Sketch sketch) {
    List<Message> shown = new ArrayList<>(messages);
    ToDoubleFunction<Message> width =
        it -> Math.min(WIDEST, sketch.pillWidth(words(it), TextStyle.SMALL_CODE)) + 6;
    Rect room = row;
    while (shown.stream().mapToDouble(width).sum() > room.width()) {
      shown.remove(0);
      room = row.dropRight(MORE);
    }
    if (shown.size() < messages.size()) {
      sketch.chip(
          "more",
          "+ " + (messages.size() - shown.size()),
          TextStyle.SMALL_BOLD,
          Hue.GREY,
          row.takeRight(MORE),
          Align.RIGHT);
    }
    shown.sort(Comparator.comparingDouble(it -> it.leaves() + it.arrives()));
    double wanted = shown.stream().mapToDouble(width).sum();
    for (Message message : shown) {
      double own = width.applyAsDouble(message);
      double x =
          Math.max(
              room.x(),
              Math.min(room.right() - wanted, (message.leaves() + message.arrives() - own) / 2));
      Actor actor = message.card().actor();
      Rect taken =
          sketch
              .part(actor.name())
              .entering(new Point(message.leaves() - x - own / 2, 0))
              .pill(
                  "words",
                  words(message),
                  TextStyle.SMALL_CODE,
                  fleet.still().hue(actor),
                  room.from(x).takeLeft(own - 6),
                  Align.CENTRE);
      String step = Words.line("step", actor.name());
      sketch.hotspot(
          Hotspot.click(
              taken,
              step,
              List.of(
                  step, Words.line("finish", actor.name()), Words.line("crash", actor.name()))));
      room = room.from(x + own);
      wanted -= own;
    }
  }

  private static String words(Message message) {
    return message.card().actor().name() + " " + message.card().actor().title();
  }
}
