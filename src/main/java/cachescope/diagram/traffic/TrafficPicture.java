package cachescope.diagram.traffic;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.diagram.chart.Scales;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.lesson.command.Durations;
import cachescope.sim.sizing.Figures;
import cachescope.sim.trace.Repeated;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Tally;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Cache hits above database queries, on one scale and against simulated time. */
public final class TrafficPicture implements Picture {
  private static final double GUTTER = 76;
  private static final double NAMES = 36;
  private static final double AXIS = 50;
  private static final double HEADING = 44;
  private static final double LINE = 22;
  private static final long MOST_TICKS = 12;

  /** A unit of the time axis, and how many of it may lie between two ticks. */
  private record Unit(String name, long millis, List<Integer> steps) {}

  private static final List<Unit> UNITS =
      List.of(
          new Unit(
              msg("Simulated time, in milliseconds"),
              1,
              List.of(1, 2, 5, 10, 20, 50, 100, 200, 500)),
          new Unit(msg("Simulated time, in seconds"), 1000, List.of(1, 2, 5, 10, 20, 30, 60)),
          new Unit(msg("Simulated time, in minutes"), 60_000, List.of(1, 2, 5, 10, 20, 30)),
          new Unit(msg("Simulated time, in hours"), 3_600_000, List.of(1, 2, 6, 12)),
          new Unit(
              msg("Simulated time, in days"),
              86_400_000,
              List.of(1, 2, 5, 10, 50, 100, 1000, 10_000, 100_000, 1_000_000)));

  private record Chart(Buckets buckets, Rect plot) {
    double x(double place) {
      return plot.x() + place / buckets.tallies().size() * plot.width();
    }

