package cachescope.diagram.path;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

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
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.MachineHistory;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.Still;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Durations;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Moment;
import cachescope.system.model.SqlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The latest steps as arrows between lifelines, with the real SQL. Older ones scroll off the top,
 * and a race starts on a clean sheet.
 */
final class SequenceDiagram {
  private static final double HEADER = Lifelines.HEADER;
  private static final double FOOTER = 10;
  private static final double LEAST_PITCH = 36;
  private static final double MARGIN = 8;

  /** The length of an arrow that has no lifeline to end at. */
  private static final double STUB = 40;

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

  private final Tour tour;
  private final Still still;
  private final Rect sheet;
  private final Rect area;
  private final int rows;
  private final double pitch;
  private final List<Integer> positions = new ArrayList<>();
  private final Lifelines lifelines;

  SequenceDiagram(Shot shot, Floorplan plan, Rect sheet) {
    this.tour = shot.tour();
    this.still = shot.main();
    this.sheet = sheet;
    this.area = sheet.inset(MARGIN, 0);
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
    lifelines = new Lifelines(still, plan, area, positions);
  }

  /** The height of a sheet with room for so many steps. */
  static double height(int steps) {
    return HEADER + steps * LEAST_PITCH + FOOTER;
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
    lifelines.draw(sketch);
    for (int row = 0; row < positions.size(); row++) {
      int at = positions.get(row);
      Rect strip = strip(row);
      Sketch own = sketch.part("step " + at);
      double end = row + 1 < positions.size() ? strip.bottom() + pitch - 4 : sheet.bottom() - 3;
      lifelines
          .stores()
          .forEach(
              (name, x) ->
                  spell(name, at)
                      .ifPresent(
                          pen ->
                              own.part(name)
                                  .late()
                                  .line(
                                      "spell",
                                      pen,
                                      new Point(x, strip.bottom() - 4),
                                      new Point(x, end))));
      step(at, strip, own);
    }
    if (positions.isEmpty()) {
      String hint = tr("Each step will be drawn here as an arrow. Time runs downwards.");
      sketch.chip("hint", hint, TextStyle.BODY, Hue.GREY, area.dropTop(HEADER), Align.CENTRE);
    }
  }

  /**
   * How a store's lifeline is marked after a step: while it is down, holds a stale entry, or lags.
   */
  private Optional<Pen> spell(String store, int at) {
    MachineHistory history = still.cast().machines();
    if (history.isDown(store, at)) {
      return Optional.of(Pen.dashed(Ink.RED, 2.5));
    }
    boolean single = history.topologyAt(at).equals(Topology.SINGLE);
    if (single
        ? store.equals(Topology.FIRST_CACHE) && still.cast().staleAt(at)
        : history.isStale(store, at)) {
      return Optional.of(Pen.solid(Ink.RED, 7));
    }
    return Optional.of(Pen.solid(Ink.PURPLE, 5)).filter(pen -> history.isBehind(store, at));
  }

  private Rect strip(int row) {
    return area.dropTop(HEADER + row * pitch).takeTop(pitch);
  }

  private void step(int at, Rect strip, Sketch sketch) {
    boolean latest = still.stepped() && at == still.position();
    Moment moment = still.trace().moments().get(at - 1);
    Event event = moment.event();
    double y = strip.bottom() - 4;
    double weight = latest ? 3.5 : 1.8;
    if (event instanceof Event.OfCall step) {
      call(step, at, y, weight, sketch);
      return;
    }
    List<Destinations.Transfer> transfers =
        lifelines.transfers(at).stream()
            .filter(
                it ->
                    lifelines.x(it.from()).isPresent()
                        && lifelines.x(it.to()).isPresent()
                        && !lifelines.x(it.from()).equals(lifelines.x(it.to())))
            .toList();
    if (transfers.isEmpty()) {
      String words = tour.numberAt(at) + " · " + note(event);
      double width = Math.min(area.width(), sketch.pillWidth(words, TextStyle.SMALL_CODE) + 1);
      double centre =
          lifelines.destinations(at).stream()
              .findFirst()
              .flatMap(lifelines::x)
              .orElse(area.centre().x());
      Rect room =
          strip
              .takeBottom(LEAST_PITCH)
              .inset(0, 4)
              .moved(0, 2)
              .from(Math.max(area.x(), Math.min(area.right() - width, centre - width / 2)))
              .takeLeft(width);
      boolean kills =
          event instanceof Event.Exhibited shown && shown.exhibit() instanceof Incident.Killed;
      sketch.chip(
          "note",
          words,
          TextStyle.SMALL_CODE,
          kills ? Hue.RED : latest ? Hue.AMBER : Hue.GREY,
          room,
          Align.CENTRE);
      return;
    }
    for (int i = 0; i < transfers.size(); i++) {
      sketch.arrow(
          "arrow" + i,
          Pen.solid(Ink.PURPLE, weight),
          point(transfers.get(i).from(), y),
          point(transfers.get(i).to(), y));
    }
    String words =
        tour.numberAt(at)
            + "  "
            + (event instanceof Event.Flushed flushed
                ? drawn(flushed.write().sql().shown(Phrases::brief), moment)
                : note(event));
    Point tail = point(transfers.get(0).from(), y);
    label(
        new Excerpt(words, words),
        "",
        Ink.PURPLE,
        at,
        tail,
        point(transfers.get(0).to(), y),
        sketch);
  }

