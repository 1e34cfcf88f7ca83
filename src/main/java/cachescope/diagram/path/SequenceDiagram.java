package cachescope.diagram.path;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Cast;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.Still;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Durations;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Operation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The latest steps as arrows between lifelines, with the real SQL. Older ones scroll off the top,
 * and a race starts on a clean sheet.
 */
final class SequenceDiagram {
  private static final double HEADER = 32;
  private static final double FOOTER = 10;
  private static final double LEAST_PITCH = 36;
  private static final double MARGIN = 8;
  private static final double LANE = 84;

  /** Words that would take more of a row than this are set smaller. */
  private static final double LARGE_SHARE = 0.85;

  /** What marks the step at which cache and database part ways, or meet again. */
  private record Flag(String words, Hue hue) {
    static final Flag STALE = new Flag(msg("stale from here"), Hue.RED);
    static final Flag MENDED = new Flag(msg("no longer stale"), Hue.GREEN);

    @Override
    public String words() {
      return tr(words);
    }
  }

  private record Lane(boolean writes, int index) {}

  private final Tour tour;
  private final Still still;
  private final Rect sheet;
  private final Rect area;
  private final int rows;
  private final double pitch;
  private final List<Integer> positions = new ArrayList<>();
  private final Map<Lane, Map<String, Hue>> names = new LinkedHashMap<>();
  private final boolean hasCache;
  private final boolean hasDatabase;

  SequenceDiagram(Shot shot, Floorplan plan, Rect sheet) {
    this.tour = shot.tour();
    this.still = shot.main();
    this.sheet = sheet;
    this.area = sheet.inset(MARGIN, 0);
    hasCache = plan.cache().isPresent();
    hasDatabase = plan.database().isPresent();
    rows = (int) ((sheet.height() - HEADER - FOOTER + 1) / LEAST_PITCH);
    pitch = (sheet.height() - HEADER - FOOTER) / rows;
    int cleared = still.trace().stepsAt(still.cast().latestRace(still.position()));
    int made = still.trace().stepsAt(still.position());
    for (int step = Math.max(cleared, made - rows) + 1; step <= made; step++) {
      positions.add(still.cast().positionOf(step));
    }
    // Silent steps set a new scene, so what led up to them is wiped too.
    List<Integer> numbers = positions.stream().map(tour::numberAt).toList();
    positions.subList(0, numbers.lastIndexOf(0) + 1).clear();
    for (int at : positions) {
      if (event(at) instanceof Event.OfRequest step) {
        enter(step.actor(), at);
      }
    }
    still.state().cards().stream()
        .filter(Card::running)
        .forEach(card -> enter(card.actor(), still.position()));
  }

  /** The height of a sheet with room for so many steps. */
  static double height(int steps) {
    return HEADER + steps * LEAST_PITCH + FOOTER;
  }

  private void enter(Actor actor, int position) {
    Cast.Role role = still.cast().role(actor, position);
    names.computeIfAbsent(lane(role), lane -> new LinkedHashMap<>()).put(actor.name(), role.hue());
  }

  void draw(Sketch sketch) {
    sketch.box("sheet", sheet, Ink.PAPER, Pen.BORDER);
    for (int row = positions.size(); row < rows; row++) {
      double y = strip(row).bottom() - 4;
      sketch.line(
          "rule" + row,
          Pen.solid(Ink.PANEL, 2),
          new Point(area.x() + MARGIN, y),
          new Point(area.right() - MARGIN, y));
    }
    if (names.isEmpty()) {
      lifeline(tr("Requests"), Ink.TEXT, x(new Lane(false, 0)), LANE - 6, sketch.part("idle"));
    }
    if (hasCache) {
      lifeline(tr("Cache"), Ink.TEXT, cacheX(), 160, sketch.part("cache"));
    }
    if (hasDatabase) {
      lifeline(tr("Database"), Ink.TEXT, databaseX(), 160, sketch.part("database"));
    }
    names.forEach(
        (lane, actors) -> {
          Map.Entry<String, Hue> first = actors.entrySet().iterator().next();
          lifeline(
              isShared(lane) ? groupName(lane) : first.getKey(),
              overlapping() ? first.getValue().strong() : Ink.TEXT,
              x(lane),
              LANE - 6,
              sketch.part((lane.writes() ? "writer" : "reader") + lane.index()));
        });
    for (int row = 0; row < positions.size(); row++) {
      int at = positions.get(row);
      Rect strip = strip(row);
      Sketch own = sketch.part("step " + at);
      if (hasCache && still.cast().staleAt(at)) {
        double end = row + 1 < positions.size() ? strip.bottom() + pitch - 4 : sheet.bottom() - 3;
        own.late()
            .line(
                "stale",
                Pen.solid(Ink.RED, 7),
                new Point(cacheX(), strip.bottom() - 4),
                new Point(cacheX(), end));
      }
      step(at, strip, own);
    }
    if (positions.isEmpty()) {
      String hint = tr("Each step will be drawn here as an arrow. Time runs downwards.");
      sketch.chip("hint", hint, TextStyle.BODY, Hue.GREY, area.dropTop(HEADER), Align.CENTRE);
    }
  }