    /** The columns of the plot that a run covers. */
    Rect span(Repeated run) {
      return plot.from(x(buckets.place(run.from())))
          .upTo(x(buckets.place(run.from().plus(run.length()))));
    }
  }

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Buckets buckets = Buckets.of(shot.main().trace(), shot.main().position());
    Rect body = area.dropBottom(CaptionBar.HEIGHT + 8);
    Rect charts = body.dropTop(NAMES).dropBottom(AXIS);
    Chart whole = new Chart(buckets, charts.dropLeft(GUTTER).dropRight(36));
    String each = Durations.spoken(Duration.ofMillis(buckets.millis()));
    strip(
        whole,
        tr("Cache hits in each {0}", each),
        Tally::hits,
        Ink.GREEN,
        charts.row(0, 2, 8),
        sketch.part("hits"));
    strip(
        whole,
        tr("Database queries in each {0}", each),
        Tally::dbReads,
        Ink.RED,
        charts.row(1, 2, 8),
        sketch.part("queries"));
    for (int i = 0; i < buckets.runs().size(); i++) {
      Repeated run = buckets.runs().get(i);
      Rect room = whole.span(run).takeTop(NAMES - 6).moved(0, -NAMES).inset(2, 0);
      if (room.width() >= 70) {
        Sketch own = sketch.part("run" + i);
        own.box("ground", room, Ink.BLUE_SOFT);
        own.text("title", run.title(), TextStyle.CODE, Ink.BLUE, room.inset(8, 0), Align.CENTRE);
      }
    }
    axis(whole, sketch.part("axis"));
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
  }

  private static void strip(
      Chart whole, String title, ToIntFunction<Tally> count, Ink ink, Rect area, Sketch sketch) {
    Buckets buckets = whole.buckets();
    sketch.box("ground", area, Ink.PANEL);
    sketch.text(
        "title", title, TextStyle.HEADING, ink, area.takeTop(HEADING - 6).inset(16, 0), Align.LEFT);
    Rect plot =
        area.dropTop(HEADING + LINE - 4)
            .dropBottom(14)
            .from(whole.plot().x())
            .upTo(whole.plot().right());
    Chart chart = new Chart(buckets, plot);
    double top = Scales.ceiling(buckets.most());
    for (int level = 0; level <= 2; level++) {
      double y = plot.bottom() - plot.height() * level / 2;
      sketch.line(
          "level" + level,
          Pen.solid(level == 0 ? Ink.GUIDE : Ink.BORDER, 1.5),
          new Point(plot.x(), y),
          new Point(plot.right(), y));
      sketch.text(
          "name" + level,
          Figures.whole(Math.round(top * level / 2)),
          TextStyle.SMALL,
          Ink.MUTED,
          new Rect(area.x(), y - 10, GUTTER - 8, 20),
          Align.RIGHT);
    }
    double wide = plot.width() / buckets.tallies().size();
    for (int i = 0; i < buckets.tallies().size(); i++) {
      int value = count.applyAsInt(buckets.tallies().get(i));
      if (value > 0) {
        double tall = Math.max(3, value / top * plot.height());
        Rect bar = new Rect(chart.x(i), plot.bottom() - tall, wide - Math.min(4, wide / 5), tall);
        sketch.add("bar" + i, new Shape.Box(bar, 0, ink, Optional.empty()));
      }
    }
    for (int i = 0; i < buckets.runs().size(); i++) {
      peak(chart, buckets.runs().get(i), count, ink, sketch.part("run" + i));
    }
  }

  /** Closes off a run, and gives the highest of the bars that begin in it. */
  private static void peak(
      Chart chart, Repeated run, ToIntFunction<Tally> count, Ink ink, Sketch sketch) {
    Buckets buckets = chart.buckets();
    Rect span = chart.span(run);
    int peak =
        buckets
            .tallies()
            .subList(
                (int) Math.ceil(buckets.place(run.from())),
                (int) Math.ceil(buckets.place(run.from().plus(run.length()))))
            .stream()
            .mapToInt(count)
            .max()
            .orElse(0);
    String words = tr("peak {0}", Figures.whole(peak));
    if (sketch.measure().width(words, TextStyle.HEADING) + 12 <= span.width()) {
      sketch.line(
          "end",
          Pen.GUIDE,
          new Point(span.right(), span.y() - LINE),
          new Point(span.right(), span.bottom()));
      sketch.text(
          "peak",
          words,
          TextStyle.HEADING,
          ink,
          span.takeTop(LINE).moved(0, -LINE - 2),
          Align.CENTRE);
    }
  }

  private static void axis(Chart chart, Sketch sketch) {
    Buckets buckets = chart.buckets();
    long span = buckets.millis() * buckets.tallies().size();
    Predicate<Unit> suffices =
        it -> it.steps().stream().anyMatch(step -> span <= MOST_TICKS * step * it.millis());
    Unit unit = UNITS.stream().filter(suffices).findFirst().orElseThrow();
    long step =
        unit.millis()
            * unit.steps().stream()
                .filter(it -> span <= MOST_TICKS * it * unit.millis())
                .findFirst()
                .orElseThrow();
    long first = Duration.between(State.START, buckets.start()).toMillis();
    double taken = Double.NEGATIVE_INFINITY;
    for (long tick = (first + step - 1) / step * step; tick <= first + span; tick += step) {
      Point foot =
          new Point(chart.x(buckets.place(State.START.plusMillis(tick))), chart.plot().bottom());
      String time = Figures.whole(tick / unit.millis());
      Rect room =
          Rect.around(foot.plus(0, 15), sketch.measure().width(time, TextStyle.SMALL) + 8, 20);
      sketch.line("tick" + tick, Pen.solid(Ink.GUIDE, 1.5), foot.plus(0, -14), foot.plus(0, 3));
      if (room.x() >= taken && room.right() <= chart.plot().right() + 36) {
        sketch.text("time" + tick, time, TextStyle.SMALL, Ink.MUTED, room, Align.CENTRE);
        taken = room.right();
      }
    }
    sketch.text(
        "title",
        tr(unit.name()),
        TextStyle.SMALL_BOLD,
        Ink.TEXT,
        chart.plot().takeBottom(LINE).moved(0, AXIS),
        Align.CENTRE);
  }
}
