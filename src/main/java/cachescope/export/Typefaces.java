package cachescope.export;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.text.CharacterIterator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Measures and shapes text for Java2D. A font loaded from a file has no fallback there, so each
 * character that the shipped faces lack is given an installed font that has it.
 */
public final class Typefaces implements TextMeasure {
  private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, true, true);

  private final Map<Face, Font> faces = new EnumMap<>(Face.class);
  private final Map<TextStyle, Font> sized = new HashMap<>();
  private final Map<Integer, Optional<Font>> fallbacks = new TreeMap<>();

  public Typefaces() {
    for (Face face : Face.values()) {
      try (InputStream file = face.open()) {
        faces.put(face, Font.createFont(Font.TRUETYPE_FONT, file));
      } catch (IOException | FontFormatException e) {
        TempFolder.requireWritable();
        throw new IllegalStateException(
            "the fonts cannot be loaded. On Linux, install libfreetype6, fontconfig and a font such"
                + " as fonts-dejavu-core.",
            e);
      }
    }
  }

  @Override
  public double width(String text, TextStyle style) {
    Font font = font(style);
    return font.canDisplayUpTo(text) < 0
        ? font.getStringBounds(text, FRACTIONAL).getWidth()
        : layout(text, style).getAdvance();
  }

  /** What to tell the user, if some character so far was in no installed font. */
  public Optional<String> warning() {
    return fallbacks.entrySet().stream()
        .filter(entry -> entry.getValue().isEmpty())
        .findFirst()
        .map(
            entry ->
                tr(
                    "No installed font has \"{0}\", so it is drawn as a box. For Chinese, install"
                        + " Noto Sans CJK (fonts-noto-cjk on Debian).",
                    Character.toString(entry.getKey())));
  }

  /** A shipped face, at a size. */
  public Font font(Face face, double size) {
    return font(new TextStyle(face, size));
  }

  /** The text must not be empty. */
  TextLayout layout(String typed, TextStyle style) {
    // Java2D takes U+FFFF for the end of the text, and fails on what is left.
    String text = typed.replace(CharacterIterator.DONE, '\uFFFD');
    Font font = font(style);
    AttributedString runs = new AttributedString(text, Map.of(TextAttribute.FONT, font));
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int character = text.codePointAt(at);
      if (!font.canDisplay(character)) {
        Font other = fallbacks.computeIfAbsent(character, this::installed).orElse(font);
        runs.addAttribute(
            TextAttribute.FONT,
            other.deriveFont(style.face() == Face.BOLD ? Font.BOLD : Font.PLAIN, font.getSize2D()),
            at,
            at + Character.charCount(character));
      }
    }
    return new TextLayout(runs.getIterator(), FRACTIONAL);
  }

  private Font font(TextStyle style) {
    return sized.computeIfAbsent(
        style, it -> requireNonNull(faces.get(it.face())).deriveFont((float) it.size()));
  }

  private Optional<Font> installed(int character) {
    if (requireNonNull(faces.get(Face.SANS)).canDisplay(character)) {
      return Optional.of(faces.get(Face.SANS));
    }
    List<String> families =
        List.of(
            GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getAvailableFontFamilyNames(Locale.ROOT));
    return Stream.concat(
            Face.CHINESE_FAMILIES.stream().filter(families::contains), families.stream())
        .map(family -> new Font(family, Font.PLAIN, 1))
        .filter(font -> font.canDisplay(character))
        .findFirst();
  }
}
