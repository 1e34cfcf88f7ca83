package cachescope.lesson;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.Statement;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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

  /** A table. Its first row is the header, in bold, and every row has a cell for each column. */
  record Table(List<Align> columns, List<List<Paragraph>> rows) implements Block {
    /** Where a column's text stands. */
    public enum Align {
      LEFT,
      CENTER,
      RIGHT
    }
  }

  /**
   * A PNG, JPEG or GIF picture, with its size in pixels. Only its header has been checked.
   *
   * @param alt what it shows, in words
   * @param file where it was read from
   */
  record Picture(ByteBuffer data, int width, int height, String alt, Optional<Path> file)
      implements Block {
    public Picture(ByteBuffer data, int width, int height, String alt) {
      this(data, width, height, alt, Optional.empty());
    }

    /** A copy of its file. */
    public byte[] bytes() {
      byte[] bytes = new byte[data.limit()];
      data.get(0, bytes);
      return bytes;
    }
  }
}
