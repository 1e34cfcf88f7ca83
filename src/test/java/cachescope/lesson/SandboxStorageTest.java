package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.live.Client;
import cachescope.live.MemcachedServer;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Reply;
import cachescope.system.cache.Item;
import cachescope.system.model.Value;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A student's telnet session with the window's sandbox. */
@Timeout(120)
class SandboxStorageTest {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Sandbox sandbox = new Sandbox("Telnet", List.of("given user 1 Ada"), Engine.H2);
  private final BlockingQueue<Integer> stepsNoticed = new LinkedBlockingQueue<>();
  private final SandboxStorage storage =
      new SandboxStorage(
          () -> sandbox, thread, () -> stepsNoticed.add(sandbox.playback().trace().steps()));
  private final MemcachedServer server = MemcachedServer.start(0, storage);
  private final Client client = new Client(server);

  SandboxStorageTest() throws IOException {}

  @AfterEach
  void stop() throws IOException {
    client.close();
    server.close();
    thread.execute(sandbox::close);
    thread.shutdown();
  }

  @Test
  void eachOperationIsACommandAndAStep() throws IOException, InterruptedException {
    console("use capacity 2");
    client.exchange(
        "set a 0 0 1\r\n"
            + "1\r\n"
            + "set b 7 60 3\r\n"
            + "x y\r\n"
            + "incr a 1\r\n"
            + "set c 0 0 0\r\n\r\n"
            + "get b\r\n"
            + "delete c\r\n"
            + "flush_all\r\n");

    assertThat(ask(sandbox::markdown))
        .endsWith(
            """
            cache set a 1 0
            cache set b "x y" 60 7
            cache set a 2 0
            cache set c "" 0
            cache get b
            cache delete c
            restart cache
            ```
            """);
    assertThat(Played.transcript(ask(sandbox::playback)))
        .hasSize(7)
        .element(3)
        .asString()
        .contains("b is evicted");
    int noticed;
    do {
      noticed = stepsNoticed.take();
    } while (noticed < 7);
    assertThat(noticed).isEqualTo(7);
  }

  @Test
  void clientsAndRequestsShareOneCache() throws IOException {
    console("get-user 1\nregister bob pw\nlogin bob pw");
    assertThat(client.exchange("get user:1 session:@bob\r\n")).contains("\r\nAda\r\n", "\r\nbob\t");

    client.set("user:1", "Eve");
    console("get-user 1\nexpect reply Eve\nexpect stale user:1");

    assertThat(ask(sandbox::playback).failures()).isEmpty();
  }

  @Test
  void undoTakesBackAClientsWriteAndItsCasUnique() throws IOException {
    client.set("a", "old");
    String before = client.exchange("gets a\r\n");
    client.set("a", "new");

    thread.execute(sandbox::undo);

    assertThat(client.exchange("gets a\r\n")).isEqualTo(before);
  }

  @Test
  void anyBytesAndFlagsSurviveSaving() throws IOException {
    byte[] everyByte = new byte[256];
    IntStream.range(0, 256).forEach(i -> everyByte[i] = (byte) i);
    Map<String, Value> values = new LinkedHashMap<>();
    values.put("bytes", new Value(everyByte, -1));
    values.put("not-utf-8", new Value(new byte[] {(byte) 0xC3}, 0));
    values.put("\"#张\u3000伟", Value.of("“a” \"b\" # c"));
    values.put("fence", Value.of("\n```\n## Page"));
    values.put("separator", Value.of("a\u2028#  b"));
    for (Map.Entry<String, Value> entry : values.entrySet()) {
      Value value = entry.getValue();
      client.send(
          "set "
              + entry.getKey()
              + " "
              + Integer.toUnsignedString(value.flags())
              + " 0 "
              + value.length()
              + "\r\n");
      client.send(value.bytes());
      assertThat(client.exchange("\r\nget " + entry.getKey() + "\r\n"))
          .startsWith("STORED\r\nVALUE");
    }

    Playback saved =
        Runner.play(LessonParser.parse("saved.md", "", ask(sandbox::markdown)), Engine.H2);

    values.forEach(
        (key, value) ->
            assertThat(Played.end(saved).cache().peek(key).map(Item::value)).contains(value));
    assertThat(saved.trace().moments()).isEqualTo(ask(sandbox::playback).trace().moments());
    assertThat(Played.transcript(saved))
        .noneMatch(line -> line.chars().anyMatch(Character::isISOControl));
  }