  private void call(Event.OfCall step, int at, double y, double weight, Sketch sketch) {
    Moment moment = still.trace().moments().get(at - 1);
    Point tail =
        new Point(
            lifelines.caller(at).flatMap(lifelines::x).orElse(lifelines.x(step.actor(), at)), y);
    Ink ink =
        step instanceof Event.Failed ? Ink.RED : still.cast().role(step.actor(), at).hue().strong();
    boolean made = step instanceof Event.Operated;
    boolean arrives =
        made || (step instanceof Event.Failed failed && failed.fault() == Fault.TIMEOUT);
    Point head =
        lifelines
            .sent(at)
            .map(sent -> new Point(lifelines.x(sent, at), y))
            .filter(it -> !it.equals(tail))
            .orElse(tail.plus(tail.x() < area.centre().x() ? STUB : -STUB, 0));
    List<String> stores =
        lifelines.destinations(at).stream().filter(name -> lifelines.x(name).isPresent()).toList();
    if (stores.isEmpty()) {
      sketch.arrow("arrow", new Pen(ink, weight, !made), tail, head);
    }
    for (String store : stores) {
      head = point(store, y);
      boolean down = Destinations.isDown(moment, store);
      sketch
          .part(store)
          .arrow(
              "arrow",
              new Pen(down ? Ink.RED : ink, weight, down || !made),
              tail,
              arrives || down ? head : tail.towards(head, 0.7));
    }
    String lead =
        tour.numberAt(at)
            + "  "
            + (lifelines.isShared(step.actor(), at) ? Shown.name(step.actor().name()) + ": " : "");
    Excerpt words =
        new Excerpt(
            lead + drawn(Phrases.message(step, Phrases::brief), moment),
            lead + Phrases.message(step, UnaryOperator.identity()));
    String outcome = Outcome.of(step, moment);
    label(words, outcome.isEmpty() ? "" : " → " + outcome, ink, at, tail, head, sketch);
  }

  /** The user system writes a whole row. An empty city is left out, unless it wipes one. */
  private static String drawn(String message, Moment moment) {
    boolean own = moment.event() instanceof Event.OfCall step && step.actor().own();
    boolean wipes =
        Stream.concat(
                moment.changes(Change.InTable.class).stream(),
                moment.changes(Change.Uncommitted.class).stream().map(Change.Uncommitted::change))
            .flatMap(write -> write.before().stream())
            .anyMatch(row -> !row.cell(SqlTable.USERS.columns().indexOf("city")).isEmpty());
    return own || wipes
        ? message
        : message.replaceFirst("^(UPDATE users .*), city = ''( WHERE id = -?[0-9]+)$", "$1$2");
  }

  private Point point(String store, double y) {
    return new Point(lifelines.x(store).orElseThrow(), y);
  }

  /** Words start at the arrow's tail. They may run past its head, over any lifeline on the way. */
  private void label(
      Excerpt message, String outcome, Ink ink, int at, Point tail, Point head, Sketch sketch) {
    TextMeasure measure = sketch.measure();
    boolean rightwards = head.x() > tail.x();
    boolean stale = still.cast().staleAt(at);
    Optional<Flag> turn =
        Optional.of(stale ? Flag.STALE : Flag.MENDED)
            .filter(flag -> stale ? still.cast().turnedStaleAt(at) : still.cast().staleAt(at - 1));
    Rect line = new Rect(area.x(), tail.y() - 26, area.width(), 22);
    double flag =
        turn.map(it -> sketch.pillWidth(it.words(), TextStyle.SMALL_BOLD) + 16).orElse(0.0);
    Rect room = rightwards ? line.dropRight(flag) : line.dropLeft(flag);
    TextStyle style =
        measure.width(message.shown() + outcome, TextStyle.CODE) <= room.width() * LARGE_SHARE
            ? TextStyle.CODE
            : TextStyle.SMALL_CODE;
    String answer = measure.fit(outcome, style, room.width() * 0.45);
    String shown =
        measure.fit(message.shown(), style, room.width() - 12 - measure.width(answer, style))
            + answer;
    double width = Math.min(room.width(), measure.width(shown, style) + 8);
    double x =
        Math.max(
            room.x(),
            Math.min(room.right() - width, rightwards ? tail.x() + 10 : tail.x() - 10 - width));
    Rect words = new Rect(x, line.y(), width, line.height());
    sketch.box("ground", words, Ink.PAPER);
    sketch.text(
        "words", new Excerpt(shown, message.whole() + outcome), style, ink, words, Align.CENTRE);
    if (turn.isPresent()) {
      double store =
          lifelines.x(Topology.FIRST_CACHE).filter(it -> !lifelines.several()).orElse(head.x());
      Rect free =
          rightwards
              ? line.from(Math.min(room.right(), Math.max(words.right(), store)) + 12)
              : line.upTo(Math.max(room.x(), Math.min(words.x(), store)) - 12);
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
      return shown.line().orElse("")
          + (shown.exhibit() instanceof Incident.Delivered it && it.writes().size() == 1
              ? ": " + MachineCards.words(it.writes().get(0))
              : "");
    }
    return event instanceof Event.Answered answered
        ? Shown.name(answered.actor().name())
            + ": "
            + answered.actor().title()
            + " → "
            + Shown.reply(answered.reply())
        : tr("the cache restarts");
  }
}
