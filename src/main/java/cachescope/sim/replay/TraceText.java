package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.sim.sizing.Figures;
import cachescope.system.model.InputException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The text of a trace, unpacked and decoded. It may come from a pipe, so its head is kept, to be
 * looked at before the whole is read. A fault in reading is an {@link UncheckedIOException}.
 */
final class TraceText extends Reader {
  /** A small packed file can hold a row without end. */
  static final int LONGEST_ROW = 50_000_000;

  private static final int HEAD_CHARS = 1 << 16;
  private static final int HEAD_LINES = 100;
  private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(?:\r\n?|\n|\\z)");

  private final String name;
  private final Charset encoding;
  private final Reader rest;
  private final Runnable checkpoint;
  private final List<String> skipped = new ArrayList<>();
  private String head = "";
  private boolean whole = true;
  private int served;
  private int rowLine = 1;
  private long rowChars;

  private TraceText(String name, Charset encoding, Reader rest, Runnable checkpoint) {
    this.name = name;
    this.encoding = encoding;
    this.rest = rest;
    this.checkpoint = checkpoint;
  }

  /** Lends the file's text to {@code reading}, and says in plain words what goes wrong. */
  static <T> T open(
      Path path, Charset encoding, Progress progress, Function<TraceText, T> reading) {
    String name = path.toString();
    if (Files.isDirectory(path)) {
      throw InputException.at(name, 1, tr("this is a folder. Name a key list or a CSV in it."));
    }
    try (var bytes = BoundedInputStream.builder().setInputStream(Files.newInputStream(path)).get();
        var decoded = new InputStreamReader(unpacked(name, bytes), encoding)) {
      double size = (double) Math.max(1, Files.size(path));
      TraceText text =
          new TraceText(
              name,
              encoding,
              decoded,
              () -> progress.checkpoint(Math.min(1, bytes.getCount() / size)));
      text.readHead();
      return reading.apply(text);
    } catch (IOException e) {
      throw unreadable(name, e);
    } catch (UncheckedIOException e) {
      throw unreadable(name, requireNonNull(e.getCause()));
    }
  }

  private static InputStream unpacked(String name, InputStream bytes) throws IOException {
    if (endsWith(name, ".gz")) {
      return new GZIPInputStream(bytes, HEAD_CHARS);
    }
    try {
      return endsWith(name, ".zst") ? new ZstdInputStreamNoFinalizer(bytes) : bytes;
    } catch (LinkageError e) {
      throw InputException.at(
          name,
          1,
          tr(
              "the library for .zst did not load. Check that the temporary folder is writable, or"
                  + " unpack the file first."));
    }
  }

  private static boolean endsWith(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }

  private static InputException unreadable(String name, IOException cause) {
    String message;
    if (cause instanceof NoSuchFileException) {
      message = tr("there is no such file. Check its name and folder.");
    } else if (cause instanceof AccessDeniedException) {
      message = tr("you may not read this file. Check its permissions.");
    } else if (endsWith(name, ".gz") || endsWith(name, ".zst")) {
      message =
          tr(
              "cannot unpack this file ({0}). Check that it is complete, and packed as its name"
                  + " says.",
              cause.getMessage() == null ? tr("it ends too soon") : cause.getMessage());
    } else {
      message = tr("cannot read this file: {0}", String.valueOf(cause.getMessage()));
    }
    return InputException.at(name, 1, message);
  }

  private void readHead() throws IOException {
    char[] start = new char[HEAD_CHARS];
    int count = IOUtils.read(rest, start);
    whole = count < HEAD_CHARS;
    int mark = count > 0 && start[0] == '\uFEFF' ? 1 : 0;
    head = new String(start, mark, count - mark);
    requireText(head, 1);
  }

  /** Leaves out the next lines, which must be within the head. */
  void skipLines(int lines) {
    Matcher line = LINE.matcher(head);
    int end = 0;
    for (int i = 0; i < lines; i++) {
      if (!line.find() || line.group().isEmpty() || (!whole && line.end() == head.length())) {
        throw fault(1, tr("cannot skip so many lines. Skip only the titles above the keys."));
      }
      skipped.add(line.group(1));
      end = line.end();
    }
    head = head.substring(end);
    rowLine = firstLine();
  }

  List<String> skipped() {
    return List.copyOf(skipped);
  }

  /** The number in the file of the first line that is read. */
  int firstLine() {
    return skipped.size() + 1;
  }

  String name() {
    return name;
  }

  /** The first lines that are not blank. One that is cut short counts only if it is the first. */
  String head() {
    Matcher line = LINE.matcher(head);
    int end = 0;
    int filled = 0;
    while (filled < HEAD_LINES && line.find()) {
      if (whole || filled == 0 || line.end() < head.length()) {
        end = line.end();
        filled += line.group(1).isBlank() ? 0 : 1;
      }
    }
    return head.substring(0, end);
  }

  /** A part of this text, to be read on its own as if it were all. */
  TraceText excerpt(String part) {
    TraceText excerpt = new TraceText(name, encoding, Reader.nullReader(), () -> {});
    excerpt.head = part;
    excerpt.skipped.addAll(skipped);
    return excerpt;
  }

  /** Tells that a row has ended, and on which line the next one starts. */
  void nextRowAt(int line) {
    rowLine = line;
    rowChars = 0;
  }

  @Override
  public int read(char[] buffer, int from, int most) {
    checkpoint.run();
    if (rowChars > LONGEST_ROW) {
      throw fault(
          rowLine,
          tr(
              "this row is longer than the limit of {0} characters. Close its quotes, or give a"
                  + " key a line.",
              Figures.whole(LONGEST_ROW)));
    }
    int count = Math.min(most, head.length() - served);
    if (count > 0) {
      head.getChars(served, served + count, buffer, from);
      served += count;
    } else {
      try {
        count = rest.read(buffer, from, most);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    rowChars += count;
    return count;
  }

  /** {@link #open} closes the file. */
  @Override
  public void close() {}

  InputException fault(int line, String message) {
    return InputException.at(name, line, message);
  }

  /** Checks a part of the text that starts on that line. */
  void requireText(String part, int line) {
    for (int i = 0; i < part.length(); i++) {
      if (!isText(part.charAt(i))) {
        throw notText(line - 1 + (int) part.substring(0, i + 1).lines().count());
      }
    }
  }

  /** The decoder leaves U+FFFD for bytes that it cannot read, which tells the line with them. */
  static boolean isText(char character) {
    return character != '\0' && character != '\uFFFD';
  }

  InputException notText(int line) {
    return fault(
        line,
        tr(
            "this is not {0} text. Name its encoding (--encoding gbk for a CSV from Chinese"
                + " Excel, utf-16 for its Unicode text), or unpack it if it is an archive.",
            encoding.name()));
  }
}
