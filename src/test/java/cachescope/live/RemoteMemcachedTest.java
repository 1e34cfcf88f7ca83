package cachescope.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class RemoteMemcachedTest {
  @TempDir Path folder;
  private RealMemcached server;
  private RemoteCache cache;
  private String prefix;

  @BeforeEach
  void start() throws IOException, InterruptedException {
    server = new RealMemcached(folder);
    cache = MemcachedAddresses.parse(server.address()).connect();
    prefix = cache.location().prefix();
  }

  @AfterEach
  void stop() {
    if (server != null) {
      try (RealMemcached stopped = server) {
        cache.close();
        assertThat(stopped.stat("cmd_flush")).isZero();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "user:1|user:1",
        "张伟|张伟",
        "O'Brien<b>|O'Brien<b>",
        "a b|a%20b",
        "a%20b|a%2520b",
        "~a\r\nflush_all~|a%0d%0aflush_all"
      })
  void aKeyIsOneReadableWordOnTheServer(String key, String onWire) throws IOException {
    cache.set(key, Value.of("v"), Duration.ZERO);

    assertThat(server.exchange("get " + prefix + onWire + "\r\n"))
        .isEqualTo("VALUE " + prefix + onWire + " 0 1\r\nv\r\nEND\r\n");
    assertThat(cache.get(key)).contains(Value.of("v"));
  }

  @Test
  void keysThatDifferOnlyPastTheLimitStayApart() {
    List<String> keys =
        List.of(
            "k".repeat(234),
            "k".repeat(235),
            "k".repeat(236),
            "张".repeat(83) + "a",
            "张".repeat(83) + "b");
    keys.forEach(key -> cache.set(key, Value.of(key), Duration.ZERO));

    assertThat(keys).allSatisfy(key -> assertThat(cache.get(key)).contains(Value.of(key)));
  }

  /** Flag 1 is what the client's default takes for a serialised Java object. */
  @Test
  void bytesAndFlagsComeBackUntouched() {
    for (Value value :
        List.of(
            new Value(new byte[] {0, -1, '\r', '\n'}, 1),
            new Value(new byte[0], Integer.MAX_VALUE))) {
      cache.set("k", value, Duration.ZERO);
      assertThat(cache.get("k")).contains(value);
    }
  }

  @Test
  void whatTheClientOrTheServerCannotHoldIsRefused() {
    for (Value value :
        List.of(
            new Value(new byte[1], -1),
            new Value(new byte[1 << 20], 0),
            new Value(new byte[2 << 20], 0))) {
      assertThatThrownBy(() -> cache.set("k", value, Duration.ZERO))
          .isInstanceOf(InputException.class);
    }
    assertThat(cache.get("k")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"PT10M, 601", "PT0S, 86400", "P31D, 86400"})
  void anEntryLastsItsTimeToLiveUpToADay(Duration ttl, long seconds) throws IOException {
    cache.set("k", Value.of("v"), ttl);

    String left = server.exchange("mg " + prefix + "k t\r\n").replaceAll("\\D", "");
    assertThat(Long.parseLong(left)).isBetween(seconds - 60, seconds);
  }

  @Test
  void anExpiryInThePastEndsTheEntry() {
    cache.set("k", Value.of("v"), Duration.ZERO);
    cache.set("k", Value.of("v"), Duration.ofSeconds(-1));

    assertThat(cache.get("k")).isEmpty();
  }

  @Test
  void aRunSeesAndRemovesOnlyItsOwnKeys() throws IOException {
    server.exchange("set k 0 0 1\r\nx\r\n");
    cache.set("k", Value.of("mine"), Duration.ZERO);
    try (RemoteCache other = MemcachedAddresses.parse(server.address()).connect()) {
      assertThat(other.add("k", Value.of("theirs"), Duration.ZERO)).isTrue();
      assertThat(server.stat("curr_items")).isEqualTo(3);
    }

    assertThat(server.stat("curr_items")).isEqualTo(2);
    assertThat(cache.get("k")).contains(Value.of("mine"));
  }

  @Test
  void keysSpreadOverServersAndADeadOnesKeysFailInsteadOfMissing()
      throws IOException, InterruptedException {
    List<String> keys = IntStream.range(0, 100).mapToObj(i -> "user:" + i).toList();
    try (RealMemcached second = new RealMemcached(folder);
        RemoteCache both =
            MemcachedAddresses.parse(server.address() + ", " + second.address()).connect()) {
      keys.forEach(key -> both.set(key, Value.of(key), Duration.ZERO));
      assertThat(server.stat("curr_items"))
          .isBetween(1L, 99L)
          .isEqualTo(100 - second.stat("curr_items"));

      second.close();

      assertThatThrownBy(() -> keys.forEach(both::get))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(second.address());
    }
    assertThat(server.stat("curr_items")).isZero();
  }
}
