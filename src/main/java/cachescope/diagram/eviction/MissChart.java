package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.Slide;
import cachescope.diagram.chart.LineChart;
import cachescope.diagram.chart.LineChart.Marker;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.diagram.scene.CaptionBar;
import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.Score;
import java.util.ArrayList;
import java.util.List;

/** Miss ratios against capacity, as a chart with its table beside it. */
public final class MissChart {
  private static final double NAMES = 160;
  private static final double LEAST_COLUMN = 76;
  private static final List<Ink> INKS =
      List.of(
          Ink.AMBER,
          Ink.BLUE,
          Ink.GREEN,
          Ink.PURPLE,
          Ink.TEAL,
          Ink.AMBER,
          Ink.RED,
          Ink.MUTED,
          Ink.PURPLE,
          Ink.TEXT,
          Ink.TEAL);

  private static final List<Marker> MARKERS = List.of(Marker.values());

  private final Curves curves;
  private final List<Contender> contenders;
  private final List<Integer> capacities;

  public MissChart(Curves curves) {
    this.curves = curves;
    contenders = curves.contenders();
    capacities = curves.capacities();
  }

  /** A picture that stands alone. */
  public Drawing slide(TextMeasure measure) {
    Caption caption = EvictionPhrases.curves(curves);
    return new Slide(tr("Misses against capacity"), "", "")
        .draw(
            measure,
            caption.text(),
            (area, sketch) -> {
              CaptionBar.draw(caption, area.takeBottom(CaptionBar.HEIGHT), sketch);
              draw(area.dropBottom(CaptionBar.HEIGHT + Board.GAP), sketch);
            });
  }

  public void draw(Rect area, Sketch sketch) {
    Sketch own = sketch.part("curves");
    Rect top = area.takeTop(30);
    String size =
        trn(curves.requests(), "{0} request", "{0} requests")
            + " · "
            + trn(curves.distinctKeys(), "{0} distinct key", "{0} distinct keys");
    Rect taken = own.text("size", size, TextStyle.SMALL, Ink.MUTED, top, Align.RIGHT);
    own.chip(
        "source",
        curves.source(),
        TextStyle.SMALL_BOLD,
        Hue.BLUE,
        top.upTo(taken.x() - 20),
        Align.LEFT);
    Rect room = VariantsLine.draw(contenders, area.dropTop(42), own);
    int largest = capacities.get(capacities.size() - 1);
    double column =
        Math.max(
            LEAST_COLUMN,
            16
                + own.measure()
                    .width(
                        EvictionPhrases.number(Math.max(largest, curves.requests())),
                        TextStyle.SMALL_BOLD));
    int columns = Math.min(capacities.size(), (int) ((room.width() * 0.52 - NAMES) / column));
    Rect table = room.takeRight(Math.max(380, NAMES + columns * column));
    Rect chart = room.upTo(table.x() - 24);
    own.region(chart);
    own.region(table);
    if (capacities.size() == 1) {
      bars(chart, own.part("bars"));
    } else {
      new LineChart(
              tr("Capacity in slots"),
              tr("Miss ratio: lower is better"),
              contenders.stream().map(this::series).toList())
          .draw(chart, own.part("chart"));
    }
    table(columns, table, own.part("table"));
  }

  private LineChart.Series series(Contender contender) {
    boolean real = contender instanceof Contender.Online;
    return new LineChart.Series(
        name(contender),
        new Pen(ink(contender), 2.5, !real),
        marker(contender),
        capacities.stream()
            .map(size -> new Point(size, 100 * score(contender, size).missRatio()))
            .toList());
  }

