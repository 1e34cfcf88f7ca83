package cachescope.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line of a lesson is. Unlike the parser, this has an answer for text that is half typed.
 */
enum LineKind {
  PROSE,
  HEADING,
  COMMENT,
  RUN_FENCE,
  COMMAND,
  CODE;

  private static final Pattern FENCE = Pattern.compile("\\h*+(`{3,}+|~{3,}+)\\h*+([^`]*)");
  private static final Pattern RUN = Pattern.compile("(run|try)(\\h|$)", Pattern.CASE_INSENSITIVE);
  private static final Pattern HEADING_MARK = Pattern.compile(" {0,3}#{1,6}(\\h|$)");

  /** As the editor counts them: a last line that is empty is a line. */
  static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }

  static List<LineKind> of(List<String> lines) {
    List<LineKind> kinds = new ArrayList<>();
    LineKind inside = PROSE;
    String marks = "";
    for (String line : lines) {
      Matcher fence = FENCE.matcher(line);
      if (inside == COMMAND || inside == CODE) {
        boolean closes =
            fence.matches() && fence.group(1).startsWith(marks) && fence.group(2).isEmpty();
        kinds.add(closes && inside == COMMAND ? RUN_FENCE : inside);
        inside = closes ? PROSE : inside;
      } else if (inside == COMMENT || line.stripLeading().startsWith("<!--")) {
        kinds.add(COMMENT);
        inside = line.contains("-->") ? PROSE : COMMENT;
      } else if (fence.matches()) {
        marks = fence.group(1);
        inside = RUN.matcher(fence.group(2)).lookingAt() ? COMMAND : CODE;
        kinds.add(inside == COMMAND ? RUN_FENCE : CODE);
      } else {
        kinds.add(HEADING_MARK.matcher(line).lookingAt() ? HEADING : PROSE);
      }
    }
    return kinds;
  }
}
