package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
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
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Wait;
import cachescope.system.python.Datum;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One request as a picture shows it: how it stands, its code, and what it holds. */
final class RequestCard {
  static final int NO_LINE = -1;

  private static final double NARROWEST_VARIABLE = 170;
  private static final double CHIP_GAP = 5;

  private final Still still;
  private final Card card;
  private final Optional<Event.OfCall> step;

  RequestCard(Still still, Card card) {
    this.still = still;
    this.card = card;
    step =
        still.event(Event.OfCall.class).filter(it -> it.actor().name().equals(card.actor().name()));
  }

  /** The strategy that a request runs and the server that runs it, as far as it has them. */
  static String setting(Actor actor) {
    return Stream.concat(
            actor.strategy().map(Shown::strategy).stream(),
            actor.server().map(server -> tr("on {0}", server)).stream())
        .collect(joining(" · "));
  }

  Actor actor() {
    return card.actor();
  }

  boolean running() {
    return card.running();
  }

  /** Whether it has variables to show. */
  boolean holds() {
    return !card.held().isEmpty();
  }

  Hue hue() {
    return still.hue(actor());
  }

  /** Whether this step is its own. */
  boolean isActive() {
    return still
        .event(Event.OfRequest.class)
        .filter(it -> it.actor().name().equals(actor().name()))
        .isPresent();
  }

  /** Whether it has a line that must stay in sight. */
  boolean matters() {
    return running() || isActive() || faulty() != NO_LINE;
  }

  /** That line. Of a request that has ended, it is the last that made a call. */
  int focus() {
    int last = card.sites().isEmpty() ? NO_LINE : lineOf(card.sites().get(card.sites().size() - 1));
    return IntStream.of(faulty(), current(), next(), last)
        .filter(line -> line != NO_LINE)
        .findFirst()
        .orElse(0);
  }

  /** The first line of the call that it has just tried. */
  int current() {
    return step.map(it -> lineOf(it.call().site())).orElse(NO_LINE);
  }

  int next() {
    return card.next().map(call -> lineOf(call.site())).orElse(NO_LINE);
  }

  /** The line at which its own code failed. */
  int faulty() {
    return card.reply().flatMap(Reply::fault).map(CodeFault::site).orElse(NO_LINE);
  }

  boolean isCurrent(int line) {
    return step.filter(it -> it.call().site() == actor().code().get(line).site()).isPresent();
  }

  boolean hasFailedAt(int line) {
    return line == faulty() || (isCurrent(line) && step.orElseThrow() instanceof Event.Failed);
  }

  boolean hasRun(int line) {
    return card.sites().contains(actor().code().get(line).site());
  }

  /** Returns the strip from which its messages leave. {@code number} is the key that steps it. */
  Rect draw(Rect box, CardSizes.Size size, OptionalInt number, Sketch sketch) {
    sketch.box("frame", box, Ink.PAPER, Pen.solid(hue().strong(), isActive() ? 2.5 : 1.5));
    header(box.takeTop(CardSizes.HEADER).inset(14, 6), size, number, sketch);
    Rect body = box.dropTop(CardSizes.HEADER - 2).takeTop(size.shown() * size.pitch());
    Optional<Rect> strip = new CardCode(this, size).draw(body, sketch.part(actor().title()));
    if (size.footer()) {
      footer(box.takeBottom(CardSizes.FOOTER + 1).takeTop(23).inset(12, 0), sketch);
    }
    return strip.orElse(box);
  }

  /** Draws the key that runs a card's command at the right of some room, and returns the rest. */
  static Rect key(OptionalInt number, Rect room, Sketch sketch) {
    if (number.isEmpty()) {
      return room;
    }
    Rect key = room.takeRight(28);
    sketch.box("key", key, Ink.PANEL, Pen.BORDER);
    sketch.text(
        "digit",
        String.valueOf(number.getAsInt()),
        TextStyle.SMALL_BOLD,
        Ink.TEXT,
        key,
        Align.CENTRE);
    return room.upTo(key.x() - 6);
  }

  private void header(Rect header, CardSizes.Size size, OptionalInt number, Sketch sketch) {
    Rect room = header;
    boolean atRest = !running() || waits();
    if (atRest || size.shown() == 0) {
      String status = atRest ? status() : tr("next: {0}", status());
      // Ids need the wide spaces of code, or "1 2" reads as twelve.
      boolean list =
          card.reply().filter(reply -> reply.text().matches("\\d+ \\d[\\d ]*")).isPresent();
      Rect chip =
          sketch
              .late()
              .part(status)
              .chip(
                  "status",
                  status,
                  list ? TextStyle.SMALL_CODE : TextStyle.SMALL_BOLD,
                  statusHue(),
                  header.takeRight(header.width() * 0.42),
                  Align.RIGHT);
      room = header.upTo(chip.x() - 6);
    }
    room = key(number, room, sketch);
    Rect name =
        sketch.text(
            "name",
            Shown.name(actor().name()),
            TextStyle.HEADING,
            hue().strong(),
            room.takeLeft(room.width() / 2),
            Align.LEFT);
    Rect rest = room.from(name.right() + 10);
    String title = actor().title();
    // The status line names the strategy too, so it gives way to the title. A server does not.
    boolean crowded =
        actor().server().isEmpty()
            && sketch.measure().width(setting(actor()), TextStyle.SMALL)
                > Math.min(
                    rest.width() / 2,
                    rest.width() - 10 - sketch.measure().width(title, TextStyle.SMALL_CODE));
    String setting = size.footer() || crowded ? "" : setting(actor());
    boolean large =
        setting.isEmpty() && sketch.measure().width(title, TextStyle.CODE) <= rest.width();
    Rect taken =
        sketch.text(
            "setting",
            setting,
            TextStyle.SMALL,
            Ink.MUTED,
            rest.takeRight(rest.width() / 2),
            Align.RIGHT);
    sketch.text(
        "title",
        title,
        large ? TextStyle.CODE : TextStyle.SMALL_CODE,
        hue().strong(),
        setting.isEmpty() ? rest : rest.upTo(taken.x() - 10),
        Align.LEFT);
  }

