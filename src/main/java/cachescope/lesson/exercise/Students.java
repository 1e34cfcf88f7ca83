package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Student ids, which are the same in any letter case and width. */
public final class Students {
  private static final Pattern ID =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@'-]{0,49}");
  private static final int MOST = 1000;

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
                  "{0} is not a student id. Use 1 to 50 letters, digits and . _ @ -, starting with"
                      + " a letter or a digit.",
                  Choices.quote(typed)));
    }
    return id;
  }

  /** The ids in a text that has one a line. Messages call the text {@code file}. */
  public static List<String> list(String file, String text) {
    Set<String> ids = new LinkedHashSet<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!Answers.plain(lines.get(i)).isEmpty()) {
          ids.add(id(lines.get(i)));
        }
        if (ids.size() > MOST) {
          throw new InputException(tr("there are more than {0} students. Split the list.", MOST));
        }
      } catch (InputException e) {
        throw e.placedAt(file, i + 1);
      }
    }
    return List.copyOf(ids);
  }
}
