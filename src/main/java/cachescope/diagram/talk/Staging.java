package cachescope.diagram.talk;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Slide;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.exercise.Prediction;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Draws the beats of one storyboard.
 *
 * @param heading what stands over each, by the index of its stop
 * @param live whether the picture can be clicked
 * @param votes the answer that the room has given to a question
 */
public record Staging(
    Storyboard board,
    IntFunction<Slide> heading,
    boolean live,
    Function<Prediction, Optional<String>> votes) {

  /** The least room for a picture with notes. Its smallest text is then 20 px at 1920 by 1080. */
  public static final double WIDTH = 1536;

  public static final double HEIGHT = 864;

  /** Where a picture of the lesson's own goes, at the least size. */
  public static final Rect PICTURE = new Rect(48, 72, WIDTH - 96, HEIGHT - 144);

  private static final double HEADING = 54;
  private static final double FOOTROOM = 36;
  private static final double MARGIN = 16;

  /** Some words that lead to a web page. */
  public record Link(Rect area, URI address) {}

  /** An option of an open question. */
  public record Choice(Rect area, Prediction question, String value) {}

  /** A beat as it is drawn, and what can be clicked in its notes. */
  public record Frame(Drawing drawing, List<Link> links, List<Choice> choices) {}

  /** Under the lesson's own headings, with no votes. */
  public static Staging printed(Storyboard board) {
    return new Staging(
        board, index -> headingOf(board.tour(), index), false, question -> Optional.empty());
  }

  /** The lesson's name, the page's, and the place. */
  public static Slide headingOf(Tour tour, int index) {
    Lesson lesson = tour.playback().lesson();
    Stop stop = tour.stops().get(index);
    String page = lesson.pages().get(stop.page()).title();
    List<String> place = new ArrayList<>();
    if (stop.isStep()) {
      place.add(tr("Step {0} of {1}", tour.stepsAt(index), tour.steps()));
    }
    if (lesson.pages().size() > 1) {
      place.add(tr("Page {0} of {1}", stop.page() + 1, lesson.pages().size()));
    }
    return new Slide(
        lesson.title(), page.equals(lesson.title()) ? "" : page, String.join("  ·  ", place));
  }

  /** The same for the run of a try, whose steps are not the lesson's. */
  public static Slide headingOfTry(Tour tour) {
    Lesson branch = tour.playback().lesson();
    return new Slide(branch.title(), branch.pages().get(0).title(), tr("TRY IT"));
  }

  public Frame draw(Beat beat, double width, double height, TextMeasure measure) {
    Sketch sketch = new Sketch(measure, FOOTROOM);
    Rect sheet = new Rect(0, 0, width, height);
    Slide top = heading.apply(beat.index());
    if (beat.kind() != Beat.Kind.TITLE) {
      top.drawHeading(sheet.takeTop(HEADING).inset(MARGIN, 6), sketch);
    }
    return switch (beat.kind()) {
      case TITLE -> announce(part(), top.title(), sheet, sketch);
      case TRY -> announce(tr("TRY IT"), beat.attempt().orElseThrow().title(), sheet, sketch);
      case PICTURE -> {
        String alt = beat.picture().orElseThrow().alt();
        Rect foot = sheet.takeBottom(60).inset(MARGIN, 0);
        sketch.text("alt", alt, TextStyle.CAPTION, Ink.MUTED, foot, Align.CENTRE);
        yield new Frame(sketch.finish(width, height, alt), List.of(), List.of());
      }
      case TEXT -> {
        Typesetter notes =
            Column.WIDE.set(beat.notes(), (width - WIDTH) / 2, sketch.part("text"), votes);
        yield new Frame(
            sketch.finish(width, height, top.subtitle()), notes.links(), notes.choices());
      }
      case SCENE -> scene(beat, sheet, sketch);
    };
  }

  private Frame scene(Beat beat, Rect sheet, Sketch sketch) {
    Rect area = sheet.dropTop(HEADING + 4).dropBottom(FOOTROOM + 12);
    Sketch side = sketch.part("notes");
    double edge = Column.SIDE.area().right() + 12;
    if (!beat.notes().isEmpty()) {
      side.box("ground", new Rect(4, area.y(), edge - 4, sheet.bottom() - 8 - area.y()), Ink.PANEL);
    }
    Typesetter notes = Column.SIDE.set(beat.notes(), 0, side.late(), votes);
    Rect room = beat.notes().isEmpty() ? area.inset(20, 0) : area.from(edge).inset(10, 0);
    String caption = board.draw(beat.index(), room, live, sketch);
    return new Frame(
        sketch.finish(sheet.width(), sheet.height(), caption), notes.links(), notes.choices());
  }

  /** A shipped lesson's number, and its part of the course. */
  private String part() {
    return Course.entries().stream()
        .filter(entry -> board.tour().playback().lesson().file().equals(entry.name() + ".md"))
        .map(entry -> entry.number() + "  ·  " + entry.part())
        .findFirst()
        .orElse("");
  }

  private static Frame announce(String over, String words, Rect sheet, Sketch sketch) {
    Rect middle = Rect.around(sheet.centre(), sheet.width() - 256, 440);
    Sketch own = sketch.part(words);
    own.text("over", over, new TextStyle(Face.BOLD, 30), Ink.BLUE, middle.takeTop(50), Align.LEFT);
    Rect rule = middle.dropTop(62).takeTop(0);
    own.line(
        "rule",
        Pen.solid(Ink.BLUE, 3),
        new Point(rule.x(), rule.y()),
        new Point(rule.right(), rule.y()));
    TextStyle style = new TextStyle(Face.BOLD, words.length() > 40 ? 52 : 76);
    int most = (int) ((middle.height() - 90) / style.lineHeight());
    int lines = sketch.measure().wrap(words, style, middle.width(), most).size();
    Rect room = middle.dropTop(90).takeTop(lines * style.lineHeight() + 1);
    own.paragraph("words", words, style, Ink.TEXT, room, Align.LEFT);
    return new Frame(sketch.finish(sheet.width(), sheet.height(), words), List.of(), List.of());
  }
}
