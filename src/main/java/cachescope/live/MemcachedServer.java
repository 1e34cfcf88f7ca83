package cachescope.live;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.live.Stats.Counter;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;

/**
 * Opens a cache to memcached clients on this computer. The protocol has no passwords, so it listens
 * on 127.0.0.1 only. Each client has a thread, and whatever goes wrong with one ends only that one.
 */
public final class MemcachedServer implements AutoCloseable {
  public static final String HOST = "127.0.0.1";
  static final int MOST_CONNECTIONS = 100;
  private static final int HIGHEST_PORT = 65_535;

  private final ServerSocket listener;
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final Stats stats = new Stats(clients::size);
  private final Operations operations;
  private final Thread acceptor = daemon("memcached-accept", this::acceptAll);

  private MemcachedServer(ServerSocket listener, Storage storage) {
    this.listener = listener;
    this.operations = new Operations(storage, stats);
  }

  /**
   * Starts listening, on any free port if {@code port} is 0. Its threads do not keep Java alive.
   */
  public static MemcachedServer start(int port, Storage storage) {
    MemcachedServer server = new MemcachedServer(listen(port), storage);
    server.acceptor.start();
    return server;
  }

  @SuppressWarnings("AddressSelection") // the default loopback address may be ::1
  private static ServerSocket listen(int port) {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new InputException(
          tr("there is no port {0}. Use 1 to 65535, or 0 for any free one.", port));
    }
    try {
      return new ServerSocket(port, MOST_CONNECTIONS, InetAddress.getByName(HOST));
    } catch (IOException e) {
      throw new InputException(
          tr(
              "cannot listen on {0}:{1} ({2}). Stop the program that has this port, or choose"
                  + " another.",
              HOST, port, String.valueOf(e.getMessage())));
    }
  }

  public int port() {
    return listener.getLocalPort();
  }

  /** Waits until the server is closed. */
  public void await() throws InterruptedException {
    acceptor.join();
  }

  /** Stops listening and hangs up on every client. It does not wait for their threads. */
  @Override
  public void close() {
    IOUtils.closeQuietly(listener);
    clients.forEach(IOUtils::closeQuietly);
  }

  private void acceptAll() {
    while (!listener.isClosed()) {
      try {
        admit(listener.accept());
      } catch (IOException e) {
        // Unless the server was closed, the fault was one connection's, or a lack of descriptors.
        LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      }
    }
    // One may have got in while the others were being closed.
    close();
  }

  private void admit(Socket client) throws IOException {
    if (clients.size() >= MOST_CONNECTIONS) {
      stats.count(Counter.REJECTED_CONNECTIONS);
      try (client) {
        client.getOutputStream().write("ERROR Too many open connections\r\n".getBytes(UTF_8));
      }
      return;
    }
    stats.count(Counter.TOTAL_CONNECTIONS);
    clients.add(client);
    daemon("memcached-client-" + client.getPort(), () -> serve(client)).start();
  }

  private void serve(Socket client) {
    try {
      client.setTcpNoDelay(true);
      new Conversation(new Wire(client.getInputStream(), client.getOutputStream()), operations)
          .run();
    } catch (IOException hungUp) {
      return; // a command that was half sent has changed nothing
    } finally {
      clients.remove(client);
      IOUtils.closeQuietly(client);
    }
  }

  private static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
