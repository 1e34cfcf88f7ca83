package cachescope.ui.stage;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextStyle;
import cachescope.export.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/**
 * Loads the shipped faces, and measures text as the stage will draw it. For the window's thread.
 */
public final class Fonts {
  private static final int MOST_SIZES = 200;
  private static final int MOST_WIDTHS = 20_000;
  private static final Map<Face, String> NAMES = new EnumMap<>(Face.class);
  private static final Map<TextStyle, Font> SIZED = new HashMap<>();
  private static final Map<Measured, Double> WIDTHS = new HashMap<>();
  private static final Text RULER = new Text();

  private record Measured(String text, TextStyle style) {}

  /** Listing the system's fonts is slow, so it waits until some text needs one. */
  private static final class Installed {
    static final Optional<String> CHINESE =
        Face.CHINESE_FAMILIES.stream().filter(Font.getFamilies()::contains).findFirst();
  }

  private Fonts() {}

  /**
   * Starts to load the faces on another thread. Call {@link #load} before any text is styled or
   * measured.
   */
  public static void loadAhead() {
    // JavaFX's tables of fonts have no lock, and a new control would otherwise add this one to
    // them.
    Font.getDefault();
    Thread thread = new Thread(Fonts::load, "fonts");
    // The call of load that follows meets the same fault, and has someone to tell.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    thread.start();
  }

  /** Makes the faces known to stylesheets, with the two that only prose uses. */
  public static synchronized void load() {
    if (NAMES.isEmpty()) {
      Stream.of(Face.values()).forEach(face -> NAMES.put(face, load(face.open())));
      Stream.of("Bold", "Italic")
          .forEach(style -> load(Face.open("inter/Inter-" + style + ".otf")));
    }
  }

  public static double width(String text, TextStyle style) {
    if (WIDTHS.size() > MOST_WIDTHS) {
      WIDTHS.clear();
    }
    return WIDTHS.computeIfAbsent(
        new Measured(text, style),
        measured -> {
          RULER.setFont(font(text, style));
          RULER.setText(text);
          return RULER.getLayoutBounds().getWidth();
        });
  }

  /** The installed family that this text needs. JavaFX does not fall back to all of them itself. */
  public static Optional<String> familyFor(String text) {
    return text.codePoints().anyMatch(Character::isIdeographic)
        ? Installed.CHINESE
        : Optional.empty();
  }

  static Font font(String text, TextStyle style) {
    load();
    if (SIZED.size() > MOST_SIZES) {
      SIZED.clear();
    }
    return familyFor(text)
        .map(
            family ->
                Font.font(
                    family,
                    style.face() == Face.BOLD ? FontWeight.BOLD : FontWeight.NORMAL,
                    style.size()))
        .orElseGet(
            () -> SIZED.computeIfAbsent(style, it -> new Font(NAMES.get(it.face()), it.size())));
  }

  private static String load(InputStream file) {
    try (file) {
      Font font = Font.loadFont(file, 1);
      if (font == null) {
        TempFolder.requireWritable();
        throw new IllegalStateException("a font of the app's own cannot be loaded");
      }
      return font.getName();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
