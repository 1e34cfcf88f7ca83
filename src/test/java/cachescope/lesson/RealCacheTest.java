package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.live.Client;
import cachescope.live.MemcachedAddresses;
import cachescope.live.MemcachedServer;
import cachescope.live.RealMemcached;
import cachescope.live.RemoteCache;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Trace;
import cachescope.system.cache.Item;
import cachescope.system.model.CacheLocation;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lessons and sandboxes whose cache is a real memcached, which others can change too. */
@Timeout(60)
class RealCacheTest {
  private RealMemcached server;
  private Backend backend;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException, InterruptedException {
    server = new RealMemcached(folder);
    backend = new Backend(Engine.H2, Optional.of(MemcachedAddresses.parse(server.address())));
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "write-then-set",
        "set-then-write",
        "delete-then-write",
        "write-then-delete",
        "delete-write-delete"
      })
  void undisturbedItGivesTheSameStepsAsTheBuiltInCache(String strategy) throws IOException {
    String script =
        "use strategy "
            + strategy
            + "\n"
            + """
            use ttl 10m
            given user 1 张伟
            start R: get-user 1
            run R until cache.set
            start W: set-user 1 city "O'Brien <b>"
            step W
            finish R
            timeout W
            wait 1m
            get-user 1
            restart cache
            get-user 1
            register ada s3cret
            login ada s3cret
            whoami ada
            cookie set eve "x noreply"
            whoami eve
            logout eve
            logout ada
            """;

    assertThat(Played.transcript(play(script)))
        .isEqualTo(Played.transcript(Played.script(script, Engine.H2)));
    assertThat(server.stat("get_hits")).isPositive();
    assertThat(server.stat("curr_items")).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          use ttl 60s/cache set a 1/wait 59s/wait 1s | virtual clock
          use capacity 1/cache set a 1/cache set b 2 | capacity or eviction order
          cache set a 1/cache set b 2/expect keys a b | eviction order
          use strategy write-then-delete-lease | leases
          use strategy cache-through | locks
          use strategy write-behind | write queue
          define strategy s/write:/cache.lock/db.write/cache.unlock/end/use strategy s | locks
          start R: get-user 1/check ends-stale | cannot go back
          cache set a 1/evict a | decides for itself
          """)
  void whatARealServerCannotGiveIsRefusedAtItsLine(String lines, String cause) throws IOException {
    assertThatThrownBy(() -> play(lines.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("test.md:" + (lines.split("/").length + 1) + ": ")
        .hasMessageContainingAll(cause, "run without --memcached");
    assertThat(server.stat("curr_items")).isZero();
    assertThat(server.stat("cmd_flush")).isZero();
  }

  @Test
  void aPictureCanTellTheRealCacheFromItsTwin() {
    Playback playback = play("show side-by-side\nget-user 1");
    Stop first = playback.stops().get(0);
    Trace twin = playback.twin().orElseThrow();

    assertThat(
            playback
                .trace()
                .stateAt(first.main().position())
                .settings()
                .memcached()
                .map(CacheLocation::servers))
        .contains(List.of(server.address()));
    assertThat(twin.stateAt(twin.moments().size()).settings().memcached()).isEmpty();
  }

  @Test
  void requestsAndThePictureGetWhatWasTypedIntoTelnet() throws IOException {
    try (Sandbox sandbox = sandbox()) {
      server.exchange("set " + key(sandbox) + " 0 0 3\r\nEve\r\n");
      sandbox.run("get-user 1\nexpect hit\nexpect reply Eve");
      assertThat(Played.end(sandbox.playback()).isStale("user:1")).isTrue();

      server.exchange("delete " + key(sandbox) + "\r\n");
      sandbox.run("start R: get-user 1\nstep R\nexpect miss");

      assertThat(Played.end(sandbox.playback()).cache().keys()).isEmpty();
      assertThat(sandbox.playback().failures()).isEmpty();
    }
  }

  @Test
  void aClaimIsJudgedByTheServerAndNotByTheMirror() throws IOException {
    try (Sandbox sandbox = sandbox()) {
      server.exchange("set " + key(sandbox) + " 0 0 3\r\nEve\r\n");
      sandbox.run("expect stale user:1");
      server.exchange("delete " + key(sandbox) + "\r\n");
      sandbox.run("expect keys none");

      assertThat(sandbox.playback().failures()).isEmpty();
    }
  }

  @Test
  void aPropertyIsJudgedByTheServerToo() throws IOException {
    try (Sandbox sandbox = sandbox()) {
      sandbox.run("expect kept ends-stale");
      server.exchange("set " + key(sandbox) + " 0 0 3\r\nEve\r\n");
      sandbox.run("expect broken ends-stale");

      assertThat(sandbox.playback().checks()).hasSize(2);
      assertThat(sandbox.playback().failures()).isEmpty();
    }
  }

  @Test
  void aServedSandboxPassesWritesOnAndFlushesOnlyItsOwnKeys() throws IOException {
    try (Sandbox sandbox = sandbox();
        MemcachedServer served =
            MemcachedServer.start(0, new SandboxStorage(() -> sandbox, Runnable::run, () -> {}));
        Client client = new Client(served)) {
      assertThat(client.set("user:1", "Eve")).isEqualTo("STORED\r\n");
      assertThat(server.exchange("get " + key(sandbox) + "\r\n")).contains("\r\nEve\r\n");
      server.exchange("set theirs 0 0 1\r\nx\r\n");

      assertThat(client.exchange("flush_all\r\n")).isEqualTo("OK\r\n");

      assertThat(server.exchange("get theirs " + key(sandbox) + "\r\n"))
          .isEqualTo("VALUE theirs 0 1\r\nx\r\nEND\r\n");
      server.close();
      assertThat(client.set("a", "1"))
          .startsWith("SERVER_ERROR cannot reach memcached")
          .hasLineCount(1);
    }
  }

  @Test
  void theReadsOfOneValueShareOneCopy() {
    try (RemoteCache cache = new RewindableCache(backend.memcached().orElseThrow().connect())) {
      cache.set("a", Value.of("1"), Duration.ZERO);

      assertThat(cache.get("a").orElseThrow()).isSameAs(cache.get("a").orElseThrow());
    }
  }

  @Test
  void anAddLosesToAStrangersEntry() throws IOException {
    try (Sandbox sandbox = sandbox()) {
      sandbox.run("define strategy s\nread:\ndb.read\ncache.add\nend\nuse strategy s");
      server.exchange("set " + key(sandbox) + " 0 0 3\r\nEve\r\n");
      sandbox.run("get-user 1");

      assertThat(Played.transcript(sandbox.playback())).last().asString().contains("refused");
      assertThat(Played.end(sandbox.playback()).cache().peek("user:1").map(Item::value))
          .contains(Value.of("Eve"));
    }
  }

  @Test
  void undoTakesBackItsOwnWritesAndKeepsHistory() throws IOException {
    try (Sandbox sandbox = sandbox()) {
      server.exchange("set " + key(sandbox) + " 0 0 3\r\nEve\r\n");
      sandbox.run("get-user 1");
      List<Moment> before = sandbox.playback().trace().moments();
      sandbox.run("restart cache\nset-user 1 name Grace\ncache set other 1");

      sandbox.undo();
      assertThatThrownBy(() -> sandbox.run("cache set third 1\nevict third"))
          .hasMessageStartingWith("console:2: ");
      sandbox.use(Engine.HSQLDB);

      assertThat(sandbox.playback().trace().moments()).isEqualTo(before);
      assertThat(server.exchange("get " + key(sandbox) + "\r\n")).contains("\r\nEve\r\n");
      assertThat(server.stat("curr_items")).isOne();
    }
    assertThat(server.stat("curr_items")).isZero();
  }

  @Test
  void aSandboxOutlivesItsServer() {
    try (Sandbox sandbox = sandbox()) {
      sandbox.run("cache set a 1");
      List<Moment> before = sandbox.playback().trace().moments();
      server.close();

      assertThatThrownBy(() -> sandbox.run("get-user 1"))
          .hasMessageStartingWith("console:1: cannot reach memcached at " + server.address());
      assertThat(sandbox.playback().trace().moments()).isEqualTo(before);
      sandbox.undo();
      assertThat(Played.end(sandbox.playback()).cache().keys()).containsExactly("user:1");
    }
  }

  private Sandbox sandbox() {
    return new Sandbox("Real", List.of("given user 1 Ada", "get-user 1"), backend);
  }

  private static String key(Sandbox sandbox) {
    return Played.end(sandbox.playback()).settings().memcached().orElseThrow().prefix() + "user:1";
  }

  private Playback play(String script) {
    return backend.play(LessonParser.parse("test.md", "Test", "```run\n" + script + "\n```"));
  }
}
