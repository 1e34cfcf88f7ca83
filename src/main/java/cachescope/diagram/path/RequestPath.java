package cachescope.diagram.path;

import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The requests, the stores, and the message that is travelling between them. */
final class RequestPath {
  private static final int MOST_GUIDED = 3;

  private final Still still;
  private final Floorplan plan;

  RequestPath(Still still, Floorplan plan) {
    this.still = still;
    this.plan = plan;
  }

  void draw(boolean live, Sketch sketch) {
    MachineCards moves = new MachineCards(still);
    Rect column =
        plan.machines().isPresent() ? plan.cards().dropBottom(moves.height()) : plan.cards();
    Map<String, Rect> strips = new Cards(still, live).draw(column, sketch.part("cards"));
    plan.browsers()
        .filter(area -> !still.state().cookies().isEmpty())
        .ifPresent(area -> BrowsersPanel.draw(still, area, sketch.part("browsers")));
    Sketch message = sketch.part("message " + still.position());
    if (plan.machines().isPresent()) {
      moves.draw(plan.cards(), live, sketch.part("moves"));
      MachinePanels panels = MachinePanels.of(still).orElseThrow();
      Rect room = plan.machines().get();
      Sketch own = sketch.part("machines");
      amongMachines(
          strips, plan.down() ? panels.drawPaired(room, own) : panels.draw(room, own), message);
      return;
    }
    Optional<Rect> entry =
        plan.cache()
            .flatMap(
                area -> new CachePanel(still, Optional.empty()).draw(area, sketch.part("cache")));
    Optional<Rect> row =
        plan.database().flatMap(area -> DatabasePanel.draw(still, area, sketch.part("database")));
    Optional<Event.OfCall> step = still.event(Event.OfCall.class);
    Optional<String> mover = step.map(it -> it.actor().name());
    Optional<Route> route = step.flatMap(it -> route(it, strips, entry, row));
    if (!still.cast().hasOwnCode()) {
      guides(strips, mover, sketch.part("guides"));
    }
    route.ifPresent(way -> message(step.orElseThrow(), way, message));
    still
        .event(Event.Flushed.class)
        .filter(
            flushed -> plan.cache().isPresent() && plan.database().isPresent() && plan.between())
        .ifPresent(
            flushed ->
                send(
                    behind(row),
                    flushed.write().sql().verb(),
                    Pen.solid(Ink.PURPLE, 4),
                    Hue.PURPLE,
                    message));
  }

  /**
   * An arrow to each machine that is asked, with words on the last; or one from machine to machine.
   */
  private void amongMachines(Map<String, Rect> strips, Map<String, Rect> panels, Sketch sketch) {
    Moment moment = still.step().orElse(null);
    if (moment == null) {
      return;
    }
    Optional<String> caller = still.cast().machines().caller(still.position());
    if (moment.event() instanceof Event.OfCall step) {
      Rect strip = requireNonNull(strips.get(step.actor().name()));
      List<String> asked =
          Destinations.of(moment, still.state().machines().topology()).stream()
              .filter(panels::containsKey)
              .toList();
      Function<String, Route> way =
          name -> {
            Rect panel = requireNonNull(panels.get(name));
            return caller
                .map(panels::get)
                .map(node -> between(node, panel))
                .orElseGet(() -> toMachine(strip, panel));
          };
      for (String name : asked.subList(0, Math.max(0, asked.size() - 1))) {
        Pen pen =
            Destinations.isDown(moment, name)
                ? Pen.dashed(Ink.RED, 2.5)
                : Pen.solid(still.hue().strong(), 2.5);
        sketch.part(name).add("arrow", new Shape.Line(way.apply(name).points(), pen, true));
      }
      asked.stream()
          .reduce((first, last) -> last)
          .map(way)
          .or(() -> toSent(step, strips))
          .ifPresent(route -> message(step, route, sketch));
      return;
    }
    for (Destinations.Transfer it : Destinations.transfers(moment, caller)) {
      Rect from = panels.get(it.from());
      Rect to = panels.get(it.to());
      if (from != null && to != null) {
        send(between(from, to), verb(moment.event()), Pen.solid(Ink.PURPLE, 4), Hue.PURPLE, sketch);
        return;
      }
    }
  }

  /** The word on a transfer between machines. */
  private static String verb(Event event) {
    return event instanceof Event.Flushed flushed
        ? flushed.write().sql().verb()
        : Words.split(((Event.Exhibited) event).line().orElseThrow()).get(0);
  }

  private Route toMachine(Rect strip, Rect panel) {
    return plan.down()
        ? Route.downAisle(cardsEnd(), plan.machines().orElseThrow(), panel)
        : Route.across(strip, panel).above(plan.bottom());
  }

  private Route between(Rect from, Rect to) {
    return plan.down()
        ? Route.overAisle(from, plan.machines().orElseThrow(), to)
        : Route.loop(from, to, -way()).above(plan.bottom());
  }

  /** From a sender's card to that of the request which it has started. */
  private Optional<Route> toSent(Event.OfCall step, Map<String, Rect> strips) {
    return step.call().operation() instanceof Operation.Send send
            && !plan.down()
            && !(step instanceof Event.Failed)
        ? Optional.ofNullable(strips.get(send.name(step.actor().name())))
            .map(sent -> Route.loop(requireNonNull(strips.get(step.actor().name())), sent, way()))
        : Optional.empty();
  }

