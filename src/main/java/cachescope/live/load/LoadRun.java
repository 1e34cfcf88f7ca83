package cachescope.live.load;

import cachescope.system.model.Catalogue;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.Schema;
import cachescope.system.store.UserSql;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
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
  /** A statement of an author's can be slow, and closing has to wait for it. */
  private static final int LONGEST_STATEMENT_SECONDS = 5;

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
  private volatile boolean judged;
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
    rig.own().ifPresent(code -> code.check(knobs));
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
    return meter.sample().with(tier.entries().map(Entries::drainExpired).orElse(0L), judged);
  }

  /** A new mode or strategy starts with an empty cache. */
  public synchronized void set(Knobs next) {
    if (closed) {
      return;
    }
    rig.own().ifPresent(code -> code.check(next));
    if (next.mode() != knobs.mode() || !next.strategy().equals(knobs.strategy())) {
      replaceCache(next);
    }
    tier.adjust(next);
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
    tier.callOff();
    threads.forEach(LockSupport::unpark);
    threads.forEach(LoadRun::await);
    tier.close();
    tidying.join();
    connections.forEach(JdbcDatabase::close);
  }

  private synchronized void begin() {
    JdbcDatabase owner =
        JdbcDatabase.create(
            rig.engine(), rig.own().map(OwnCode::catalogue).orElse(Catalogue.BUILT_IN));
    connections.add(owner);
    for (int user = 1; user <= rig.users(); user++) {
      owner.write(UserSql.insert(user, Ledger.profile(user, 0).name()));
    }
    rig.own()
        .ifPresent(
            code ->
                code.rows()
                    .forEach(
                        (table, rows) ->
                            rows.forEach(row -> owner.write(Schema.insert(table, row)))));
    warm(connect(owner));
    while (threads.size() < rig.threads()) {
      Seat seat = new Seat(rig, connect(owner), gate, ledger, meter);
      Thread thread = new Thread(() -> work(seat), "load-client-" + threads.size());
      thread.setDaemon(true);
      threads.add(thread);
    }
    tier.entries().ifPresent(Entries::renew);
    gate.delay(knobs.delayMillis());
    threads.forEach(Thread::start);
    meter.restart();
  }

  private JdbcDatabase connect(JdbcDatabase owner) {
    JdbcDatabase connection =
        rig.own().map(code -> owner.connectAsAuthor(code.catalogue())).orElseGet(owner::connect);
    connections.add(connection);
    if (rig.own().isPresent()) {
      connection.giveUpAfter(LONGEST_STATEMENT_SECONDS);
    }
    return connection;
  }

  /** The gate has no delay yet, and the meter forgets all this when the threads start. */
  private void warm(JdbcDatabase connection) {
    Seat seat = new Seat(rig, connection, gate, ledger, meter);
    judged = seat.prepare(rig.users(), () -> Tier.open(rig, knobs));
    int room = knobs.mode().sized() ? Math.min(knobs.capacity(), rig.users()) : rig.users();
    for (int user = 1; user <= room; user++) {
      seat.read(tier, user);
    }
  }

  private void work(Seat seat) {
    long pauseNanos = Math.round(rig.pauseMillis() * 1e6);
    try {
      while (!closed && failure == null) {
        request(seat, ThreadLocalRandom.current());
        Waits.rest(pauseNanos, () -> closed);
      }
    } catch (CancellationException calledOff) {
      // The run is closing.
    } catch (RuntimeException e) {
      failure = failure == null ? e : failure;
    }
  }

  private void request(Seat seat, RandomGenerator random) {
    traffic.readLock().lock();
    try {
      int user = popularity.pick(random);
      if (random.nextDouble(100) < knobs.readPercent()) {
        seat.read(tier, user);
      } else {
        seat.edit(tier, user);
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
