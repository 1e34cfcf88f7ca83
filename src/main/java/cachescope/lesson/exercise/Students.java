package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Student ids, which are the same in any letter case and width. */
public final class Students {
  private static final Pattern ID =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@'/+-]{0,79}");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\\..*)?");

  private Students() {}

  /** The one spelling of an id. */
  public static String id(String typed) {
    String id =
        Normalizer.normalize(typed, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replace('’', '\'')
            .strip()
            .replaceAll("\\s+", " ");
    if (!ID.matcher(id).matches()) {
      throw new InputException(
          id.indexOf('\uFFFD') >= 0
              ? tr("the student id is not UTF-8 text. Save the file again with the encoding UTF-8.")
              : tr(
                  "{0} is not a student id. Use 1 to 80 letters, digits and . _ @ / + -, starting"
                      + " with a letter or a digit.",
                  Choices.quote(typed)));
    }
    return id;
  }

  /**
   * The ids in a text that is a {@link Roster}, or is blank. Messages call the text {@code file}.
   */
  public static List<String> list(String file, String text) {
    return text.isBlank() ? List.of() : Roster.parse(file, text, Optional.empty()).ids();
  }

  /** A name for a student's file that any system allows, and that no other id gives. */
  public static String fileStem(String id) {
    String stem = (DEVICE.matcher(id).matches() ? "_" : "") + id.replace('/', '~');
    try {
      return Path.of(stem).toString();
    } catch (InvalidPathException outsideTheLocale) {
      return URLEncoder.encode(stem, UTF_8);
    }
  }
}
