package cachescope.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Optional;

/**
 * Standard output or error: in the console's charset for a person, and in UTF-8 for a file or a
 * pipe. It remembers what could not be written, which a {@link PrintWriter} passes over in silence.
 */
final class StandardStream {
  static final String ADVICE =
      "This console lacks some of these characters, and shows each as \"?\". Send the output to a"
          + " file, or switch the console to UTF-8 (on Windows: chcp 65001).";

  /** The app's own signs, for a console that lacks them. That of English Windows lacks most. */
  private static final Map<Character, String> PLAIN_SIGNS =
      Map.ofEntries(
          Map.entry('×', "x"),
          Map.entry('÷', "/"),
          Map.entry('→', "->"),
          Map.entry('←', "<-"),
          Map.entry('≤', "<="),
          Map.entry('…', "..."),
          Map.entry('·', "-"),
          Map.entry('–', "-"),
          Map.entry('µ', "u"),
          Map.entry('“', "\""),
          Map.entry('”', "\""),
          Map.entry('✓', "ok"),
          Map.entry('✗', "X"));

  private final OutputStream bytes;
  private final PrintWriter writer;
  private Optional<IOException> failure = Optional.empty();
  private boolean lostCharacters;

  StandardStream(OutputStream bytes, Charset charset) {
    this.bytes = bytes;
    writer = new PrintWriter(new Encoding(charset), true);
  }

  static StandardStream out() {
    return new StandardStream(new FileOutputStream(FileDescriptor.out), charset());
  }

  static StandardStream err() {
    return new StandardStream(new FileOutputStream(FileDescriptor.err), charset());
  }

  /** The terminal that the process runs in, unless its streams are redirected. */
  static Optional<Console> console() {
    // Java 22 to 24 would otherwise see a console behind every pipe.
    System.setProperty("jdk.console", "java.base");
    return Optional.ofNullable(System.console());
  }

  /** A Linux console with no locale claims ASCII, and nearly always shows UTF-8. */
  private static Charset charset() {
    return console().map(Console::charset).filter(it -> !it.equals(US_ASCII)).orElse(UTF_8);
  }

  PrintWriter writer() {
    return writer;
  }

  boolean lostCharacters() {
    return lostCharacters;
  }

  /**
   * Why some output was lost. A reader that has had enough, such as {@code head}, is no failure.
   */
  Optional<String> failure() {
    writer.flush();
    return failure.filter(e -> !isPipe()).map(e -> String.valueOf(e.getMessage()));
  }

  /** A pipe has no position. */
  private boolean isPipe() {
    try {
      return bytes instanceof FileOutputStream file && file.getChannel().position() < 0;
    } catch (IOException e) {
      return true;
    }
  }

  private interface Writing {
    void run() throws IOException;
  }

  private final class Encoding extends Writer {
    private final CharsetEncoder encoder;
    private final Writer encoded;

    Encoding(Charset charset) {
      encoder = charset.newEncoder();
      encoded = new OutputStreamWriter(bytes, charset);
    }

    @Override
    public void write(char[] text, int from, int length) {
      String given = new String(text, from, length);
      attempt(() -> encoded.write(encoder.canEncode(given) ? given : plain(given)));
    }

    private String plain(String text) {
      StringBuilder plain = new StringBuilder();
      for (int i = 0; i < text.length(); i++) {
        char it = text.charAt(i);
        String sign = String.valueOf(it);
        plain.append(encoder.canEncode(it) ? sign : PLAIN_SIGNS.getOrDefault(it, sign));
      }
      lostCharacters |= !encoder.charset().contains(UTF_8) && !encoder.canEncode(plain);
      return plain.toString();
    }

    @Override
    public void flush() {
      attempt(encoded::flush);
    }

    @Override
    public void close() {
      flush();
    }

    private void attempt(Writing writing) {
      if (failure.isEmpty()) {
        try {
          writing.run();
        } catch (IOException e) {
          failure = Optional.of(e);
        }
      }
    }
  }
}