  /**
   * Whether no one name tells a lifeline from the others. A name is free again once its request
   * ends, so it may come to stand on two.
   */
  private boolean isShared(Lane lane) {
    Set<String> own = requireNonNull(names.get(lane)).keySet();
    return own.size() > 1
        || names.values().stream().filter(other -> other.keySet().containsAll(own)).count() > 1;
  }

  private String groupName(Lane lane) {
    String side = !overlapping() ? tr("Requests") : lane.writes() ? tr("Writers") : tr("Readers");
    boolean several =
        names.keySet().stream().filter(it -> it.writes() == lane.writes() && isShared(it)).count()
            > 1;
    return several ? side + " " + (lane.index() + 1) : side;
  }

  private Rect strip(int row) {
    return area.dropTop(HEADER + row * pitch).takeTop(pitch);
  }

  private void lifeline(String name, Ink ink, double x, double width, Sketch sketch) {
    Point top = new Point(x, area.y() + HEADER - 2);
    sketch.line("line", Pen.BORDER, top, new Point(x, area.bottom() - 1));
    sketch.text(
        "name",
        name,
        TextStyle.SMALL_BOLD,
        ink,
        Rect.around(top.plus(0, -13), width, 24),
        Align.CENTRE);
  }

  private void step(int at, Rect strip, Sketch sketch) {
    boolean latest = still.stepped() && at == still.position();
    Event event = event(at);
    if (event instanceof Event.Flushed flushed && hasCache && hasDatabase) {
      double y = strip.bottom() - 4;
      sketch.arrow(
          "arrow",
          Pen.solid(Ink.PURPLE, latest ? 3.5 : 1.8),
          new Point(cacheX(), y),
          new Point(databaseX(), y));
      String words = tour.numberAt(at) + "  " + flushed.write().sql().shown(Phrases::brief);
      Rect room = new Rect(area.x(), y - 26, area.width(), 22).from(cacheX() + 10);
      TextStyle style =
          sketch.measure().width(words, TextStyle.CODE) <= room.width()
              ? TextStyle.CODE
              : TextStyle.SMALL_CODE;
      sketch.box(
          "ground",
          room.takeLeft(Math.min(room.width(), sketch.measure().width(words, style) + 4)),
          Ink.PAPER);
      sketch.text("words", words, style, Ink.PURPLE, room, Align.LEFT);
      return;
    }
    if (!(event instanceof Event.OfCall step)) {
      String words = tour.numberAt(at) + " · " + note(event);
      sketch.chip(
          "note",
          words,
          TextStyle.SMALL_CODE,
          latest ? Hue.AMBER : Hue.GREY,
          strip.takeBottom(LEAST_PITCH).inset(0, 4).moved(0, 2),
          Align.CENTRE);
      return;
    }
    Cast.Role role = still.cast().role(step.actor(), at);
    boolean onCache = step.call().operation() instanceof Operation.OnCache;
    double from =
        !onCache && hasCache && step.actor().delegates(step.call()) ? cacheX() : x(lane(role));
    double to =
        step.call()
            .operation()
            .match(
                it -> cacheX(),
                it -> databaseX(),
                send -> x(new Lane(lane(role).writes(), role.lane() + 1)));
    Ink ink = step instanceof Event.Failed ? Ink.RED : role.hue().strong();
    double y = strip.bottom() - 4;
    boolean arrives =
        step instanceof Event.Operated
            || (step instanceof Event.Failed failed && failed.fault() == Fault.TIMEOUT);
    Pen pen = new Pen(ink, latest ? 3.5 : 1.8, !(step instanceof Event.Operated));
    sketch.arrow(
        "arrow", pen, new Point(from, y), new Point(arrives ? to : from + (to - from) * 0.7, y));
    boolean shared = isShared(lane(role));
    String lead = tour.numberAt(at) + "  " + (shared ? step.actor().name() + ": " : "");
    boolean stale = still.cast().staleAt(at);
    Optional<Flag> turns =
        Optional.of(stale ? Flag.STALE : Flag.MENDED)
            .filter(flag -> stale ? still.cast().turnedStaleAt(at) : still.cast().staleAt(at - 1));
    label(step, lead, ink, turns, new Point(from, y - 15), to > from, sketch);
  }

