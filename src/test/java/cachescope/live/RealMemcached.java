package cachescope.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A real memcached of one test's own, on a free port of the loopback interface. */
public final class RealMemcached implements AutoCloseable {
  private static final Pattern PORT = Pattern.compile("TCP INET: (\\d+)");

  private final Process process;
  private final int port;

  public RealMemcached(Path folder) throws IOException, InterruptedException {
    Programs.require("memcached", "memcached");
    Path ports = Files.createTempDirectory(folder, "memcached").resolve("ports");
    ProcessBuilder builder =
        new ProcessBuilder(
            "memcached",
            "-l",
            MemcachedServer.HOST,
            "-p",
            "-1",
            "-U",
            "0",
            "-t",
            "1",
            "-u",
            System.getProperty("user.name"));
    builder.environment().put("MEMCACHED_PORT_FILENAME", ports.toString());
    process = builder.redirectErrorStream(true).start();
    while (!Files.exists(ports)) {
      if (process.waitFor(5, TimeUnit.MILLISECONDS)) {
        throw new IOException(new String(process.getInputStream().readAllBytes(), UTF_8));
      }
    }
    port =
        Integer.parseInt(
            PORT.matcher(Files.readString(ports)).results().findFirst().orElseThrow().group(1));
  }

  public String address() {
    return MemcachedServer.HOST + ":" + port;
  }

  /** What a student would get by typing this into telnet. */
  public String exchange(String text) throws IOException {
    try (Client client = new Client(port)) {
      return client.exchange(text);
    }
  }

  /** One of the figures of {@code stats}. */
  public long stat(String name) throws IOException {
    return Long.parseLong(
        Pattern.compile("STAT " + name + " (\\d+)")
            .matcher(exchange("stats\r\n"))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