  /** The width of the gap between the cards and the stores. */
  private double way() {
    return plan.machines().or(plan::cache).or(plan::database).orElseThrow().x()
        - plan.cards().right();
  }

  /** Faint lines for the calls that could be made. They give each shape of cache its look. */
  private void guides(Map<String, Rect> strips, Optional<String> mover, Sketch sketch) {
    boolean toCache =
        still
            .event(Event.OfCall.class)
            .filter(step -> step.call().operation() instanceof Operation.OnCache)
            .isPresent();
    boolean delegated =
        still
            .event(Event.OfCall.class)
            .filter(step -> step.actor().delegates(step.call()))
            .isPresent();
    if (plan.between() && (toCache || !delegated) && still.event(Event.Flushed.class).isEmpty()) {
      guide("behind", behind(Optional.empty()), sketch);
    }
    Map<String, Rect> starts =
        plan.down() || strips.size() > MOST_GUIDED
            ? Map.of(mover.orElse(""), plan.cards())
            : strips;
    starts.forEach(
        (name, strip) -> {
          boolean moving = mover.equals(Optional.of(name));
          Sketch own = sketch.part(name);
          if (!(moving && toCache)) {
            plan.cache()
                .ifPresent(cache -> guide("cache", direct(strip, cache, Optional.empty()), own));
          }
          if (!plan.between() && !(moving && !toCache)) {
            plan.database()
                .ifPresent(
                    database -> guide("database", direct(strip, database, Optional.empty()), own));
          }
        });
  }

  private static void guide(String id, Route route, Sketch sketch) {
    sketch.add(id, new Shape.Line(route.points(), Pen.GUIDE, false));
  }

  private Optional<Route> route(
      Event.OfCall step, Map<String, Rect> strips, Optional<Rect> entry, Optional<Rect> row) {
    Rect strip = requireNonNull(strips.get(step.actor().name()));
    return step.call()
        .operation()
        .match(
            onCache ->
                plan.cache()
                    .filter(cache -> !step.call().address().local())
                    .map(cache -> direct(strip, cache, entry)),
            onDatabase -> toDatabase(step, strip, row),
            send -> toSent(step, strips));
  }

  private Optional<Route> toDatabase(Event.OfCall step, Rect strip, Optional<Rect> row) {
    if (!plan.between()) {
      return plan.database().map(database -> direct(strip, database, row));
    }
    return Optional.of(
        step.actor().delegates(step.call())
            ? behind(row)
            : Route.past(
                plan.down() ? cardsEnd() : strip,
                plan.cache().orElseThrow(),
                plan.database().orElseThrow(),
                plan.down()));
  }

  private Route direct(Rect strip, Rect store, Optional<Rect> focus) {
    return plan.down()
        ? Route.down(cardsEnd(), store, plan.browsers().map(Rect::bottom).orElse(0.0))
        : Route.across(strip, level(store, focus)).above(plan.bottom());
  }

  /** From the cache to the database. */
  private Route behind(Optional<Rect> row) {
    Rect cache = plan.cache().orElseThrow();
    Rect database = plan.database().orElseThrow();
    return plan.down()
        ? Route.down(cache, database, 0)
        : Route.across(level(cache, Optional.empty()), level(database, row));
  }

  private Rect cardsEnd() {
    return new MachineCards(still).height() > 0
        ? plan.cards()
        : plan.cards().takeTop(new Cards(still, false).extent(plan.cards()));
  }

  /** A strip of a store at the height of a row, or else of its first. */
  private static Rect level(Rect store, Optional<Rect> row) {
    Rect at = row.orElse(store.dropTop(Panel.HEADER).takeTop(Panel.PITCH - 5));
    return new Rect(store.x(), at.y(), store.width(), at.height());
  }

  private void message(Event.OfCall step, Route route, Sketch sketch) {
    Operation operation = step.call().operation();
    Hue hue =
        step instanceof Event.Failed || Outcome.isCutOff(still.step().orElseThrow())
            ? Hue.RED
            : still.hue(step.actor());
    String words = Phrases.pill(step);
    boolean fits = sketch.pillWidth(words, TextStyle.SMALL_CODE) <= route.label().width();
    Pen pen = new Pen(hue.strong(), 4, !(step instanceof Event.Operated));
    send(route, fits ? words : Phrases.verb(operation), pen, hue, sketch);
    String answer = Outcome.of(step, still.step().orElseThrow());
    if (!answer.isEmpty()) {
      boolean whole = sketch.pillWidth(answer, TextStyle.SMALL_CODE) <= route.answer().width();
      sketch
          .late()
          .entering(route.end().minus(route.answer().centre()))
          .chip(
              "answer",
              whole ? answer : Outcome.brief(step, still.step().orElseThrow()),
              TextStyle.SMALL_CODE,
              hue,
              route.answer(),
              Align.CENTRE);
    }
  }

  private static void send(Route route, String words, Pen pen, Hue hue, Sketch sketch) {
    sketch.add("arrow", new Shape.Line(route.points(), pen, true));
    boolean fits = sketch.pillWidth(words, TextStyle.CODE) <= route.label().width();
    sketch
        .entering(route.start().minus(route.label().centre()))
        .pill(
            "words",
            words,
            fits ? TextStyle.CODE : TextStyle.SMALL_CODE,
            hue,
            route.label(),
            Align.CENTRE);
  }
}
