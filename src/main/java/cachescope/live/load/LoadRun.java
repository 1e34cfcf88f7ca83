package cachescope.live.load;

import cachescope.system.service.UserService;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.UserSql;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Threads that read and edit users until it is closed. It keeps no history: its owner takes a
 * {@link #sample} as often as it likes. Any thread may call it.
 */
public final class LoadRun implements AutoCloseable {
  private final Rig rig;
  private final Meter meter;
  private final Gate gate;
  private final Ledger ledger;
  private final List<JdbcDatabase> connections = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();

  /**
   * Requests share it, and a change of cache has it alone. Otherwise an edit that began on the old
   * cache would leave the new one stale, and the strategy would get the blame.
   */
  private final ReadWriteLock traffic = new ReentrantReadWriteLock(true);

  /** Deleting an old cache's keys from memcached takes a while, and nothing should wait for it. */
  private CompletableFuture<Void> tidying = CompletableFuture.completedFuture(null);

  private volatile Tier tier;
  private volatile Knobs knobs;
  private volatile Popularity popularity;
  private volatile boolean closed;
  private volatile @Nullable RuntimeException failure;

  private LoadRun(Rig rig, Knobs knobs) {
    this.rig = rig;
    this.knobs = knobs;
    meter = new Meter(System::nanoTime, rig.connections());
    gate = new Gate(rig.connections(), meter);
    ledger = new Ledger(rig.users());
    popularity = new Popularity(rig.users(), knobs.skew());
    tier = Tier.open(rig, knobs);
  }

  /** Makes a database, fills the cache with the most popular users, and sets the threads going. */
  public static LoadRun start(Rig rig, Knobs knobs) {
    LoadRun run = new LoadRun(rig, knobs);
    try {
      run.begin();
      return run;
    } catch (RuntimeException e) {
      run.close();
      throw e;
    }
  }

  /** Since the threads started. */
  public double seconds() {
    return meter.seconds();
  }

  /** What was measured since the last sample. If a request has failed, throws what it threw. */
  public Sample sample() {
    RuntimeException failed = failure;
    if (failed != null) {
      throw failed;
    }
    return meter.sample();
  }

  /** A new mode starts with an empty cache. */
  public synchronized void set(Knobs next) {
    if (closed) {
      return;
    }
    if (next.mode() != knobs.mode()) {
      replaceCache(next);
    }
    tier.resize(next.capacity());
    gate.delay(next.delayMillis());
    popularity = new Popularity(rig.users(), next.skew());
    knobs = next;
  }

  /** Puts an empty cache in this one's place, as a restart would. A server is never flushed. */
  public synchronized void emptyCache() {
    if (!closed) {
      replaceCache(knobs);
    }
  }

  /** By the time this returns, the threads have ended, and the database and the keys are gone. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    gate.delay(0);
    threads.forEach(LockSupport::unpark);
    threads.forEach(LoadRun::await);
    tier.close();
    tidying.join();
    connections.forEach(JdbcDatabase::close);
  }

  private synchronized void begin() {
    JdbcDatabase first = JdbcDatabase.create(rig.engine());
    connections.add(first);
    for (int user = 1; user <= rig.users(); user++) {
      first.write(UserSql.insert(user, Ledger.profile(user, 0).name()));
    }
    UserService warmer = tier.service(first);
    int room = knobs.mode().sized() ? Math.min(knobs.capacity(), rig.users()) : rig.users();
    for (int user = 1; user <= room; user++) {
      warmer.get(user);
    }
    while (connections.size() < rig.threads()) {
      connections.add(first.connect());
    }
    for (JdbcDatabase connection : connections) {
      Client client = new Client(new GatedDatabase(connection, gate), ledger, meter);
      Thread thread = new Thread(() -> work(client), "load-client-" + threads.size());
      thread.setDaemon(true);
      threads.add(thread);
    }
    gate.delay(knobs.delayMillis());
    threads.forEach(Thread::start);
    meter.restart();
  }

  private void work(Client client) {
    long pauseNanos = Math.round(rig.pauseMillis() * 1e6);
    try {
      while (!closed && failure == null) {
        request(client, ThreadLocalRandom.current());
        Waits.rest(pauseNanos, () -> closed);
      }
    } catch (RuntimeException e) {
      failure = e;
    }
  }

  private void request(Client client, RandomGenerator random) {
    traffic.readLock().lock();
    try {
      int user = popularity.pick(random);
      if (random.nextDouble(100) < knobs.readPercent()) {
        client.read(tier, user);
      } else {
        client.edit(tier, user);
      }
    } finally {
      traffic.readLock().unlock();
    }
  }

  private void replaceCache(Knobs next) {
    Tier old = tier;
    Tier fresh = Tier.open(rig, next);
    traffic.writeLock().lock();
    try {
      tier = fresh;
    } finally {
      traffic.writeLock().unlock();
    }
    tidying = tidying.thenRunAsync(old::close, job -> new Thread(job, "load-tidy").start());
  }

  private static void await(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
