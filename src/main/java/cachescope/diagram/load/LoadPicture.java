package cachescope.diagram.load;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.CaptionBar;
import cachescope.live.load.Knob;
import cachescope.live.load.Recording;
import cachescope.live.load.Sample;
import java.util.Locale;
import java.util.stream.Stream;

/** Five charts over one time axis, so that a change can be followed down through all of them. */
public record LoadPicture(Recording run) {
  private static final double CARD = 250;
  private static final double GAP = 6;
  private static final double AXIS = 24;
  private static final double CAPTION = 50;
  private static final double FOOTNOTE = 21;
  private static final int TICK_SECONDS = 10;

  /** For the window. */
  public Drawing draw(double width, double height, TextMeasure measure) {
    Sketch sketch = new Sketch(measure);
    Rect page = new Rect(0, 0, width, height).inset(22, 10);
    Rect heading = page.takeTop(34);
    Rect title =
        sketch.text(
            "mode", run.rig().title(run.knobs()), TextStyle.TITLE, Ink.TEXT, heading, Align.LEFT);
    sketch.text(
        "knobs",
        Knob.summary(run.knobs()),
        TextStyle.CAPTION,
        Ink.MUTED,
        heading.from(title.right() + 20).moved(0, 1.5),
        Align.LEFT);
    charts(page.dropTop(36), sketch);
    return sketch.finish(width, height, description());
  }

  /** For export. */
  public Drawing slide(TextMeasure measure) {
    return new Slide(run.rig().title(run.knobs()), Knob.summary(run.knobs()), tr("Live load"))
        .draw(measure, description(), this::charts);
  }

  private String description() {
    return LoadStory.caption(run).text();
  }

  private void charts(Rect area, Sketch sketch) {
    Rect footnotes = area.takeBottom(2 * FOOTNOTE);
    Rect caption = area.dropBottom(footnotes.height() + GAP).takeBottom(CAPTION);
    Rect strips =
        area.dropTop(ChangeMarks.HEIGHT).dropBottom(area.bottom() - caption.y() + AXIS + GAP);
    double start = Math.max(0, run.latest().map(Sample::to).orElse(0.0) - Recording.SECONDS);
    Plot all = new Plot(strips.dropLeft(CARD + Plot.GUTTER).dropRight(18), start);
    double unit =
        (strips.height() + GAP) / Stream.of(Strip.values()).mapToDouble(Strip::weight).sum();
    double top = strips.y();
    for (Strip strip : Strip.values()) {
      Rect row = new Rect(strips.x(), top, strips.width(), unit * strip.weight() - GAP);
      Sketch own = sketch.part(strip.name());
      own.box("ground", row, Ink.PANEL);
      Rect card =
          row.takeLeft(CARD)
              .dropLeft(16)
              .dropTop(Math.max(2, (row.height() - 84 * Math.min(1.25, strip.weight())) / 2));
      strip.drawTitle(card, own);
      strip.draw(
          run,
          card,
          new Plot(
              new Rect(all.area().x(), row.y() + 13, all.area().width(), row.height() - 25), start),
          own);
      top += row.height() + GAP;
    }
    axis(all, sketch.part("axis"));
    ChangeMarks.draw(run.changes(), area.takeTop(ChangeMarks.HEIGHT), all, sketch.part("changes"));
    CaptionBar.draw(LoadStory.caption(run), caption, sketch);
    sketch.text(
        "method",
        run.rig().method(),
        TextStyle.SMALL,
        Ink.MUTED,
        footnotes.takeTop(FOOTNOTE),
        Align.LEFT);
    sketch.text(
        "terms",
        tr(
            "The delay is added to each statement, at random around its mean. A stale read began"
                + " after a write was acknowledged, and returned an older row."),
        TextStyle.SMALL,
        Ink.MUTED,
        footnotes.takeBottom(FOOTNOTE),
        Align.LEFT);
  }

  private static void axis(Plot plot, Sketch sketch) {
    int first = (int) Math.ceil(plot.start() / TICK_SECONDS) * TICK_SECONDS;
    for (int second = first; second <= plot.start() + Recording.SECONDS; second += TICK_SECONDS) {
      Point foot = new Point(plot.x(second), plot.area().bottom());
      String time = String.format(Locale.ROOT, "%d:%02d", second / 60, second % 60);
      sketch.line("tick" + second, Pen.solid(Ink.GUIDE, 1.5), foot, foot.plus(0, 5));
      sketch.text(
          "time" + second,
          time,
          TextStyle.SMALL,
          Ink.MUTED,
          Rect.around(foot.plus(0, 16), 76, 20),
          Align.CENTRE);
    }
  }
}
