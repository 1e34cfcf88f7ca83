package cachescope.diagram.drawing;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Tells how wide a painter will draw some text, and fits text to a width by that. */
@FunctionalInterface
public interface TextMeasure {
  double width(String text, TextStyle style);

  /** The text, or as much as fits before an ellipsis, or nothing if not even that fits. */
  default String fit(String text, TextStyle style, double width) {
    // No line has room for more characters than pixels, so huge text is never measured.
    String head = text.substring(0, (int) Math.max(0, Math.min(text.length(), width)));
    if (head.length() == text.length() && width(text, style) <= width + 0.01) {
      return text;
    }
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(head);
    String best = "";
    int low = 0;
    int high = head.length() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      String cut = head.substring(0, characters.preceding(middle + 1)).stripTrailing() + "…";
      if (width(cut, style) <= width) {
        best = cut;
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return best;
  }

  /** Breaks text into lines. The last holds all that is left, and a line may need fitting. */
  default List<String> wrap(String text, TextStyle style, double width, int mostLines) {
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    List<String> lines = new ArrayList<>();
    int start = 0;
    int end = 0;
    for (int next = breaks.next();
        next != BreakIterator.DONE && lines.size() < mostLines - 1;
        next = breaks.next()) {
      if (end > start && width(text.substring(start, next).stripTrailing(), style) > width) {
        lines.add(text.substring(start, end).stripTrailing());
        start = end;
      }
      end = next;
    }
    lines.add(text.substring(start));
    return lines;
  }
}
