package cachescope.diagram.load;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.diagram.chart.Scales;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.live.load.Recording;
import cachescope.live.load.Sample;
import java.util.OptionalDouble;
import java.util.function.Function;

/** One measurement: its name and present value at the left, and its last minute beside them. */
enum Strip {
  REQUESTS(msg("Requests a second"), 1) {
    @Override
    void draw(Recording run, Rect card, Plot plot, Sketch sketch) {
      double top =
          Scales.ceiling(
              run.samples().stream().mapToDouble(Sample::requestsPerSecond).max().orElse(0));
      levels(plot, Readings.count(top / 2), Readings.count(top), sketch);
      plot.line(
          run.samples(),
          it -> OptionalDouble.of(it.requestsPerSecond() / top),
          Pen.solid(Ink.BLUE, 3),
          sketch);
      figure(now(run, it -> Readings.count(it.requestsPerSecond())), Ink.BLUE, card, sketch);
      note(tr("reads and writes answered"), card, sketch);
    }
  },
  HITS(msg("Hit ratio"), 1) {
    @Override
    void draw(Recording run, Rect card, Plot plot, Sketch sketch) {
      levels(plot, "50%", "100%", sketch);
      plot.line(run.samples(), Sample::hitRatio, Pen.solid(Ink.GREEN, 3), sketch);
      figure(now(run, it -> Readings.finePercent(it.hitRatio())), Ink.GREEN, card, sketch);
      note(tr("of reads ran no SQL"), card, sketch);
    }
  },
  DATABASE(msg("Database load"), 1.35) {
    @Override
    void draw(Recording run, Rect card, Plot plot, Sketch sketch) {
      levels(plot, "50%", "100%", sketch);
      plot.bars(run.samples(), Sample::busy, it -> it.saturated() ? Ink.RED : Ink.TEAL, sketch);
      boolean saturated = run.latest().filter(Sample::saturated).isPresent();
      Rect rest =
          figure(
              now(run, it -> Readings.percent(it.busy())),
              saturated ? Ink.RED : Ink.TEAL,
              card,
              sketch);
      if (saturated) {
        sketch.pill("alarm", tr("! saturated"), TextStyle.SMALL_BOLD, Hue.RED, rest, Align.RIGHT);
      }
      note(tr("of {0} connections in use", run.rig().connections()), card, sketch);
      String queue =
          now(
              run,
              it ->
                  tr(
                      "{0} SQL/s, {1} waiting",
                      Readings.count(it.statementsPerSecond()), Readings.count(it.waiting())));
      note(queue, card.moved(0, LINE), sketch.part("queue"));
    }
  },
  LATENCY(msg("Latency"), 1.2) {

    @Override
    void draw(Recording run, Rect card, Plot plot, Sketch sketch) {
      double top =
          Scales.ceiling(
              run.samples().stream().mapToDouble(it -> it.p99Millis().orElse(0)).max().orElse(0));
      levels(
          plot,
          Readings.duration(OptionalDouble.of(top / 2)),
          Readings.duration(OptionalDouble.of(top)),
          sketch);
      Pen median = Pen.dashed(Ink.TEXT, 2);
      Pen tail = Pen.solid(Ink.PURPLE, 3);
      plot.line(run.samples(), it -> share(it.p50Millis(), top), median, sketch.part("p50"));
      plot.line(run.samples(), it -> share(it.p99Millis(), top), tail, sketch.part("p99"));
      key("p99", now(run, it -> Readings.duration(it.p99Millis())), tail, card, sketch);
      key(
          "p50",
          now(run, it -> Readings.duration(it.p50Millis())),
          median,
          card.moved(0, 27),
          sketch);
      note(tr("from call to reply"), card.moved(0, 17), sketch);
    }
  },
  STALE(msg("Stale reads a second"), 1) {
    @Override
    void draw(Recording run, Rect card, Plot plot, Sketch sketch) {
      if (!run.latest().map(Sample::judged).orElse(true)) {
        figure("–", Ink.MUTED, card, sketch);
        sketch.text(
            "unjudged",
            tr("Not measured: the read does not return a text that the write was given."),
            TextStyle.BODY,
            Ink.MUTED,
            plot.area(),
            Align.CENTRE);
        return;
      }
      double top =
          Scales.ceiling(
              run.samples().stream().mapToDouble(Sample::stalePerSecond).max().orElse(0));
      levels(plot, Readings.count(top / 2), Readings.count(top), sketch);
      plot.bars(run.samples(), it -> it.stalePerSecond() / top, it -> Ink.AMBER, sketch);
      figure(
          now(run, it -> Readings.count(Math.ceil(it.stalePerSecond()))), Ink.AMBER, card, sketch);
      note(tr("{0} so far in this mode", Readings.count((double) run.staleReads())), card, sketch);
    }
  };

  private static final TextStyle FIGURE = new TextStyle(Face.BOLD, 32);
  private static final TextStyle PAIRED_FIGURE = new TextStyle(Face.BOLD, 22);
  private static final double TITLE = 24;
  private static final double VALUE = 38;
  private static final double LINE = 21;

  private final String title;
  private final double weight;

  Strip(String title, double weight) {
    this.title = title;
    this.weight = weight;
  }

  /** Its height, against the other strips'. */
  double weight() {
    return weight;
  }

  void drawTitle(Rect card, Sketch sketch) {
    sketch.text("title", tr(title), TextStyle.HEADING, Ink.TEXT, card.takeTop(TITLE), Align.LEFT);
  }

  abstract void draw(Recording run, Rect card, Plot plot, Sketch sketch);

  private static String now(Recording run, Function<Sample, String> words) {
    return run.latest().map(words).orElse("–");
  }

  private static void levels(Plot plot, String half, String top, Sketch sketch) {
    plot.level(0, "0", sketch);
    plot.level(0.5, half, sketch);
    plot.level(1, top, sketch);
  }

  /** Returns the room that is left beside it. */
  private static Rect figure(String text, Ink ink, Rect card, Sketch sketch) {
    Rect room = card.dropTop(TITLE).takeTop(VALUE);
    return room.from(sketch.text("figure", text, FIGURE, ink, room, Align.LEFT).right() + 8);
  }

  private static void note(String text, Rect card, Sketch sketch) {
    sketch.text(
        "note",
        text,
        TextStyle.SMALL,
        Ink.MUTED,
        card.dropTop(TITLE + VALUE).takeTop(LINE),
        Align.LEFT);
  }

  private static OptionalDouble share(OptionalDouble value, double top) {
    return value.stream().map(it -> it / top).findAny();
  }

  /** A line's pen, name and present value. */
  private static void key(String name, String value, Pen pen, Rect card, Sketch sketch) {
    Sketch own = sketch.part(name);
    Rect row = card.dropTop(TITLE).takeTop(27);
    Point middle = new Point(row.x(), row.centre().y());
    own.line("key", pen, middle, middle.plus(18, 0));
    own.text("name", name, TextStyle.BODY, pen.ink(), row.dropLeft(26), Align.LEFT);
    own.text("figure", value, PAIRED_FIGURE, pen.ink(), row.dropLeft(70), Align.LEFT);
  }
}
