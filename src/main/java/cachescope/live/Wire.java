package cachescope.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * The protocol's framing on one connection: lines, and blocks of a stated length. It holds at most
 * one of each. Replies are sent when the client has nothing more waiting, so a batch of commands
 * gets one batch of replies.
 */
final class Wire {
  static final int LONGEST_LINE_BYTES = 64 << 10;

  /** memcached lets only a list of keys run on, and this has room for 16,000 of the longest. */
  static final int LONGEST_GET_BYTES = 4 << 20;

  private static final Pattern GET = Pattern.compile(" *+g[ea]ts? ");
  private static final Pattern BEFORE_DATA =
      Pattern.compile(" *+(set|add|replace|append|prepend|cas|ms) ");
  private static final int BINARY_REQUEST = 0x80;
  private static final byte[] LINE_END = {'\r', '\n'};

  private final InputStream in;
  private final OutputStream out;

  Wire(InputStream socketIn, OutputStream socketOut) {
    out = new BufferedOutputStream(socketOut);
    in =
        new BufferedInputStream(
            new ProxyInputStream(socketIn) {
              @Override
              protected void beforeRead(int length) throws IOException {
                out.flush();
              }
            });
  }

  /**
   * The next line that is short enough, a char for each byte. A longer one is answered as soon as
   * it passes the limit, and thrown away as it comes.
   *
   * @throws EOFException once the client has hung up
   * @throws ProtocolException if data of unknown length follows, which must not be read as commands
   */
  String readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = readByte(); next != '\n'; next = readByte()) {
      line.write(next);
      if (line.size() > LONGEST_GET_BYTES
          || (line.size() == LONGEST_LINE_BYTES + 1 && !starts(line, GET))) {
        writeLine("CLIENT_ERROR line too long");
        skipLine();
        if (starts(line, BEFORE_DATA)) {
          flush();
          throw new ProtocolException("the length of the data is lost");
        }
        line.reset();
      }
    }
    String text = line.toString(ISO_8859_1);
    return text.endsWith("\r") ? text.substring(0, text.length() - 1) : text;
  }

  /** Whether the client opens in the binary protocol, whose packets are not lines. */
  boolean opensInBinary() throws IOException {
    in.mark(1);
    int first = readByte();
    in.reset();
    return first == BINARY_REQUEST;
  }

  private static boolean starts(ByteArrayOutputStream line, Pattern command) {
    return command.matcher(line.toString(ISO_8859_1)).lookingAt();
  }

  private void skipLine() throws IOException {
    int skipped;
    do {
      skipped = readByte();
    } while (skipped != '\n');
  }

  byte[] readBlock(int length) throws IOException {
    byte[] block = in.readNBytes(length);
    byte[] end = {(byte) readByte(), (byte) readByte()};
    if (!Arrays.equals(end, LINE_END)) {
      throw Refusal.client("bad data chunk");
    }
    return block;
  }

  void skipBlock(int length) throws IOException {
    IOUtils.skip(in, (long) length + LINE_END.length);
  }

  void writeLine(String line) throws IOException {
    writeBlock(line.getBytes(UTF_8));
  }

  void writeBlock(byte[] block) throws IOException {
    out.write(block);
    out.write(LINE_END);
  }

  void flush() throws IOException {
    out.flush();
  }

  private int readByte() throws IOException {
    int next = in.read();
    if (next < 0) {
      throw new EOFException();
    }
    return next;
  }
}
