package cachescope.export.web;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.export.Typefaces;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Measures text as a browser will set it: in the shipped faces, which the page carries, and Chinese
 * in the device's font. Every such font has square characters, so none need be installed here.
 */
final class WebFonts implements TextMeasure {
  private static final Pattern SQUARE = Pattern.compile("[\\u3000-\\u9fff\\uff01-\\uff60]");

  private final Typefaces typefaces = new Typefaces();
  private final Map<TextStyle, Map<String, Double>> widths = new HashMap<>();

  @Override
  public double width(String text, TextStyle style) {
    return widths
        .computeIfAbsent(style, absent -> new HashMap<>())
        .computeIfAbsent(
            text,
            absent -> {
              String rest = SQUARE.matcher(text).replaceAll("");
              return typefaces.width(rest, style) + (text.length() - rest.length()) * style.size();
            });
  }

  /** A font file that has ASCII, for what a student types, and the characters of this text. */
  byte[] subset(Face face, String text) {
    BitSet used = new BitSet();
    text.chars().forEach(used::set);
    used.set(' ', '~' + 1);
    SortedSet<Character> characters = new TreeSet<>();
    used.stream()
        .filter(it -> !Character.isISOControl(it) && Character.getType(it) != Character.FORMAT)
        .forEach(it -> characters.add((char) it));
    return TrueType.subset(
        typefaces.font(face, TrueType.EM), "CacheScope-" + Json.word(face), characters);
  }
}
