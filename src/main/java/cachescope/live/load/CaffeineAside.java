package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.request.CacheValues;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Database;
import cachescope.system.python.Datum;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Strategy;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * The service talks to both stores. Caffeine is only a bounded map, and the leases and locks of the
 * lessons' cache are kept beside it. Each call is atomic, and a request is known by its thread.
 */
final class CaffeineAside implements Tier, Operation.CacheVisitor<Result> {
  /** A lease lapses after this, as in the lessons. A lock that is held as long is a deadlock. */
  private static final int LONGEST_HOLD_SECONDS = 10;

  private static final long LOOK_AGAIN_MILLIS = 100;

  private record Hold(Thread holder, long since) {
    static Hold now() {
      return new Hold(Thread.currentThread(), System.nanoTime());
    }

    boolean mine() {
      return holder.equals(Thread.currentThread());
    }

    boolean overdue() {
      return System.nanoTime() - since > TimeUnit.SECONDS.toNanos(LONGEST_HOLD_SECONDS);
    }
  }

  private final Entries entries;
  private final Strategy strategy;
  private final Map<String, Hold> leases = new HashMap<>();
  private final Map<String, Hold> locks = new HashMap<>();
  private boolean calledOff;

  CaffeineAside(Entries entries, Strategy strategy) {
    this.entries = entries;
    this.strategy = strategy;
  }

  @Override
  public UserService service(Database database) {
    return Tier.assemble(strategy, new StepCache(this), database);
  }

  @Override
  public Optional<Entries> entries() {
    return Optional.of(entries);
  }

  @Override
  public synchronized Result perform(Operation.OnCache operation) {
    return operation.visit(this);
  }

  @Override
  public synchronized Optional<String> release() {
    Optional<String> forgotten =
        locks.entrySet().stream()
            .filter(it -> it.getValue().mine())
            .map(Map.Entry::getKey)
            .findFirst();
    boolean leased = leases.values().removeIf(Hold::mine);
    if (locks.values().removeIf(Hold::mine) || leased) {
      notifyAll();
    }
    return forgotten;
  }

  @Override
  public synchronized void callOff() {
    calledOff = true;
    notifyAll();
  }

  @Override
  public Result get(Operation.Get get) {
    String key = get.key();
    Optional<Entries.Entry> entry = entries.get(key);
    while (entry.isEmpty() && isHeldUp(key, get.onMiss())) {
      await(key);
      entry = entries.peek(key);
    }
    if (entry.isPresent()) {
      return new Result.Hit(entry.get().value());
    }
    return new Result.Miss(
        switch (get.onMiss()) {
          case NOTHING -> false;
          case LOCK -> locks.put(key, Hold.now()) == null;
          case LEASE, LEASE_OR_WAIT -> lease(key).isEmpty() && leases.put(key, Hold.now()) == null;
        });
  }

  @Override
  public Result gets(Operation.Gets gets) {
    return entries
        .get(gets.key())
        .<Result>map(it -> new Result.Hit(it.value(), it.token()))
        .orElse(new Result.Miss(false));
  }

  @Override
  public Result put(Operation.Put put) {
    return storeIf(
        switch (put.condition()) {
          case ALWAYS -> true;
          case LEASED -> lease(put.key()).filter(Hold::mine).isPresent();
          case ABSENT -> entries.peek(put.key()).isEmpty();
        },
        put.key(),
        put.value(),
        put.ttl());
  }

  @Override
  public Result putDirty(Operation.PutDirty put) {
    throw new IllegalStateException("a strategy that queues writes is refused before it runs");
  }

  @Override
  public Result cas(Operation.Cas cas) {
    return storeIf(
        entries.peek(cas.key()).filter(it -> it.token() == cas.token()).isPresent(),
        cas.key(),
        cas.value(),
        cas.ttl());
  }

  @Override
  public Result increment(Operation.Increment increment) {
    Entries.Entry entry = entries.peek(increment.key()).orElse(null);
    if (entry == null) {
      return new Result.Miss(false);
    }
    Result result = CacheValues.count(increment, entry.value());
    if (result instanceof Result.Hit counted) {
      entries.replace(increment.key(), entry, counted.value());
    }
    return result;
  }

  @Override
  public Result delete(Operation.Delete delete) {
    endLease(delete.key());
    return new Result.Flag(entries.remove(delete.key()));
  }

  @Override
  public Result deleteIf(Operation.DeleteIf delete) {
    Datum wanted = CacheValues.decode(delete.value());
    return entries
            .peek(delete.key())
            .filter(it -> CacheValues.decode(it.value()).equalsInPython(wanted))
            .isPresent()
        ? delete(new Operation.Delete(delete.key()))
        : new Result.Flag(false);
  }

  @Override
  public Result lock(Operation.Lock lock) {
    while (locks.containsKey(lock.key())) {
      await(lock.key());
    }
    locks.put(lock.key(), Hold.now());
    return new Result.Flag(true);
  }

  @Override
  public Result unlock(Operation.Unlock unlock) {
    Hold hold = locks.get(unlock.key());
    boolean held = hold != null && hold.mine();
    if (held) {
      locks.remove(unlock.key());
      notifyAll();
    }
    return new Result.Flag(held);
  }

  private Result storeIf(boolean allowed, String key, Value value, Duration ttl) {
    if (allowed) {
      entries.put(key, value, ttl);
      endLease(key);
      if (locks.containsKey(key)) {
        notifyAll();
      }
    }
    return new Result.Flag(allowed);
  }

  private boolean isHeldUp(String key, OnMiss onMiss) {
    return switch (onMiss) {
      case NOTHING, LEASE -> false;
      case LOCK -> locks.containsKey(key);
      case LEASE_OR_WAIT -> lease(key).filter(it -> !it.mine()).isPresent();
    };
  }

  private Optional<Hold> lease(String key) {
    return Optional.ofNullable(
        leases.computeIfPresent(key, (same, hold) -> hold.overdue() ? null : hold));
  }

  private void endLease(String key) {
    if (leases.remove(key) != null) {
      notifyAll();
    }
  }

  @SuppressWarnings("WaitNotInLoop") // each caller is the loop
  private void await(String key) {
    Hold lock = locks.get(key);
    if (calledOff) {
      throw new CancellationException();
    }
    if (lock != null && lock.mine()) {
      throw new InputException(
          tr("a request waits for the lock on {0}, which it holds itself. Unlock it first.", key));
    }
    if (lock != null && lock.overdue()) {
      throw new InputException(
          tr(
              "the lock on {0} has been held for {1} seconds. Look for a deadlock, or lower the"
                  + " delay.",
              key, LONGEST_HOLD_SECONDS));
    }
    try {
      wait(LOOK_AGAIN_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