  /**
   * When not all variables fit, the latest stay. Each takes the width that it needs, or its share.
   */
  private void footer(Rect strip, Sketch sketch) {
    Rect setting =
        sketch.text(
            "setting",
            setting(actor()),
            TextStyle.SMALL,
            Ink.MUTED,
            card.held().isEmpty() ? strip : strip.takeRight(strip.width() * 0.6),
            Align.RIGHT);
    Rect room = strip.upTo(setting.x() - 6);
    List<String> all =
        card.held().stream().map(held -> held.name() + " = " + held.value()).toList();
    List<String> shown = all;
    while (shown.size() > 1
        && width(shown, NARROWEST_VARIABLE, sketch)
            > room.width() - (shown.size() < all.size() ? 36 : 0)) {
      shown = shown.subList(1, shown.size());
    }
    int hidden = all.size() - shown.size();
    if (hidden > 0) {
      Excerpt more = new Excerpt("+" + hidden, String.join(", ", all.subList(0, hidden)));
      sketch.late().text("more", more, TextStyle.SMALL, Ink.MUTED, room.takeLeft(32), Align.LEFT);
      room = room.dropLeft(36);
    }
    double cap = room.width();
    while (cap > NARROWEST_VARIABLE && width(shown, cap, sketch) > room.width()) {
      cap -= 4;
    }
    for (int i = 0; i < shown.size(); i++) {
      Rect chip =
          sketch
              .late()
              .part(card.held().get(hidden + i).name())
              .chip(
                  "held",
                  shown.get(i),
                  TextStyle.SMALL_CODE,
                  hue(),
                  room.takeLeft(Math.min(cap, room.width())),
                  Align.LEFT);
      room = room.from(chip.right() + CHIP_GAP);
    }
  }

  private static double width(List<String> chips, double cap, Sketch sketch) {
    return chips.stream()
            .mapToDouble(
                chip -> Math.min(cap, sketch.pillWidth(chip, TextStyle.SMALL_CODE)) + CHIP_GAP)
            .sum()
        - CHIP_GAP;
  }

  /** A click steps it, which aborts a request whose deadlock has been shown. */
  Hotspot hotspot(Rect box, OptionalInt number) {
    String name = actor().name();
    Stream<String> verbs =
        Stream.concat(
            Stream.of("step", "finish", "fail", "timeout", "crash"),
            isDeadlocked() ? Stream.of("abort") : Stream.empty());
    return new Hotspot(
        box,
        Optional.of(Words.line("step", name)),
        number,
        verbs.map(verb -> Words.line(verb, name)).toList());
  }

  String status() {
    Reply reply = card.reply().orElse(null);
    if (reply == null) {
      return isDeadlocked()
          ? tr("! deadlock")
          : waits() ? tr("waits") : Phrases.verb(card.next().orElseThrow().operation());
    }
    return actor().own() && reply.value().equals(Datum.NONE)
        ? tr("✓ ended")
        : (isError(reply) ? "✗ " : "→ ") + Phrases.brief(Shown.reply(reply));
  }

  Hue statusHue() {
    return card.reply()
        .map(reply -> isError(reply) || reply.equals(Reply.DENIED) ? Hue.RED : Hue.GREY)
        .orElse(isDeadlocked() ? Hue.RED : waits() ? Hue.PURPLE : Hue.GREY);
  }

  private static boolean isError(Reply reply) {
    return reply.equals(Reply.ERROR) || reply.fault().isPresent();
  }

  private boolean waits() {
    return shownWait(card).isPresent();
  }

  private boolean isDeadlocked() {
    return waits()
        && !Wait.deadlock(
                actor().name(),
                name ->
                    still.state().cards().stream()
                        .filter(other -> other.actor().name().equals(name))
                        .findFirst()
                        .flatMap(this::shownWait))
            .isEmpty();
  }

  /** A request that has yet to try its next call is not waiting, though it would have to. */
  private Optional<Wait> shownWait(Card other) {
    return other
        .waitingFor()
        .filter(wait -> still.cast().wasBlocked(other.actor(), still.position()));
  }

  private int lineOf(int site) {
    List<CodeLine> code = actor().code();
    return IntStream.range(0, code.size())
        .filter(line -> site != CodeLine.NO_CALL && code.get(line).site() == site)
        .findFirst()
        .orElse(NO_LINE);
  }
}
