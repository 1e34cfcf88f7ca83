package cachescope.lesson;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.Statement;
import java.util.List;

/** A piece of a page. */
public sealed interface Block {
  /** A run of text in one style. */
  record Span(String text, boolean bold, boolean italic, boolean code) {}

  /**
   * Prose.
   *
   * @param depth how many lists or quotes it is inside
   * @param marker the bullet or number before it, if it opens a list item
   */
  record Paragraph(List<Span> spans, int depth, String marker) implements Block {
    public String text() {
      return spans.stream().map(Span::text).collect(joining());
    }
  }

  /** Code that is only shown. */
  record Code(String text) implements Block {}

  /** A block marked {@code run}. */
  record Commands(List<Statement> statements) implements Block {}
}