  /** One capacity makes no curve. */
  private void bars(Rect area, Sketch sketch) {
    String title =
        tr("Miss ratio with {0}: lower is better", trn(capacities.get(0), "{0} slot", "{0} slots"));
    sketch.text("title", title, TextStyle.SMALL_BOLD, Ink.TEXT, area.takeTop(26), Align.LEFT);
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      Sketch own = sketch.part(contender.word());
      Rect row = row(area, i);
      Rect track = row.dropLeft(NAMES).inset(0, row.height() * 0.2);
      own.text("name", name(contender), TextStyle.BODY, Ink.TEXT, row.takeLeft(NAMES), Align.LEFT);
      own.box("track", track, Ink.PANEL);
      own.box(
          "bar",
          track.takeLeft(track.width() * score(contender, capacities.get(0)).missRatio()),
          ink(contender));
    }
  }

  /** With too many capacities, it shows some that are evenly spread. */
  private void table(int columns, Rect area, Sketch sketch) {
    Rect header = area.takeTop(32);
    sketch.text(
        "corner",
        tr("Slots"),
        TextStyle.SMALL_BOLD,
        Ink.TEXT,
        header.inset(10, 0).takeLeft(NAMES - 10),
        Align.LEFT);
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      Sketch own = sketch.part(contender.word());
      Rect row = row(area, i);
      own.box("ground", row.inset(0, 1.5), Ink.PANEL);
      marker(contender)
          .draw("sign", new Point(row.x() + 16, row.centre().y()), ink(contender), own);
      own.text(
          "name",
          name(contender),
          TextStyle.SMALL_BOLD,
          Ink.TEXT,
          row.takeLeft(NAMES).dropLeft(30),
          Align.LEFT);
    }
    for (int column = 0; column < columns; column++) {
      int capacity = capacities.get(column * (capacities.size() - 1) / Math.max(1, columns - 1));
      Sketch own = sketch.part("at " + capacity);
      Rect cells = area.dropLeft(NAMES).column(column, columns, 0).dropRight(10);
      own.text(
          "size",
          EvictionPhrases.number(capacity),
          TextStyle.SMALL_BOLD,
          Ink.TEXT,
          cells.takeTop(32),
          Align.RIGHT);
      for (int i = 0; i < contenders.size(); i++) {
        cell(score(contenders.get(i), capacity), row(cells, i), own.part(contenders.get(i).word()));
      }
    }
    Rect note = row(area, contenders.size()).takeTop(22).moved(0, 6).inset(10, 0);
    for (String words : footnotes(columns)) {
      sketch.text(words, words, TextStyle.SMALL, Ink.MUTED, note, Align.LEFT);
      note = note.moved(0, 22);
    }
  }

  private List<String> footnotes(int columns) {
    List<String> notes = new ArrayList<>();
    notes.add(
        columns < capacities.size()
            ? tr("Miss ratio and count. {0} of {1} sizes shown.", columns, capacities.size())
            : tr("Miss ratio and count."));
    contenders.stream()
        .filter(Contender::varies)
        .forEach(contender -> notes.add(tr("* {0} varies from run to run.", contender.title())));
    return notes;
  }

  private static void cell(Score score, Rect area, Sketch sketch) {
    Rect line = Rect.around(area.centre(), area.width(), 20);
    sketch.text(
        "ratio",
        EvictionPhrases.percent(score),
        TextStyle.SMALL_BOLD,
        Ink.TEXT,
        line.moved(0, -10),
        Align.RIGHT);
    sketch.text(
        "misses",
        EvictionPhrases.number(score.misses()),
        TextStyle.SMALL,
        Ink.MUTED,
        line.moved(0, 10),
        Align.RIGHT);
  }

  private Rect row(Rect area, int index) {
    double pitch = Math.min(64, (area.height() - 32 - 52) / contenders.size());
    return area.dropTop(32 + index * pitch).takeTop(pitch);
  }

  private Score score(Contender contender, int capacity) {
    return curves.score(contender, capacity).orElseThrow();
  }

  private static String name(Contender contender) {
    return contender.title() + (contender.varies() ? "*" : "");
  }

  /** A policy looks the same in every chart. */
  private static Ink ink(Contender contender) {
    return INKS.get(Contender.all().indexOf(contender) % INKS.size());
  }

  private static Marker marker(Contender contender) {
    return MARKERS.get(Contender.all().indexOf(contender) % MARKERS.size());
  }
}
