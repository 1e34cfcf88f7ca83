package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ServeCommandTest {

  @Test
  void itServesWithTheChosenPolicyAndCapacity() throws IOException, InterruptedException {
    PipedReader announcement = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(announcement), true);
    Thread serving =
        new Thread(
            () ->
                Main.execute(
                    out,
                    new PrintWriter(new StringWriter()),
                    "serve",
                    "--port",
                    "0",
                    "--policy",
                    "fifo",
                    "--capacity",
                    "2"));
    serving.start();
    try {
      int port =
          Integer.parseInt(
              new BufferedReader(announcement).readLine().replaceAll(".*127.0.0.1:(\\d+).*", "$1"));
      try (Socket client = new Socket("127.0.0.1", port)) {
        String store = "set %s 0 0 1 noreply\r\nx\r\n";
        client
            .getOutputStream()
            .write(
                (store.formatted("a")
                        + store.formatted("b")
                        + store.formatted("a")
                        + store.formatted("c")
                        + "get a b\r\nquit\r\n")
                    .getBytes(UTF_8));
        assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
            .isEqualTo("VALUE b 0 1\r\nx\r\nEND\r\n");
      }
    } finally {
      serving.interrupt();
      serving.join();
    }
  }

  @Test
  void aPortInUseIsStatusTwo() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String port = String.valueOf(taken.getLocalPort());
      Terminal terminal = new Terminal();
      assertThat(terminal.run("serve", "--port", port)).isEqualTo(2);
      assertThat(terminal.err())
          .startsWith("cannot listen on 127.0.0.1:" + port)
          .contains("choose another");
    }
  }
}
