package cachescope.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line of a lesson is. Unlike the parser, this has an answer for text that is half typed.
 */
public enum LineKind {
  PROSE,
  HEADING,
  COMMENT,
  RUN_FENCE,
  COMMAND,
  PYTHON,
  SQL,
  /** Code that is only shown. */
  CODE;

  private static final Pattern FENCE = Pattern.compile("\\h*+(`{3,}+|~{3,}+)\\h*+([^`]*)");
  private static final Pattern RUN =
      Pattern.compile("(run|try|scene|hidden)([\\h:：]|$)", Pattern.CASE_INSENSITIVE);
  private static final Pattern IN_PYTHON =
      Pattern.compile("(python3?|py)\\h+(run|solution)(\\h|$)", Pattern.CASE_INSENSITIVE);
  private static final Pattern IN_SQL =
      Pattern.compile("sql\\h+run(\\h|$)", Pattern.CASE_INSENSITIVE);
  private static final Pattern HEADING_MARK = Pattern.compile(" {0,3}#{1,6}(\\h|$)");

  /** As the editor counts them: a last line that is empty is a line. */
  public static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }

  /** Whether it is a line of code that runs. */
  public boolean isCode() {
    return this == PYTHON || this == SQL;
  }

  /** Whether it is inside a block that runs. */
  public boolean runs() {
    return this == COMMAND || isCode();
  }

  private static LineKind inside(String mark) {
    if (RUN.matcher(mark).lookingAt()) {
      return COMMAND;
    }
    return IN_PYTHON.matcher(mark).lookingAt()
        ? PYTHON
        : IN_SQL.matcher(mark).lookingAt() ? SQL : CODE;
  }

  public static List<LineKind> of(List<String> lines) {
    List<LineKind> kinds = new ArrayList<>();
    LineKind inside = PROSE;
    String marks = "";
    for (String line : lines) {
      Matcher fence = FENCE.matcher(line);
      if (inside.runs() || inside == CODE) {
        boolean closes =
            fence.matches() && fence.group(1).startsWith(marks) && fence.group(2).isEmpty();
        kinds.add(closes && inside.runs() ? RUN_FENCE : inside);
        inside = closes ? PROSE : inside;
      } else if (inside == COMMENT || line.stripLeading().startsWith("<!--")) {
        kinds.add(COMMENT);
        inside = line.contains("-->") ? PROSE : COMMENT;
      } else if (fence.matches()) {
        marks = fence.group(1);
        inside = inside(fence.group(2));
        kinds.add(inside.runs() ? RUN_FENCE : CODE);
      } else {
        kinds.add(HEADING_MARK.matcher(line).lookingAt() ? HEADING : PROSE);
      }
    }
    return kinds;
  }
}
