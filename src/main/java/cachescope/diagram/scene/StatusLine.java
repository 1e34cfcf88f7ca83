package cachescope.diagram.scene;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Tally;
import cachescope.system.model.Timestamps;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.List;

/** The strategy in force, the operations of the scene and the clock, above a picture. */
public final class StatusLine {
  public static final double HEIGHT = 30;

  private StatusLine() {}

  public static void draw(Still still, Rect area, Sketch sketch) {
    boolean cached = still.trace().extent().usesCache();
    String totals = totals(still);
    Rect rest = area;
    boolean followsStrategy =
        !still.cast().hasOwnCode()
            || still.state().cards().stream().anyMatch(card -> card.actor().strategy().isPresent());
    if (cached && followsStrategy && !still.trace().extent().tableRows().isEmpty()) {
      Rect room = area.takeLeft(area.width() * 0.58);
      double spare = area.width() - 12 - sketch.measure().width(totals, TextStyle.SMALL);
      boolean fits = sketch.pillWidth(badge(still, true), TextStyle.SMALL_BOLD) <= spare;
      Rect badge =
          sketch.chip(
              "strategy", badge(still, fits), TextStyle.SMALL_BOLD, Hue.BLUE, room, Align.LEFT);
      rest = area.from(badge.right() + 12);
      if (still.superseded().filter(shown(still)::equals).isPresent()) {
        String next = still.state().settings().strategy().name();
        Rect offer =
            sketch.chip(
                "next",
                tr("new requests: {0}", next),
                TextStyle.SMALL_BOLD,
                Hue.AMBER,
                rest,
                Align.LEFT);
        sketch.hotspot(Hotspot.click(offer, Words.line("compare", "strategy", next), List.of()));
        rest = area.from(Math.min(area.right(), offer.right() + 12));
      }
    }
    String labelled = tr("this scene: {0}", totals);
    boolean labels =
        !still.setUp().equals(Tally.ZERO)
            && sketch.measure().width(labelled, TextStyle.SMALL) <= rest.width();
    sketch.text("tally", labels ? labelled : totals, TextStyle.SMALL, Ink.MUTED, rest, Align.RIGHT);
  }

  private static String totals(Still still) {
    Tally tally = still.state().tally().since(still.setUp());
    List<String> parts = new ArrayList<>();
    if (still.trace().extent().usesCache() || tally.hits() + tally.misses() > 0) {
      parts.add(trn(tally.hits(), "{0} hit", "{0} hits"));
      parts.add(trn(tally.misses(), "{0} miss", "{0} misses"));
    }
    if (!still.tables().isEmpty()) {
      parts.add(trn(tally.dbReads(), "{0} query", "{0} queries"));
      parts.add(trn(tally.dbWrites(), "{0} write", "{0} writes"));
    }
    if (!still.state().now().equals(State.START)) {
      parts.add(tr("simulated clock {0}", time(Timestamps.format(still.state().now()))));
    }
    return String.join(" · ", parts);
  }

  /** A timestamp without its date, while that is the date on which every run starts. */
  static String time(String timestamp) {
    String firstDay = Timestamps.format(State.START).substring(0, "2025-01-01 ".length());
    return timestamp.startsWith(firstDay) ? timestamp.substring(firstDay.length()) : timestamp;
  }

  /** Between the requests of a run about sessions, where they live is still what matters. */
  private static Strategy shown(Still still) {
    boolean own =
        still.event(Event.OfRequest.class).flatMap(step -> step.actor().strategy()).isPresent();
    return own || still.superseded().isPresent() || still.trace().extent().browsers() == 0
        ? still.strategy()
        : still.state().settings().sessionStrategy();
  }

  private static String badge(Still still, boolean withShape) {
    Strategy strategy = shown(still);
    String shape = still.through() ? msg("cache-through") : msg("cache-aside");
    if (strategy.equals(Strategies.CACHE_ONLY) || strategy.equals(Strategies.DATABASE_ONLY)) {
      String home =
          strategy.equals(Strategies.CACHE_ONLY)
              ? tr("sessions: cache only")
              : tr("sessions: database only");
      Strategy chosen = still.state().settings().strategy();
      return chosen.equals(Settings.DEFAULT.strategy())
          ? home
          : tr("{0}, without {1}", home, chosen.name());
    }
    if (strategy.name().equals(shape)) {
      return tr(shape);
    }
    return !withShape
        ? strategy.name()
        : (still.through() ? tr("through the cache") : tr(shape)) + " · " + strategy.name();
  }
}
