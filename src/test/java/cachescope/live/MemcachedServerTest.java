package cachescope.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Value;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemcachedServerTest {
  private static final int MEBIBYTE = 1 << 20;

  private volatile Instant now = Instant.parse("2025-01-01T00:00:00Z");
  private final Storage storage = new MemoryStorage(Policy.LRU, 3, 2_500_000, () -> now);
  private final MemcachedServer server = MemcachedServer.start(0, storage);
  private Client client;

  @BeforeEach
  void connect() throws IOException {
    client = new Client(server);
  }

  @AfterEach
  void stop() throws IOException {
    client.close();
    server.close();
  }

  @Test
  void anEntryExpiresAtItsSecondUnlessItIsTouched() throws IOException {
    client.exchange("set a 0 10 1\r\n1\r\nset b 0 10 1\r\n1\r\ntouch b 11\r\nincr a 1\r\n");
    now = now.plusSeconds(9);
    assertThat(client.has("a")).isTrue();
    now = now.plusSeconds(1);
    assertThat(client.has("a")).isFalse();
    assertThat(client.has("b")).isTrue();
  }

  @Test
  void theLargestExpiryIsNever() throws IOException {
    client.exchange("set a 0 9223372036854775807 1\r\nx\r\n");
    assertThat(client.has("a")).isTrue();
  }

  @Test
  void aDelayedFlushTakesWhatWasStoredBeforeItsTime() throws IOException {
    client.exchange("flush_all 5\r\n");
    client.set("before", "x");
    assertThat(client.has("before")).isTrue();
    now = now.plusSeconds(5);
    client.set("after", "x");
    assertThat(client.has("before")).isFalse();
    assertThat(client.has("after")).isTrue();
  }

  @Test
  void incrWrapsAndDecrStopsAtZero() throws IOException {
    client.set("n", "18446744073709551615");
    assertThat(client.exchange("incr n 3\r\ndecr n 18446744073709551615\r\n"))
        .isEqualTo("2\r\n0\r\n");
  }

  @Test
  void aWriteFromInsideTheAppDefeatsACas() throws IOException {
    client.set("用户", "x");
    String unique = client.exchange("gets 用户\r\n").split("\\s")[4];
    storage.atomically(() -> storage.set("用户", new Item(Value.of("x"), Expiry.NEVER)));
    assertThat(client.exchange("cas 用户 0 0 1 " + unique + "\r\ny\r\n")).isEqualTo("EXISTS\r\n");
  }

  @Test
  void aKeyThatIsNotTextIsRefused() throws IOException {
    client.send("get café\r\n".getBytes(ISO_8859_1));
    assertThat(client.line()).isEqualTo("CLIENT_ERROR key is not UTF-8\r\n");
  }

  @Test
  void theDataUnderAKeyThatIsNotTextIsSkipped() throws IOException {
    client.send("set café 0 0 9\r\nflush_all\r\n".getBytes(ISO_8859_1));
    assertThat(client.exchange("")).isEqualTo("CLIENT_ERROR key is not UTF-8\r\n");
  }

  @Test
  void tooManyEntriesEvictTheLeastRecentlyUsed() throws IOException {
    for (String key : List.of("a", "b", "c", "a", "d")) {
      client.set(key, "x");
    }
    assertThat(client.has("b")).isFalse();
    assertThat(client.has("a")).isTrue();
    assertThat(client.exchange("stats\r\n"))
        .contains(
            "STAT curr_items 3\r\n",
            "STAT evictions 1\r\n",
            "STAT cmd_set 5\r\n",
            "STAT get_hits 1\r\n",
            "STAT get_misses 1\r\n")
        .endsWith("END\r\n");
  }

  @Test
  void tooManyBytesEvictToo() throws IOException {
    for (String key : List.of("a", "b", "c", "c")) {
      assertThat(client.set(key, "x".repeat(MEBIBYTE))).isEqualTo("STORED\r\n");
    }
    assertThat(client.has("a")).isFalse();
    assertThat(client.has("b")).isTrue();
  }

  @Test
  void anOversizedSetIsSkippedAndTakesTheOldValueWithIt() throws IOException {
    client.set("a", "old");
    assertThat(client.set("a", "x".repeat(MEBIBYTE + 1)))
        .isEqualTo("SERVER_ERROR object too large for cache\r\n");
    assertThat(client.has("a")).isFalse();
  }

  @Test
  void aHugeLengthIsRefusedBeforeItsDataComes() throws IOException {
    client.send("set a 0 0 2000000000\r\n");
    assertThat(client.line()).isEqualTo("SERVER_ERROR object too large for cache\r\n");
  }

  @Test
  void appendCannotGrowAValuePastTheLimit() throws IOException {
    client.set("a", "x".repeat(MEBIBYTE));
    assertThat(client.exchange("append a 0 0 1\r\nx\r\n")).isEqualTo("NOT_STORED\r\n");
  }

  @Test
  void theDataOfARefusedStoreIsNotRunAsACommand() throws IOException {
    client.set("a", "x");
    for (String line :
        List.of(
            "ms b 9 Z",
            "ms b 9 Tx q",
            "ms " + "k".repeat(251) + " 9",
            "set b 4294967296 0 9",
            "set " + "k".repeat(251) + " 0 0 9")) {
      assertThat(client.exchange(line + "\r\nflush_all\r\n"))
          .contains("ERROR")
          .doesNotContain("OK");
      assertThat(client.has("a")).as(line).isTrue();
    }
  }

  /** The replies are those of memcached 1.6.18. */
  @ParameterizedTest
  @CsvSource({
    "ms a 9, HD, a 0 9|flush_all",
    "ms a 9 F7 T100 Oxy k, HD Oxy ka, a 7 9|flush_all",
    "ms a 9 q, '', a 0 9|flush_all",
    "ms a 9 MR, HD, a 0 9|flush_all",
    "ms a 9 MA, HD, a 0 10|xflush_all",
    "ms a 9 MP F3, HD, a 0 10|flush_allx",
    "ms a 9 ME q, NS, a 0 1|x",
    "ms a 9 C99999, EX, a 0 1|x",
    "ms b 9 C99999, NF, a 0 1|x",
    "ms a 9 T1 T2, CLIENT_ERROR duplicate flag, a 0 1|x",
    "ms a 9 MX, CLIENT_ERROR invalid mode for ms M token, a 0 1|x"
  })
  void aMetaSetTakesItsDataAsAValue(String line, String reply, String entry) throws IOException {
    client.set("a", "x");
    assertThat(client.exchange(line + "\r\nflush_all\r\n").strip()).isEqualTo(reply);
    assertThat(client.exchange("get a\r\n"))
        .isEqualTo("VALUE " + entry.replace("|", "\r\n") + "\r\nEND\r\n");
  }

  @Test
  void dataOfUnknownLengthEndsTheConnection() throws IOException {
    client.set("a", "x");
    try (Client binary = new Client(server);
        Client overlong = new Client(server)) {
      binary.send(new byte[] {(byte) 0x80});
      assertThat(binary.line()).isEmpty();
      overlong.send("set b" + " ".repeat(70_000) + "0 0 9\r\n");
      assertThat(overlong.line()).isEqualTo("CLIENT_ERROR line too long\r\n");
      assertThat(overlong.line()).isEmpty();
    }
    assertThat(client.has("a")).isTrue();
  }

  @Test
  void aGetMayHaveFarMoreKeysThanAnyOtherLineHasRoomFor() throws IOException {
    client.set("a", "x");
    assertThat(client.exchange("get " + "absent ".repeat(20_000) + "a\r\n"))
        .isEqualTo("VALUE a 0 1\r\nx\r\nEND\r\n");
    assertThat(client.exchange("get " + "a".repeat(Wire.LONGEST_GET_BYTES) + "\r\n"))
        .isEqualTo("CLIENT_ERROR line too long\r\n");
  }

  @Test
  void anEndlessLineIsAnsweredBeforeItEndsAndNeverRun() throws IOException {
    client.set("a", "x");
    client.send(" ".repeat(100_000));
    assertThat(client.line()).isEqualTo("CLIENT_ERROR line too long\r\n");
    assertThat(client.exchange("flush_all\r\n")).isEmpty();
    assertThat(client.has("a")).isTrue();
  }

  @Test
  void aClientThatStallsOrDropsInMidValueHarmsNoOther() throws IOException {
    client.set("a", "old");
    try (Client other = new Client(server)) {
      other.send("set a 0 0 10\r\nhalf");
      assertThat(client.has("a")).isTrue();
    }
    assertThat(client.exchange("get a\r\n")).contains("old");
  }

  @Test
  void aClientThatNeverReadsHarmsNoOther() throws IOException {
    client.set("a", "x".repeat(MEBIBYTE));
    try (Client other = new Client(server)) {
      other.send("get" + " a".repeat(5_000) + "\r\n");
      assertThat(other.line()).startsWith("VALUE a");
      assertThat(client.set("b", "x")).isEqualTo("STORED\r\n");
    }
  }

  @Test
  void aBrowsersPostIsHungUpOn() throws IOException {
    client.set("a", "x");
    try (Client browser = new Client(server)) {
      browser.send("POST / HTTP/1.1\r\n\r\nflush_all\r\n");
      assertThat(browser.line()).isEmpty();
    }
    assertThat(client.has("a")).isTrue();
  }

  @Test
  void theHundredAndFirstClientIsTurnedAway() throws IOException {
    List<Client> others = new ArrayList<>();
    try {
      while (others.size() < 100) {
        others.add(new Client(server));
      }
      assertThat(others.get(99).line()).isEqualTo("ERROR Too many open connections\r\n");
      assertThat(others.get(98).set("a", "x")).isEqualTo("STORED\r\n");
    } finally {
      for (Client other : others) {
        other.close();
      }
    }
  }

  @Test
  void incrementsFromFourClientsAreAllCounted() throws Exception {
    client.set("n", "0");
    Callable<String> work =
        () -> {
          try (Client other = new Client(server)) {
            return other.exchange("incr n 1 noreply\r\n".repeat(1_000));
          }
        };
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<String> done : threads.invokeAll(Collections.nCopies(4, work))) {
        assertThat(done.get()).isEmpty();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(client.exchange("incr n 0\r\n")).isEqualTo("4000\r\n");
  }

  @Test
  void closingHangsUpOnClients() throws IOException {
    client.set("a", "x");
    server.close();
    assertThat(client.line()).isEmpty();
  }
}
