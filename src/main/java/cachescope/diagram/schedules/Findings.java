package cachescope.diagram.schedules;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Occurrence;
import cachescope.sim.search.Ordering;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Why;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.stream.Stream;

/** The column beside the rows: the count, what the bad schedules share, and the check's bounds. */
final class Findings {
  private static final TextStyle HUGE = new TextStyle(Face.BOLD, 42);
  private static final TextStyle LARGE = new TextStyle(Face.BOLD, 32);
  private static final double GAP = 10;
  private static final double PADDING = 16;
  private static final double BAR = 16;
  private static final double PITCH = 37;
  private static final double ROOMY_PITCH = 52;
  private static final double LINE = 24;
  private static final double BEFORE = 62;
  private static final int MOST_NOTE_LINES = 9;

  private final Outcome outcome;
  private final Why why;
  private final Racers racers;
  private final Sketch sketch;
  private final double pitch;

  Findings(Outcome outcome, Racers racers, Sketch sketch) {
    this.outcome = outcome;
    this.racers = racers;
    this.sketch = sketch;
    why = outcome.explanation().why();
    pitch =
        why.patterns().size() == 1 && why.patterns().get(0).orderings().size() <= 2
            ? ROOMY_PITCH
            : PITCH;
  }

  void draw(Rect area) {
    Rect rest = area.dropTop(drawCount(area) + GAP);
    // Where the caption gives the reason, it has no room for the caveats.
    Stream<String> caveats =
        why.kind() == Why.Kind.NONE || why.kind() == Why.Kind.TOO_LARGE
            ? Stream.empty()
            : outcome.caveats().stream();
    String notes = Stream.concat(caveats, Stream.of(outcome.bounds())).collect(joining(" "));
    TextStyle style = why.patterns().isEmpty() ? TextStyle.BODY : TextStyle.SMALL;
    double height = height(notes, style, rest.width() - GAP, MOST_NOTE_LINES);
    if (!why.patterns().isEmpty()) {
      rest = rest.dropTop(drawWhy(rest.dropBottom(height + GAP)) + GAP);
    }
    sketch.paragraph(
        "bounds", notes, style, Ink.MUTED, rest.takeTop(height).inset(GAP / 2, 0), Align.LEFT);
  }

  /** Returns the height that it took. */
  private double drawCount(Rect area) {
    Criterion criterion = outcome.question().criterion();
    boolean counted = outcome.complete() && !outcome.checkedNothing();
    Hue hue = !counted ? Hue.AMBER : outcome.safe() ? Hue.GREEN : Hue.RED;
    double width = area.width() - 2 * PADDING;
    String figure = outcome.brief();
    TextStyle style =
        Stream.of(HUGE, LARGE)
            .filter(it -> sketch.measure().width(figure, it) <= width)
            .findFirst()
            .orElse(TextStyle.TITLE);
    String words =
        counted
            ? criterion.predicate(outcome.bad().compareTo(BigInteger.ONE) == 0)
            : criterion.word();
    String rule = criterion.rule().flatMap(Rule::docstring).orElse("");
    double figureHeight = height(figure, style, width, 3);
    double wordsHeight = height(words, TextStyle.CAPTION, width, 2);
    double ruleHeight = rule.isEmpty() ? 0 : height(rule, TextStyle.SMALL, width, 3) + 2;
    Rect box =
        area.takeTop(figureHeight + wordsHeight + ruleHeight + (counted ? BAR + GAP : 0) + 22);
    sketch.box("count", box, Ink.PAPER, Pen.BORDER);
    Rect room = box.inset(PADDING, 8);
    sketch.paragraph("figure", figure, style, hue.strong(), room.takeTop(figureHeight), Align.LEFT);
    room = room.dropTop(figureHeight);
    sketch.paragraph(
        "words", words, TextStyle.CAPTION, Ink.TEXT, room.takeTop(wordsHeight), Align.LEFT);
    if (!rule.isEmpty()) {
      sketch.paragraph(
          "rule",
          rule,
          TextStyle.SMALL,
          Ink.MUTED,
          room.dropTop(wordsHeight).takeTop(ruleHeight),
          Align.LEFT);
    }
    if (counted) {
      Rect bar = room.dropBottom(6).takeBottom(BAR);
      sketch.box("good", bar, Ink.GREEN_SOFT);
      if (!outcome.safe()) {
        double share =
            new BigDecimal(outcome.bad())
                .divide(new BigDecimal(outcome.schedules()), MathContext.DECIMAL32)
                .doubleValue();
        sketch.box("bad", bar.takeLeft(Math.max(3, bar.width() * share)), Ink.RED);
      }
    }
    return box.height();
  }

