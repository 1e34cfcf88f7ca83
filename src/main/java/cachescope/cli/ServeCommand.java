package cachescope.cli;

import cachescope.live.MemcachedServer;
import cachescope.live.MemoryStorage;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the cache alone, for memcached clients. */
@Command(
    name = "serve",
    description = "Runs the cache alone, speaking memcached's text protocol on 127.0.0.1.",
    showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--port", paramLabel = "N", description = "The port, or 0 for any free one.")
  private int port = 11_211;

  @Option(names = "--capacity", paramLabel = "N", description = "The most entries to hold.")
  private int capacity = 100_000;

  @Option(
      names = "--policy",
      paramLabel = "P",
      completionCandidates = PolicyWords.class,
      description = "One of: ${COMPLETION-CANDIDATES}.")
  private String policy = Policy.LRU.word();

  /** The policies, for the help text. */
  static final class PolicyWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Choices.words(Policy.values()).iterator();
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    Policy chosen = Choices.pick("policy", policy, Policy.values());
    if (capacity < 1) {
      throw new InputException("a capacity of " + capacity + " holds nothing. Use 1 or more.");
    }
    var storage =
        new MemoryStorage(chosen, capacity, MemoryStorage.DEFAULT_BYTES, InstantSource.system());
    try (MemcachedServer server = MemcachedServer.start(port, storage)) {
      spec.commandLine()
          .getOut()
          .printf(
              Locale.ROOT,
              "Listening on %s:%d (%s, capacity %d). Press Ctrl+C to stop.%n",
              MemcachedServer.HOST,
              server.port(),
              chosen.title(),
              capacity);
      server.await();
    }
    return Main.DONE;
  }
}
