package cachescope.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;

/** A bare connection to a server that a test started. */
public final class Client implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 30_000;

  private final Socket socket;
  private final InputStream in;

  public Client(MemcachedServer server) throws IOException {
    this(server.port());
  }

  public Client(int port) throws IOException {
    socket = new Socket(MemcachedServer.HOST, port);
    socket.setSoTimeout(PATIENCE_MILLIS);
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
  }

  public void send(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  public void send(String text) throws IOException {
    send(text.getBytes(UTF_8));
  }

  /** The next line with its ending, or the empty string once the server has hung up. */
  public String line() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0; next = in.read()) {
      line.write(next);
      if (next == '\n') {
        break;
      }
    }
    return line.toString(UTF_8);
  }

  /** The whole reply. A {@code version} sent after the text marks its end, so silence shows too. */
  public String exchange(String text) throws IOException {
    send(text + "version\r\n");
    StringBuilder reply = new StringBuilder();
    for (String line = line(); !line.startsWith("VERSION "); line = line()) {
      assertThat(line).as("the connection is open").isNotEmpty();
      reply.append(line);
    }
    return reply.toString();
  }

  public String set(String key, String value) throws IOException {
    return exchange("set " + key + " 0 0 " + value.length() + "\r\n" + value + "\r\n");
  }

  public boolean has(String key) throws IOException {
    return exchange("get " + key + "\r\n").startsWith("VALUE");
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