  /** Words start at the arrow's tail. They may run past its head, over any lifeline on the way. */
  private void label(
      Event.OfCall step,
      String lead,
      Ink ink,
      Optional<Flag> turn,
      Point tail,
      boolean rightwards,
      Sketch sketch) {
    TextMeasure measure = sketch.measure();
    Rect line = new Rect(area.x(), tail.y() - 11, area.width(), 22);
    double flag =
        turn.map(it -> sketch.pillWidth(it.words(), TextStyle.SMALL_BOLD) + 16).orElse(0.0);
    Rect room = rightwards ? line.dropRight(flag) : line.dropLeft(flag);
    String outcome = Outcome.of(step).isEmpty() ? "" : " → " + Outcome.of(step);
    String message = Phrases.message(step.call().operation(), Phrases::brief);
    TextStyle style =
        measure.width(lead + message + outcome, TextStyle.CODE) <= room.width() * LARGE_SHARE
            ? TextStyle.CODE
            : TextStyle.SMALL_CODE;
    String shown =
        measure.fit(lead + message, style, room.width() - 12 - measure.width(outcome, style))
            + outcome;
    double width = Math.min(room.width(), measure.width(shown, style) + 8);
    double x =
        Math.max(
            room.x(),
            Math.min(room.right() - width, rightwards ? tail.x() + 10 : tail.x() - 10 - width));
    Rect words = new Rect(x, line.y(), width, line.height());
    sketch.box("ground", words, Ink.PAPER);
    String whole = Phrases.message(step.call().operation(), UnaryOperator.identity()) + outcome;
    sketch.text("words", new Excerpt(shown, lead + whole), style, ink, words, Align.CENTRE);
    if (turn.isPresent()) {
      Rect free =
          rightwards
              ? line.from(Math.max(words.right(), cacheX()) + 12)
              : line.upTo(Math.min(words.x(), cacheX()) - 12);
      sketch
          .late()
          .pill(
              "flag",
              turn.get().words(),
              TextStyle.SMALL_BOLD,
              turn.get().hue(),
              free.inset(0, -1).moved(0, 6),
              rightwards ? Align.LEFT : Align.RIGHT);
    }
  }

  private static String note(Event event) {
    if (event instanceof Event.Waited waited) {
      return tr("{0} later (simulated)", Durations.spoken(waited.time()));
    }
    if (event instanceof Event.Dropped dropped) {
      return tr(
          dropped.expired() ? msg("expire {0}") : msg("evict {0}"), Phrases.key(dropped.key()));
    }
    if (event instanceof Event.Flushed flushed) {
      return tr("the cache runs {0}", flushed.write().sql().shown(Phrases::brief));
    }
    if (event instanceof Event.Tampered tampered) {
      String browser = Phrases.brief(tampered.browser());
      return tampered
          .source()
          .map(source -> tr("{0} copies {1}'s cookie", browser, Phrases.brief(source)))
          .orElse(
              tampered.cookie().isPresent()
                  ? tr("{0} makes up a cookie", browser)
                  : tr("{0}'s cookie is cleared", browser));
    }
    if (event instanceof Event.Exhibited shown) {
      return shown.line().orElse("");
    }
    return event instanceof Event.Answered answered
        ? answered.actor().name()
            + ": "
            + answered.actor().title()
            + " → "
            + answered.reply().text()
        : tr("the cache restarts");
  }

  private Event event(int position) {
    return still.trace().moments().get(position - 1).event();
  }

  /** Until the first race, all requests can stand on the left. */
  private Lane lane(Cast.Role role) {
    return new Lane(role.writes() && overlapping(), role.lane());
  }

  private boolean overlapping() {
    return still.cast().latestRace(still.position()) > 0;
  }

  private double x(Lane lane) {
    double inset = LANE / 2 + lane.index() * LANE;
    return lane.writes() ? area.right() - inset : area.x() + inset;
  }

  private double cacheX() {
    return area.x() + area.width() * (hasDatabase ? overlapping() ? 0.37 : 0.42 : 0.5);
  }

  private double databaseX() {
    return area.x() + area.width() * (!overlapping() ? 0.88 : hasCache ? 0.66 : 0.5);
  }
}
