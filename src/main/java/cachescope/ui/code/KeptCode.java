package cachescope.ui.code;

import cachescope.lesson.exercise.Header;
import cachescope.system.model.Named;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/**
 * A student's code, and how far it has come.
 *
 * @param status the furthest that any version of it has come
 */
record KeptCode(Status status, String code) {
  private static final String KIND = "code";
  private static final int VERSION = 1;
  private static final Pattern HEAD = Pattern.compile("#.*+\\R# (edited|tried|solved) .*+\\R");

  /** In order of progress. */
  enum Status implements Named {
    EDITED,
    TRIED,
    SOLVED
  }

  KeptCode with(String other) {
    return new KeptCode(status, other);
  }

  KeptCode reaching(Status reached) {
    return reached.compareTo(status) > 0 ? new KeptCode(reached, code) : this;
  }

  /** {@code name} tells a reader of the file what the code is for. */
  String encode(String name) {
    return "# "
        + Header.line(KIND, VERSION)
        + "\n# "
        + status.word()
        + " "
        + name.replaceAll("\\R", " ")
        + "\n"
        + code;
  }

  /**
   * Nothing if the text is damaged.
   *
   * @throws InputException if a later release wrote it
   */
  static Optional<KeptCode> decode(String file, String text) {
    String first = Strings.CS.removeStart(text.lines().findFirst().orElse(""), "#");
    Matcher head = HEAD.matcher(text);
    return Header.opens(file, 1, first, KIND, VERSION) && head.lookingAt()
        ? Optional.of(
            new KeptCode(
                Status.valueOf(head.group(1).toUpperCase(Locale.ROOT)),
                text.substring(head.end()).replaceAll("\r\n?", "\n")))
        : Optional.empty();
  }
}
