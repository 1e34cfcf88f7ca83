package cachescope.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Programs;
import cachescope.Reference;
import cachescope.lesson.Sandbox;
import cachescope.lesson.SandboxStorage;
import cachescope.system.eviction.Policy;
import cachescope.system.store.Engine;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client can tell neither of the server's storages from real memcached. */
@ParameterizedClass
@ValueSource(strings = {"its own cache", "a sandbox"})
class MemcachedConformanceTest {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Sandbox sandbox = new Sandbox("Served", List.of(), Engine.H2);
  private final MemcachedServer server;

  MemcachedConformanceTest(String storage) {
    server =
        MemcachedServer.start(
            0,
            storage.equals("a sandbox")
                ? new SandboxStorage(() -> sandbox, thread, () -> {})
                : new MemoryStorage(
                    Policy.LRU, 1_000, MemoryStorage.DEFAULT_BYTES, InstantSource.system()));
  }

  @AfterEach
  void stop() {
    server.close();
    thread.execute(sandbox::close);
    thread.shutdown();
  }

  /** A conversation's strings are its name, then what was sent and replied, in turn. */
  static List<Arguments> conversations() throws IOException {
    List<Arguments> conversations = new ArrayList<>();
    for (String line : Files.readAllLines(Reference.file("reference/memcached.jsonl"), UTF_8)) {
      List<String> strings = new ArrayList<>();
      try (JsonParser json = new JsonFactory().createParser(line)) {
        while (json.nextToken() != null) {
          if (json.hasToken(JsonToken.VALUE_STRING)) {
            strings.add(json.getText());
          }
        }
      }
      conversations.add(Arguments.of(strings.get(0), strings.subList(1, strings.size())));
    }
    return conversations;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("conversations")
  void repliesAreRealMemcacheds(String name, List<String> steps) throws IOException {
    String unique = "";
    try (Client client = new Client(server)) {
      for (int i = 0; i < steps.size(); i += 2) {
        String reply = client.exchange(steps.get(i).replace("<cas>", unique));
        Pattern expected =
            Pattern.compile(Pattern.quote(steps.get(i + 1)).replace("<cas>", "\\E(\\d+)\\Q"));
        assertThat(reply).as("%s: %s", name, steps.get(i)).matches(expected);
        Matcher uniques = expected.matcher(reply);
        if (uniques.matches() && uniques.groupCount() > 0) {
          unique = uniques.group(uniques.groupCount());
        }
      }
    }
  }

  @Test
  @Timeout(120)
  @Tag("long")
  void memccapablePassesAll27(@TempDir Path folder) throws IOException, InterruptedException {
    Programs.require("memccapable", "libmemcached-tools");
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                "memccapable",
                "-a",
                "-t",
                "30",
                "-h",
                MemcachedServer.HOST,
                "-p",
                String.valueOf(server.port()))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      int status = process.waitFor();
      assertThat(status).as(Files.readString(log)).isZero();
      assertThat(Files.readAllLines(log)).filteredOn(line -> line.contains("[pass]")).hasSize(27);
    } finally {
      process.destroy();
    }
  }
}
