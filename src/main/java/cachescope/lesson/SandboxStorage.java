package cachescope.lesson;

import cachescope.lesson.command.CacheCommands;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.live.Refusal;
import cachescope.live.Storage;
import cachescope.sim.Scheduler;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Result;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.model.InputException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Opens a sandbox's own cache to memcached clients. Each read or write of an entry is an ordinary
 * sandbox command, so it is drawn, undone and saved as any other is. Expiry follows the sandbox's
 * clock, which moves only on {@code wait}, so a saved session plays the same again.
 */
public final class SandboxStorage implements Storage {
  /** A trace forgets nothing, so these two are what bound its memory. */
  static final int MOST_STEPS = 50_000;

  /** Half of the largest lesson file, so that what was saved opens again. */
  static final int MOST_BYTES = 4 << 20;

  private static final Duration NOTICE_DELAY = Duration.ofMillis(50);
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Supplier<Sandbox> sandbox;
  private final Executor executor;
  private final Runnable changed;
  private boolean noticeDue;

  /**
   * @param sandbox gives the sandbox to serve, which may be another from one command to the next
   * @param executor the one thread that uses the sandbox, and on which the other two are called
   * @param changed called soon after clients have added steps, once for a burst of them: redrawing
   *     costs more as the trace grows, and a client must not pay that for each operation
   */
  public SandboxStorage(Supplier<Sandbox> sandbox, Executor executor, Runnable changed) {
    this.sandbox = sandbox;
    this.executor = executor;
    this.changed = changed;
  }

  @Override
  public <T> T atomically(Supplier<T> command) {
    FutureTask<T> task = new FutureTask<>(command::get);
    try {
      executor.execute(task);
      return task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
    } catch (RejectedExecutionException e) {
      throw closed();
    } catch (TimeoutException e) {
      throw Refusal.server("the sandbox is busy: try again");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw closed();
    } finally {
      task.cancel(false);
    }
  }

  @Override
  public Optional<Item> get(String key) {
    if (!(request(key, () -> parse("cache", "get", key)) instanceof Result.Hit hit)) {
      return Optional.empty();
    }
    // A queued write answers for its evicted entry, so a hit may have none.
    return Optional.of(new Item(hit.value(), peek(key).map(Item::expiresAt).orElse(Expiry.NEVER)));
  }

  @Override
  public Optional<Item> peek(String key) {
    return simulation().world().entries().peek(resolve(key));
  }

  @Override
  public boolean set(String key, Item item) {
    request(key, () -> CacheCommands.set(key, item.value(), exptime(item.expiresAt())));
    return true;
  }

  @Override
  public boolean delete(String key) {
    return request(key, () -> parse("cache", "delete", key)).equals(new Result.Flag(true));
  }

  @Override
  public void flush() {
    run(parse("restart", "cache"));
  }

  @Override
  public Instant now() {
    return simulation().world().now();
  }

  @Override
  public int size() {
    return simulation().world().entries().size();
  }

  @Override
  public Map<String, Long> stats() {
    return Map.of("bytes", simulation().world().entries().bytes());
  }

  /** What a client sends is whole seconds. Only an entry that the console made can have less. */
  private long exptime(Instant expiresAt) {
    if (expiresAt.equals(Expiry.NEVER)) {
      return 0;
    }
    if (!expiresAt.isAfter(now())) {
      return -1;
    }
    long seconds = Duration.between(now(), expiresAt).plusMillis(999).toSeconds();
    return seconds <= Expiry.LONGEST_RELATIVE_SECONDS
        ? seconds
        : Math.min(now().getEpochSecond() + seconds, CacheCommands.LARGEST_EXPTIME);
  }

  /** Runs a request of one operation, and gives that operation's result. */
  private Result request(String key, Supplier<Statement> statement) {
    // A sandbox takes back a refused line by running again from the start, so refusals come first.
    resolve(key);
    if (simulation().requests().running().size() == Scheduler.MOST_RUNNING) {
      throw Refusal.server("too many requests are running in the sandbox: finish some");
    }
    int started = simulation().position();
    run(statement.get());
    return ((Event.Operated) simulation().moment(started + 1).event()).result();
  }

  private void run(Statement statement) {
    int position = simulation().position();
    if (position > 0 && simulation().moment(position - 1).steps() >= MOST_STEPS) {
      throw full(MOST_STEPS + " steps");
    }
    if (sandbox.get().bytes() + Sandbox.bytes(List.of(statement)) > MOST_BYTES) {
      throw full((MOST_BYTES >> 20) + " MiB of commands");
    }
    try {
      sandbox.get().run(List.of(statement));
    } catch (InputException e) {
      // The client typed no console line, so that place would mislead.
      throw Refusal.server(e.getMessage().replaceFirst("^" + Sandbox.FILE + ":\\d+: ", ""));
    }
    if (!noticeDue) {
      noticeDue = true;
      CompletableFuture.delayedExecutor(NOTICE_DELAY.toMillis(), TimeUnit.MILLISECONDS, executor)
          .execute(this::notice);
    }
  }

  private void notice() {
    noticeDue = false;
    if (!sandbox.get().isClosed()) {
      changed.run();
    }
  }

  private Simulation simulation() {
    if (sandbox.get().isClosed()) {
      throw closed();
    }
    return sandbox.get().simulation();
  }

  /** As in the console, session:@ada stands for the key in that browser's cookie. */
  private String resolve(String key) {
    if (key.chars().anyMatch(Character::isISOControl)) {
      throw Refusal.client("key has a control character");
    }
    try {
      return simulation().resolveKey(key);
    } catch (InputException e) {
      throw Refusal.client(e.getMessage());
    }
  }

  private static Statement parse(String... words) {
    return Script.parse(Sandbox.FILE, 1, Words.line(words)).get(0);
  }

  private static Refusal full(String limit) {
    return Refusal.server("the sandbox is limited to " + limit + ": undo, or start a new one");
  }

  private static Refusal closed() {
    return Refusal.server("the sandbox is closed");
  }
}