  /** Returns the height that it took. Orderings that find no room are counted. */
  private double drawWhy(Rect area) {
    double width = area.width() - 2 * PADDING;
    String footing = footing();
    double foot = footing.isEmpty() ? 0 : height(footing, TextStyle.SMALL, width, 3);
    double wanted =
        foot
            + 2 * GAP
            + why.patterns().stream()
                .mapToDouble(it -> headingHeight(it, width) + it.orderings().size() * pitch)
                .sum();
    Rect box = area.takeTop(Math.min(wanted, area.height()));
    sketch.box("why", box, Ink.PAPER, Pen.BORDER);
    Rect room = box.inset(PADDING, GAP);
    if (foot > 0) {
      sketch.paragraph(
          "footing", footing, TextStyle.SMALL, Ink.TEXT, room.takeBottom(foot), Align.LEFT);
    }
    room = room.dropBottom(foot + (wanted > box.height() ? LINE : 0) - 1);
    for (int index = 0; index < why.patterns().size(); index++) {
      Why.Pattern pattern = why.patterns().get(index);
      Sketch own = sketch.part("pattern" + index);
      double heading = headingHeight(pattern, width);
      if (index > 0 && heading + pattern.orderings().size() * pitch > room.height()) {
        drawMore(trn(why.patterns().size() - index, "+ {0} more group", "+ {0} more groups"), room);
        break;
      }
      own.paragraph(
          "heading",
          heading(pattern),
          TextStyle.SMALL_BOLD,
          Ink.TEXT,
          room.takeTop(heading - 6),
          Align.LEFT);
      room = room.dropTop(heading);
      int shown = Math.max(0, Math.min(pattern.orderings().size(), (int) (room.height() / pitch)));
      for (int row = 0; row < shown; row++) {
        drawOrdering(
            pattern.orderings().get(row), room.takeTop(pitch * 0.84), own.part("ordering" + row));
        room = room.dropTop(pitch);
      }
      if (shown < pattern.orderings().size()) {
        drawMore(tr("+ {0} more", pattern.orderings().size() - shown), room);
        break;
      }
    }
    return box.height();
  }

  private void drawMore(String words, Rect room) {
    sketch.text("more", words, TextStyle.SMALL, Ink.MUTED, room.takeTop(LINE - 2), Align.LEFT);
  }

  private void drawOrdering(Ordering ordering, Rect row, Sketch own) {
    Optional<Occurrence> earlier = ordering.earlier();
    if (earlier.isEmpty()) {
      Rect pill =
          row.takeLeft(
              Math.min(
                  row.width() - 90,
                  Math.max((row.width() - BEFORE) / 2, wantedWidth(ordering.later()))));
      drawMove(ordering.later(), pill, own);
      own.text(
          "word",
          tr("happens"),
          TextStyle.SMALL,
          Ink.MUTED,
          row.from(pill.right() + 8),
          Align.LEFT);
      return;
    }
    double both = row.width() - BEFORE;
    double first = wantedWidth(earlier.get());
    double second = wantedWidth(ordering.later());
    Rect left =
        row.takeLeft(
            Math.max(first, second) <= both / 2 ? both / 2 : both * first / (first + second));
    drawMove(earlier.get(), left, own.part("earlier"));
    own.text(
        "word",
        tr("before"),
        TextStyle.SMALL,
        Ink.MUTED,
        row.from(left.right()).takeLeft(BEFORE),
        Align.CENTRE);
    drawMove(ordering.later(), row.from(left.right() + BEFORE), own.part("later"));
  }

  private void drawMove(Occurrence move, Rect pill, Sketch own) {
    boolean large =
        pitch > PITCH && sketch.pillWidth(move.label(), TextStyle.HEADING) <= pill.width();
    racers.drawMove(move, large ? TextStyle.HEADING : TextStyle.SMALL_BOLD, false, true, pill, own);
  }

  private double wantedWidth(Occurrence move) {
    return sketch.pillWidth(move.label(), TextStyle.SMALL_BOLD);
  }

  private String heading(Why.Pattern pattern) {
    return switch (why.kind()) {
      case EXACTLY -> tr("In every bad one, and together in no other");
      case SHARED -> tr("In every bad one");
      case GROUPS -> tr("A group of {0}, all bad", Outcome.grouped(pattern.bad()));
      case NONE, ALL_BAD, NOTHING_SHARED, TOO_LARGE ->
          throw new IllegalStateException("it has no pattern");
    };
  }

  private String footing() {
    return switch (why.kind()) {
      case SHARED ->
          tr(
              "Not enough alone. Good schedules that do the same: {0}.",
              Outcome.grouped(why.patterns().get(0).good()));
      case GROUPS ->
          why.explained().equals(outcome.bad())
              ? tr("Every bad one is in a group, or in several.")
              : tr(
                  "Groups can overlap. Bad ones in none: {0}.",
                  Outcome.grouped(outcome.bad().subtract(why.explained())));
      case NONE, ALL_BAD, EXACTLY, NOTHING_SHARED, TOO_LARGE -> "";
    };
  }

  private double headingHeight(Why.Pattern pattern, double width) {
    return height(heading(pattern), TextStyle.SMALL_BOLD, width, 2) + 8;
  }

  /** Of a paragraph, with a little to spare so that rounding loses no line. */
  private double height(String text, TextStyle style, double width, int mostLines) {
    return sketch.measure().wrap(text, style, width, mostLines).size() * style.lineHeight() + 0.1;
  }
}
