package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import cachescope.live.MemcachedServer;
import cachescope.live.RealMemcached;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class MemcachedOptionTest {
  private final Terminal terminal = new Terminal();

  @ParameterizedTest
  @CsvSource({"check, 5 of 5 expectations hold", "run, but a stale one"})
  void theStaleSetHappensOnRealMemcached(String command, String output, @TempDir Path folder)
      throws IOException, InterruptedException {
    String example = Reference.file("examples/stale-set.md").toString();
    try (RealMemcached server = new RealMemcached(folder)) {
      assertThat(terminal.run(command, example, "--memcached", server.address())).isZero();

      assertThat(terminal.out()).contains(output);
      assertThat(terminal.err()).isEmpty();
      assertThat(server.stat("cmd_set")).isOne();
      assertThat(server.stat("get_hits")).isPositive();
      assertThat(server.stat("cmd_flush")).isZero();
      assertThat(server.stat("curr_items")).isZero();
    }
  }

  @Test
  void anExportDrawsARunOnRealMemcached(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path pictures = folder.resolve("pictures");
    try (RealMemcached server = new RealMemcached(folder)) {
      assertThat(
              terminal.run(
                  "export",
                  "02",
                  "--out",
                  pictures.toString(),
                  "--steps",
                  "1-1",
                  "--memcached",
                  server.address()))
          .isZero();

      assertThat(pictures).isDirectoryContaining("glob:**.png");
      assertThat(server.stat("get_hits")).isPositive();
      assertThat(server.stat("curr_items")).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "11211",
        "localhost",
        "localhost:",
        ":11211",
        "localhost:0",
        "localhost:65536",
        "localhost:x",
        "tcp://localhost:0",
        ","
      })
  void aBadAddressIsRefusedWithTheRightForm(String address) {
    assertThat(terminal.run("run", "02", "--memcached", address)).isEqualTo(2);
    assertThat(terminal.err()).hasLineCount(1).contains("is not a memcached address", "HOST:PORT");
  }

  @Test
  void aPortWhereNothingListensIsReportedOnce() throws IOException {
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress(MemcachedServer.HOST, 0));
      String address = MemcachedServer.HOST + ":" + reserved.getLocalPort();

      assertThat(terminal.run("check", "02", "03", "--memcached", address)).isEqualTo(2);
      assertThat(terminal.err())
          .hasLineCount(1)
          .contains("cannot reach memcached at " + address, "Start it");
    }
  }

  @Test
  @Tag("long")
  void aServerThatNeverAnswersIsGivenUpOn() throws IOException {
    try (ServerSocket silent =
        new ServerSocket(0, 5, InetAddress.getByName(MemcachedServer.HOST))) {
      assertThat(
              terminal.run(
                  "run", "02", "--memcached", MemcachedServer.HOST + ":" + silent.getLocalPort()))
          .isEqualTo(2);
      assertThat(terminal.err()).hasLineCount(1).contains("gave no answer in 2 seconds");
    }
  }
}