  /** 1735689720 is two minutes after the clock's start. */
  @Test
  void expiryFollowsTheSandboxsClockAndNotItsTtl() throws IOException {
    console("use ttl 1s");
    client.exchange(
        "set minute 0 60 0\r\n\r\n"
            + "set date 0 1735689720 0\r\n\r\n"
            + "set far 0 9223372036854775807 0\r\n\r\n"
            + "set never 0 0 0\r\n\r\n");
    console("wait 59s\nexpect keys minute date far never");
    client.exchange("append minute 0 0 1\r\nx\r\n");
    console("wait 1s\nexpect keys date far never\nwait 1m\nexpect keys far never");

    assertThat(ask(sandbox::playback).failures()).isEmpty();
    assertThat(client.exchange("stats\r\n")).contains("STAT time 1735689720\r\n");
    assertThat(
            Played.end(
                    Runner.play(
                        LessonParser.parse("saved.md", "", ask(sandbox::markdown)), Engine.H2))
                .cache()
                .keys())
        .containsExactly("far", "never");
  }

  @Test
  void aDeleteThatFreesAWaitingRequestStillGetsItsOwnAnswer() throws IOException {
    console("use strategy lease-and-wait\nstart A: get-user 1\nstep A\nget-user 1");

    assertThat(client.exchange("delete user:1\r\n")).isEqualTo("NOT_FOUND\r\n");
    assertThat(client.has("user:1")).isTrue();
  }

  @Test
  @Tag("long")
  void pastTheStepLimitClientsAreRefusedUntilAnUndo() throws IOException {
    Simulation before = ask(sandbox::simulation);
    storage.atomically(
        () ->
            IntStream.range(1, SandboxStorage.MOST_STEPS).filter(i -> storage.delete("a")).count());

    assertThat(client.set("a", "1")).isEqualTo("STORED\r\n");
    assertThat(client.set("b", "2"))
        .startsWith("SERVER_ERROR the sandbox is limited to 50000 steps");
    assertThat(client.set("big", "x".repeat(2 << 20))).startsWith("SERVER_ERROR").hasLineCount(1);
    assertThat(ask(sandbox::simulation)).as("no operation made it run again").isSameAs(before);
    thread.execute(sandbox::undo);
    assertThat(client.set("b", "2")).isEqualTo("STORED\r\n");
  }

  @Test
  void largeValuesMeetTheByteLimitAndTheirReadsShareOneReply() throws IOException {
    String large = "x".repeat(1 << 20);
    for (String key : List.of("a", "b", "c")) {
      assertThat(client.set(key, large)).isEqualTo("STORED\r\n");
    }

    assertThat(client.set("d", large)).startsWith("SERVER_ERROR the sandbox is limited to 4 MiB");
    Supplier<Reply> lastReply = () -> sandbox.simulation().requests().lastReply().orElseThrow();
    assertThat(client.has("a")).isTrue();
    Reply first = ask(lastReply);
    assertThat(client.has("a")).isTrue();
    assertThat(ask(lastReply) == first).isTrue();
  }

  @Test
  void whatTheSandboxCannotTakeIsRefusedWithoutAStep() throws IOException {
    assertThat(client.exchange("get a\u0001\r\n"))
        .isEqualTo("CLIENT_ERROR key has a control character\r\n");
    assertThat(client.set("session:@eve", "x")).startsWith("CLIENT_ERROR").contains("no cookie");
    console("crowd 100 R: get-user 1");
    assertThat(client.set("a", "1")).startsWith("SERVER_ERROR too many requests");
    assertThat(ask(sandbox::playback).trace().steps()).isZero();

    thread.execute(sandbox::close);

    assertThat(client.exchange("get a\r\n")).isEqualTo("SERVER_ERROR the sandbox is closed\r\n");
  }

  private void console(String lines) {
    CompletableFuture.runAsync(() -> sandbox.run(lines), thread).join();
  }

  private <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, thread).join();
  }
}
