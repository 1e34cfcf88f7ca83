package cachescope.lesson;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Statement;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/** A piece of a page. */
public sealed interface Block {
  /** Whether it is only read: a paragraph, a table, a picture, or code that is shown. */
  default boolean isProse() {
    return this instanceof Paragraph
        || this instanceof Table
        || this instanceof Picture
        || this instanceof Code;
  }

  /**
   * A run of text in one style.
   *
   * @param link the address that it leads to, as written, or nothing
   * @param term the name of the {@link Glossary} term that it opens, or nothing
   */
  record Span(String text, boolean bold, boolean italic, boolean code, String link, String term) {
    public Span(String text, boolean bold, boolean italic, boolean code) {
      this(text, bold, italic, code, "", "");
    }

    /** Its link, if that is a web page's. No other kind is opened, as anyone may write a lesson. */
    public Optional<URI> webAddress() {
      try {
        return Optional.of(new URI(link))
            .filter(it -> Strings.CI.equalsAny(it.getScheme(), "http", "https"))
            .filter(it -> it.getRawAuthority() != null);
      } catch (URISyntaxException malformed) {
        return Optional.empty();
      }
    }
  }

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

  /**
   * A block marked {@code run}.
   *
   * @param silent whether it only sets the scene, so that its steps are no stops
   */
  record Commands(List<Statement> statements, boolean silent) implements Block {
    public Commands(List<Statement> statements) {
      this(statements, false);
    }

    /** The Python or SQL, if that is what the block holds. */
    public Optional<CodeBlock> code() {
      return statements.size() == 1 ? CodeBlock.of(statements.get(0).text()) : Optional.empty();
    }
  }

  /**
   * A block marked {@code try}. Its commands are no part of the lesson's own run: see {@link
   * Tries}.
   *
   * @param explanation what is read once it has run
   * @param line that of its opening fence
   */
  record Try(String title, List<Statement> statements, List<Block> explanation, int line)
      implements Block {}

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
