package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.Still;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One request's way so far: each of its calls, the machines that it went to, and the answer. */
record Itinerary(Still still, Topology topology, Card card) {
  private static final double PITCH = 47;

  private record Leg(String call, String outcome, boolean failed) {}

  void draw(Rect area, Sketch sketch) {
    Actor actor = card.actor();
    Hue hue = still.hue(actor);
    sketch.box("frame", area, Ink.PAPER, Pen.solid(hue.strong(), 2));
    Rect header = area.takeTop(38).inset(14, 0);
    Rect name =
        sketch.text(
            "name",
            Shown.name(actor.name()),
            TextStyle.HEADING,
            hue.strong(),
            header.takeLeft(100),
            Align.LEFT);
    sketch.text(
        "title",
        actor.title(),
        TextStyle.SMALL_CODE,
        hue.strong(),
        header.from(name.right() + 10),
        Align.LEFT);
    Rect room = area.dropTop(38).inset(7, 0).dropBottom(7);
    Optional<String> cookie =
        actor.browser().flatMap(it -> still.state().cookies().getOrDefault(it, Optional.empty()));
    String setting =
        Stream.of(
                actor.server().map(it -> tr("on {0}", it)),
                actor.sender().map(it -> tr("from {0}", Shown.name(it))),
                cookie.map(it -> "cookie " + Phrases.brief(it)))
            .flatMap(Optional::stream)
            .collect(joining(" · "));
    if (!setting.isEmpty()) {
      sketch.text(
          "cookie",
          setting,
          TextStyle.SMALL_CODE,
          Ink.MUTED,
          room.takeTop(22).inset(8, 0),
          Align.LEFT);
      room = room.dropTop(26);
    }
    drawLegs(legs(actor), hue, room, sketch);
    card.reply()
        .ifPresent(
            reply ->
                sketch
                    .late()
                    .chip(
                        "reply",
                        "→ " + Phrases.brief(Shown.reply(reply)),
                        TextStyle.SMALL_BOLD,
                        reply.equals(Reply.ERROR) || reply.fault().isPresent() ? Hue.RED : hue,
                        area.inset(7, 7).takeBottom(27),
                        Align.RIGHT));
    if (card.running()) {
      String held =
          card.held().stream().map(it -> it.name() + " = " + it.value()).collect(joining(", "));
      sketch
          .late()
          .text(
              "held",
              held,
              TextStyle.SMALL_CODE,
              hue.strong(),
              area.inset(15, 7).takeBottom(27),
              Align.LEFT);
      int number = still.state().cards().indexOf(card) + 1;
      String step = Words.line("step", actor.name());
      sketch.hotspot(
          new Hotspot(
              area,
              Optional.of(step),
              number <= 9 ? OptionalInt.of(number) : OptionalInt.empty(),
              List.of(step, Words.line("finish", actor.name()))));
    }
  }

  private static void drawLegs(List<Leg> legs, Hue hue, Rect room, Sketch sketch) {
    int first = Math.max(0, legs.size() - (int) ((room.height() - 30) / PITCH));
    for (int index = first; index < legs.size(); index++) {
      Leg leg = legs.get(index);
      Rect row = room.takeTop(PITCH - 3).moved(0, (index - first) * PITCH);
      Sketch own = sketch.part(index + leg.call());
      own.box(
          "ground",
          row,
          leg.failed() ? Ink.RED_SOFT : index == legs.size() - 1 ? hue.soft() : Ink.PANEL);
      own.text(
          "call",
          leg.call(),
          TextStyle.SMALL_CODE,
          Ink.TEXT,
          row.inset(8, 2).row(0, 2, 0),
          Align.LEFT);
      own.late()
          .text(
              "outcome",
              leg.outcome(),
              TextStyle.SMALL,
              leg.failed() ? Ink.RED : Ink.MUTED,
              row.inset(8, 2).row(1, 2, 0),
              Align.LEFT);
    }
  }

  private List<Leg> legs(Actor actor) {
    List<Leg> legs = new ArrayList<>();
    for (int index = still.position() - 1;
        index >= Math.max(0, still.position() - Journey.REACH);
        index--) {
      Moment moment = still.trace().moments().get(index);
      if (moment.event() instanceof Event.OfCall other
          && other.call().operation() instanceof Operation.Send send
          && send.name(other.actor().name()).equals(actor.name())) {
        break;
      }
      if (moment.event() instanceof Event.OfRequest own
          && own.actor().name().equals(actor.name())) {
        if (!(own instanceof Event.OfCall step)) {
          break;
        }
        legs.add(
            0,
            new Leg(
                Phrases.pill(step),
                outcome(step, Fleet.hops(moment, topology)),
                step instanceof Event.Failed));
      }
    }
    return legs;
  }

  private static String outcome(Event.OfCall step, List<Hop> hops) {
    String machines =
        step.call().operation() instanceof Operation.Send send
            ? send.server()
            : hops.stream()
                .map(hop -> (hop.kind() == Hop.Kind.DOWN ? "✗ " : "") + hop.machine())
                .distinct()
                .collect(joining(", "));
    String answer =
        step instanceof Event.Operated done
            ? Phrases.answer(done)
            : step instanceof Event.Blocked ? tr("waits") : tr("fails");
    return Stream.of(machines.isEmpty() ? "" : "→ " + machines, answer)
        .filter(it -> !it.isEmpty())
        .collect(joining(" · "));
  }
}
