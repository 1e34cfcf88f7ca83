package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Theme;
import cachescope.export.Output;
import cachescope.lesson.exercise.TextFile;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.model.Named;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * How the user likes the window. It is kept in {@code settings.properties}.
 *
 * @param commands whether a lesson's commands and controls are shown under its prose
 */
public record Preferences(
    Theme theme, boolean reducedMotion, Optional<Lang> lang, boolean commands) {
  public static final Preferences FIRST = new Preferences(Theme.LIGHT, false, Optional.empty());
  public static final int FORMAT = 2;
  private static final int MOST_KILOBYTES = 1024;

  /**
   * What a file says.
   *
   * @param damaged whether it is in a format that this release knows, and holds anything that makes
   *     no sense
   */
  public record Stored(Preferences preferences, int format, boolean damaged) {}

  public Preferences(Theme theme, boolean reducedMotion, Optional<Lang> lang) {
    this(theme, reducedMotion, lang, false);
  }

  public static Path file(Path folder) {
    return folder.resolve("settings.properties");
  }

  /**
   * A value that is missing or unknown, as one from a later release may be, is taken as the first.
   */
  public static Preferences read(Path folder) {
    Stored stored = stored(folder);
    if (stored.damaged() && stored.format() == 0 && stored.preferences().equals(FIRST)) {
      throw InputException.at(
          file(folder).toString(),
          1,
          tr("the settings cannot be read, so the first ones are in use. Choose them again."));
    }
    return stored.preferences();
  }

  /** A file that names no format has format 0. */
  public static Stored stored(Path folder) {
    Path file = file(folder);
    if (!Files.exists(file)) {
      return new Stored(FIRST, FORMAT, false);
    }
    Properties saved = fields(TextFile.read(file, file.toString(), MOST_KILOBYTES));
    Preferences read =
        new Preferences(
            named(saved, "theme", Theme.values()).orElse(Theme.LIGHT),
            Boolean.parseBoolean(saved.getProperty("reduced-motion", "").strip()),
            named(saved, "lang", Lang.values()),
            Boolean.parseBoolean(saved.getProperty("commands", "").strip()));
    int format = NumberUtils.toInt(saved.getProperty("format", "").strip());
    Properties understood = fields(read.text());
    understood.putIfAbsent("commands", "false");
    if (format == 1) {
      // It is this format without the key for commands.
      understood.setProperty("format", "1");
    }
    boolean sound =
        !saved.isEmpty()
            && saved.stringPropertyNames().stream()
                .allMatch(
                    key ->
                        saved
                            .getProperty(key)
                            .strip()
                            .equalsIgnoreCase(understood.getProperty(key)));
    return new Stored(read, format, !sound && format <= FORMAT);
  }

  public void write(Path folder) {
    Output.keep(file(folder), text());
  }

  private String text() {
    return String.join(
        "\n",
        "format=" + FORMAT,
        "theme=" + theme.word(),
        "reduced-motion=" + reducedMotion,
        "lang=" + lang.map(Lang::word).orElse("system"),
        commands ? "commands=true\n" : "");
  }

  private static Properties fields(String text) {
    Properties fields = new Properties();
    try {
      fields.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException e) {
      fields.setProperty("unreadable", "");
    }
    return fields;
  }

  private static <T extends Named> Optional<T> named(Properties saved, String key, T[] values) {
    return Stream.of(values)
        .filter(value -> value.word().equalsIgnoreCase(saved.getProperty(key, "").strip()))
        .findFirst();
  }
}
