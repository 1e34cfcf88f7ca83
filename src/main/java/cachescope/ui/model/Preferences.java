package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.diagram.drawing.Theme;
import cachescope.export.Output;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.model.Named;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** How the user likes the window. It is kept in {@code settings.properties}, as format 1. */
public record Preferences(Theme theme, boolean reducedMotion, Optional<Lang> lang) {
  public static final Preferences FIRST = new Preferences(Theme.LIGHT, false, Optional.empty());

  private static final String FILE = "settings.properties";

  /**
   * A value that is missing or unknown, as one from a later release may be, is taken as the first.
   */
  public static Preferences read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      return FIRST;
    }
    Properties saved = new Properties();
    try (Reader in = Files.newBufferedReader(file, UTF_8)) {
      saved.load(in);
    } catch (IOException | IllegalArgumentException e) {
      throw InputException.at(
          file.toString(),
          1,
          tr("the settings cannot be read, so the first ones are in use. Choose them again."));
    }
    return new Preferences(
        named(saved, "theme", Theme.values()).orElse(Theme.LIGHT),
        Boolean.parseBoolean(saved.getProperty("reduced-motion")),
        named(saved, "lang", Lang.values()));
  }

  public void write(Path folder) {
    String text =
        "format=1\ntheme="
            + theme.word()
            + "\nreduced-motion="
            + reducedMotion
            + "\nlang="
            + lang.map(Lang::word).orElse("system")
            + "\n";
    Output.write(folder.resolve(FILE), text.getBytes(UTF_8));
  }

  private static <T extends Named> Optional<T> named(Properties saved, String key, T[] values) {
    return Stream.of(values)
        .filter(value -> value.word().equalsIgnoreCase(saved.getProperty(key, "").strip()))
        .findFirst();
  }
}
