package cachescope.export;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.talk.Beat;
import cachescope.diagram.talk.Staging;
import cachescope.diagram.talk.Talk;
import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.sim.replay.Progress;
import java.util.List;
import java.util.Optional;

/**
 * A lesson as a PDF of 16:9 slides: what a room sees when it is presented, a page for each beat.
 */
final class Deck {
  /** 13⅓ by 7½ inches, the usual size of a wide slide. */
  private static final Rect SHEET = new Rect(0, 0, 960, 540);

  private static final double SCALE = SHEET.width() / Staging.WIDTH;

  private final Storyboard board;
  private final Tour tour;
  private final Typefaces typefaces;
  private final PdfPages pages;
  private boolean blank = true;

  Deck(Storyboard board, Theme theme, Typefaces typefaces) {
    this.board = board;
    this.typefaces = typefaces;
    tour = board.tour();
    pages = new PdfPages(tour.playback().lesson().title(), SHEET, theme, typefaces);
  }

  /** A range has what leads up to its first step, and if it has the last, all that follows. */
  byte[] bytes(StepRange range, boolean bare, Progress progress) {
    List<Integer> steps = tour.pictureIndexes();
    int from = range.first() == 1 ? 0 : steps.get(range.first() - 2) + 1;
    int to = range.last() == steps.size() ? tour.stops().size() : steps.get(range.last() - 1) + 1;
    Talk talk = new Talk(board, typefaces);
    Staging staging = Staging.printed(board);
    if (from == 0 && !bare) {
      add(staging, Talk.title());
    }
    int page = -1;
    for (int index = from; index < to; index++) {
      progress.checkpoint((double) (index - from) / (to - from));
      Stop stop = tour.stops().get(index);
      if (tour.isOfChecks() && !steps.contains(index)) {
        continue;
      }
      if (stop.page() != page) {
        page = stop.page();
        turn();
        pages.bookmark(tour.playback().lesson().pages().get(page).title(), 0);
      }
      if (bare) {
        add(board.bare(index, typefaces));
      } else {
        for (Beat beat : talk.at(index)) {
          add(staging, beat);
          beat.attempt().ifPresent(this::add);
        }
      }
    }
    return pages.finish();
  }

  /** Of a try, only the stops that ask or tell something, and its first and last. */
  private void add(Block.Try attempt) {
    Playback run = PrintedAnswers.play(tour.playback(), attempt);
    Storyboard own = new Storyboard(new Tour(run, Optional.empty()));
    Talk talk = new Talk(own, typefaces);
    Staging staging =
        new Staging(own, index -> Staging.headingOfTry(own.tour()), false, it -> Optional.empty());
    int last = own.tour().stops().size() - 1;
    for (int index = 0; index <= last; index++) {
      if (index == 0 || index == last || talk.hasNews(index)) {
        talk.at(index).forEach(beat -> add(staging, beat));
      }
    }
  }

  private void add(Staging staging, Beat beat) {
    Staging.Frame frame = staging.draw(beat, Staging.WIDTH, Staging.HEIGHT, typefaces);
    add(frame.drawing());
    frame.links().forEach(link -> pages.link(onSheet(link.area()), link.address()));
    beat.picture()
        .ifPresent(
            picture -> {
              Rect room = Staging.PICTURE;
              double fit =
                  Math.min(room.width() / picture.width(), room.height() / picture.height());
              Rect area = Rect.around(room.centre(), picture.width() * fit, picture.height() * fit);
              pages.embed(picture).ifPresent(name -> pages.canvas().image(name, onSheet(area)));
            });
  }

  private void add(Drawing drawing) {
    turn();
    pages.canvas().drawing(drawing, SHEET);
    blank = false;
  }

  private void turn() {
    if (!blank) {
      pages.turn();
      blank = true;
    }
  }

  private static Rect onSheet(Rect area) {
    return new Rect(
        area.x() * SCALE, area.y() * SCALE, area.width() * SCALE, area.height() * SCALE);
  }
}
