package cachescope.export;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextStyle;
import java.awt.font.TextLayout;
import java.awt.geom.PathIterator;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Cuts text into the outlines that Java2D would paint. SVG and PDF carry these with them, so they
 * look like the PNG on any machine, whatever kind of font file the outlines came from.
 */
final class Glyphs {
  /** The size at which outlines and advances are given. */
  static final int EM = 1000;

  /** The most characters in one outline, which keeps it within what a PDF can map back to text. */
  private static final int LONGEST = 200;

  /** A character, or a run of a script whose letters join or run backwards. */
  record Glyph(String text, Face face, java.awt.Shape outline, double advance) {
    /** The outline as segments, in whole units, with Y downwards. */
    List<Segment> segments() {
      List<Segment> segments = new ArrayList<>();
      double[] c = new double[6];
      double x = 0;
      double y = 0;
      for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
        Segment segment =
            switch (path.currentSegment(c)) {
              case PathIterator.SEG_MOVETO -> Segment.of('M', c[0], c[1]);
              case PathIterator.SEG_LINETO -> Segment.of('L', c[0], c[1]);
              case PathIterator.SEG_CUBICTO -> Segment.of('C', c);
              case PathIterator.SEG_QUADTO ->
                  Segment.of(
                      'C',
                      (x + 2 * c[0]) / 3,
                      (y + 2 * c[1]) / 3,
                      (c[2] + 2 * c[0]) / 3,
                      (c[3] + 2 * c[1]) / 3,
                      c[2],
                      c[3]);
              default -> Segment.of('Z');
            };
        int count = segment.numbers().size();
        if (count > 0) {
          x = segment.numbers().get(count - 2);
          y = segment.numbers().get(count - 1);
        }
        segments.add(segment);
      }
      return segments;
    }
  }

  /** A move, a line, a cubic curve or a close, by its letter in SVG. */
  record Segment(char kind, List<Long> numbers) {
    static Segment of(char kind, double... numbers) {
      return new Segment(kind, Arrays.stream(numbers).mapToObj(Math::round).toList());
    }

    String operands() {
      return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
  }

  private record Key(String text, Face face) {}

  private final Typefaces typefaces;
  private final Map<Key, Glyph> known = new HashMap<>();

  Glyphs(Typefaces typefaces) {
    this.typefaces = typefaces;
  }

  List<Glyph> of(String text, Face face) {
    List<Glyph> glyphs = new ArrayList<>();
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(text);
    char[] all = text.toCharArray();
    int start = 0;
    while (start < all.length) {
      int end = characters.following(start);
      if (java.awt.Font.textRequiresLayout(all, start, end)) {
        for (int at = end; at < all.length && at - start < LONGEST; ) {
          int next = characters.following(at);
          if (java.awt.Font.textRequiresLayout(all, at, next)) {
            end = next;
          } else if (all[at] != ' ') {
            break;
          }
          at = next;
        }
      }
      glyphs.add(known.computeIfAbsent(new Key(text.substring(start, end), face), this::shape));
      start = end;
    }
    return glyphs;
  }

  private Glyph shape(Key key) {
    TextLayout layout = typefaces.layout(key.text(), new TextStyle(key.face(), EM));
    return new Glyph(key.text(), key.face(), layout.getOutline(null), layout.getAdvance());
  }
}
