package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.EvictionPhrases;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Keys in a row of equal places. If they are too many, runs of the dull ones are counted. */
final class Shelf {
  /**
   * A place in the row.
   *
   * @param index of its key, or of the first of those that it counts
   * @param hidden how many keys it counts, or 0 if it shows one
   */
  record Place(int index, int hidden, Rect area) {
    boolean shown() {
      return hidden == 0;
    }
  }

  private final Rect room;
  private final double gap;
  private final int places;
  private final double width;

  /** Has as many places as are wanted, unless that would make them narrower than {@code least}. */
  Shelf(Rect room, int wanted, double least, double most, double gap) {
    this.room = room;
    this.gap = gap;
    places = Math.max(1, Math.min(wanted, (int) ((room.width() + gap) / (least + gap))));
    width = Math.min(most, room.column(0, places, gap).width());
  }

  int places() {
    return places;
  }

  Rect place(int index) {
    return room.takeLeft(width).moved(index * (width + gap), 0);
  }

  /** Keeps the keys at the indexes that matter, then both ends, and then works inwards. */
  List<Place> arrange(int size, List<Integer> matter) {
    NavigableSet<Integer> kept = new TreeSet<>();
    IntStream ends = IntStream.range(0, places).flatMap(i -> IntStream.of(i, size - 1 - i));
    IntStream.concat(matter.stream().mapToInt(Integer::intValue), ends)
        .filter(index -> index >= 0 && index < size)
        .forEach(
            index -> {
              if (kept.add(index) && size > places && lay(kept, size).size() > places) {
                kept.remove(index);
              }
            });
    return lay(kept, size);
  }

  /** Draws a place that stands for keys with no room of their own. */
  static void count(Place place, Sketch sketch) {
    String hidden = EvictionPhrases.number(place.hidden());
    note("gap" + place.area().x(), tr("+ {0} more", hidden), "+ " + hidden, place.area(), sketch);
  }

  static void note(String id, String words, Rect area, Sketch sketch) {
    note(id, words, words, area, sketch);
  }

  /** Draws a dashed place with a few words in it, or {@code brief} if they do not fit. */
  static void note(String id, String words, String brief, Rect area, Sketch sketch) {
    Sketch own = sketch.part(id);
    boolean fits = own.measure().width(words, TextStyle.SMALL) <= area.width() - 8;
    own.box("box", area, Ink.PAPER, Pen.GUIDE);
    own.text(
        "words", fits ? words : brief, TextStyle.SMALL, Ink.MUTED, area.inset(2, 0), Align.CENTRE);
  }

  private List<Place> lay(NavigableSet<Integer> kept, int size) {
    List<Place> laid = new ArrayList<>();
    for (int index = 0; index < size; ) {
      int run = Math.max(1, Objects.requireNonNullElse(kept.ceiling(index), size) - index);
      laid.add(new Place(index, run == 1 ? 0 : run, place(laid.size())));
      index += run;
    }
    return laid;
  }
}
