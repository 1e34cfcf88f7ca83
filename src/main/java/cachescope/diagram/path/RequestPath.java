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
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import java.util.Map;
import java.util.Optional;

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
    Map<String, Rect> strips = new Cards(still, live).draw(plan.cards(), sketch.part("cards"));
    plan.browsers()
        .filter(area -> !still.state().cookies().isEmpty())
        .ifPresent(area -> BrowsersPanel.draw(still, area, sketch.part("browsers")));
    Optional<Rect> entry =
        plan.cache().flatMap(area -> new CachePanel(still).draw(area, sketch.part("cache")));
    Optional<Rect> row =
        plan.database().flatMap(area -> DatabasePanel.draw(still, area, sketch.part("database")));
    Optional<Event.OfCall> step = still.event(Event.OfCall.class);
    Optional<String> mover = step.map(it -> it.actor().name());
    Optional<Route> route =
        step.flatMap(it -> route(it, requireNonNull(strips.get(it.actor().name())), entry, row));
    guides(strips, mover, sketch.part("guides"));
    Sketch message = sketch.part("message " + still.position());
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
      Event.OfCall step, Rect strip, Optional<Rect> entry, Optional<Rect> row) {
    if (step.call().operation() instanceof Operation.Send) {
      return Optional.empty();
    }
    if (step.call().operation() instanceof Operation.OnCache) {
      return plan.cache().map(cache -> direct(strip, cache, entry));
    }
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
    return plan.cards().takeTop(new Cards(still, false).extent(plan.cards()));
  }

  /** A strip of a store at the height of a row, or else of its first. */
  private static Rect level(Rect store, Optional<Rect> row) {
    Rect at = row.orElse(store.dropTop(Panel.HEADER).takeTop(Panel.PITCH - 5));
    return new Rect(store.x(), at.y(), store.width(), at.height());
  }

  private void message(Event.OfCall step, Route route, Sketch sketch) {
    Operation operation = step.call().operation();
    Hue hue = step instanceof Event.Failed ? Hue.RED : still.hue(step.actor());
    String words = Phrases.pill(operation);
    boolean fits = sketch.pillWidth(words, TextStyle.CODE) <= route.label().width();
    Pen pen = new Pen(hue.strong(), 4, !(step instanceof Event.Operated));
    send(route, fits ? words : Phrases.verb(operation), pen, hue, sketch);
    String answer = Outcome.of(step);
    if (!answer.isEmpty()) {
      boolean whole = sketch.pillWidth(answer, TextStyle.SMALL_CODE) <= route.answer().width();
      sketch
          .late()
          .entering(route.end().minus(route.answer().centre()))
          .chip(
              "answer",
              whole ? answer : Outcome.brief(step),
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
