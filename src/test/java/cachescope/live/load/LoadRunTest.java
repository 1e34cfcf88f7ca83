package cachescope.live.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.live.MemcachedAddresses;
import cachescope.live.RealMemcached;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** These wait for counts of requests, and assert nothing about how long they take. */
@Timeout(120)
class LoadRunTest {
  private static final int USERS = 50;
  private static final Rig SMALL = new Rig(Engine.H2, Optional.empty(), USERS, 8, 4, 0.2);
  private static final Knobs READING = new Knobs(Mode.ASIDE, 100, 0, USERS, 0);
  private static final Knobs CONTENDED = new Knobs(Mode.ASIDE, 60, 2, USERS, 0.5);

  @TempDir Path folder;

  static List<Sample> until(LoadRun run, ToLongFunction<Sample> count, long least)
      throws InterruptedException {
    List<Sample> samples = new ArrayList<>();
    while (total(samples, count) < least) {
      Thread.sleep(5);
      samples.add(run.sample());
    }
    return samples;
  }

  static long total(List<Sample> samples, ToLongFunction<Sample> count) {
    return samples.stream().mapToLong(count).sum();
  }

  @ParameterizedTest
  @CsvSource({"H2, NONE", "HSQLDB, NONE", "H2, THROUGH", "HSQLDB, THROUGH"})
  void noReadIsStaleWithNoCacheOrWithCacheThrough(Engine engine, Mode mode)
      throws InterruptedException {
    // A cache this small keeps loading, so loads race with writes.
    try (LoadRun run =
        LoadRun.start(
            SMALL.on(engine, Optional.empty()), CONTENDED.withMode(mode).withCapacity(2))) {
      List<Sample> samples = until(run, Sample::writes, 600);
      assertThat(total(samples, Sample::staleReads)).isZero();
      assertThat(total(samples, Sample::reads)).isPositive();
      assertThat(total(samples, Sample::hits) > 0).isEqualTo(mode == Mode.THROUGH);
      assertThat(samples).allMatch(sample -> sample.busy() <= 1);
    }
  }

  @Test
  void realThreadsRunIntoCacheAsidesRace() throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, CONTENDED)) {
      assertThat(until(run, Sample::staleReads, 1))
          .allMatch(sample -> sample.staleReads() <= sample.hits());
    }
  }

  @Test
  void changingTheCacheUnderLoadMakesNothingStale() throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, CONTENDED.withMode(Mode.NONE))) {
      for (int change = 0; change < 20; change++) {
        run.set(CONTENDED.withMode(change % 2 == 0 ? Mode.THROUGH : Mode.NONE));
        run.emptyCache();
        assertThat(total(until(run, Sample::writes, 10), Sample::staleReads)).isZero();
      }
    }
  }

  @Test
  void aWarmCacheSparesTheDatabaseAndAnEmptiedOneLoadsEachUserOnce() throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, READING.withMode(Mode.THROUGH))) {
      assertThat(total(until(run, Sample::reads, 500), Sample::statements)).isZero();
      run.emptyCache();
      List<Sample> refill = until(run, Sample::statements, USERS);
      refill.addAll(until(run, Sample::reads, 500));
      assertThat(total(refill, Sample::statements)).isEqualTo(USERS);
    }
  }

  @Test
  void theKnobsActOnARunningLoad() throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, READING)) {
      run.set(READING.withCapacity(1));
      assertThat(total(until(run, Sample::statements, 4 * USERS), Sample::writes)).isZero();
      run.set(READING.withReadPercent(0).withDelayMillis(2));
      until(run, Sample::writes, 100);
      assertThat(until(run, Sample::writes, 100)).anyMatch(sample -> sample.waiting() > 0);
    }
  }

  static Stream<Strategy> runnable() {
    return Strategies.BUILT_IN.stream().filter(it -> !it.name().equals("write-behind"));
  }

  @ParameterizedTest
  @MethodSource("runnable")
  void eachStrategyRunsAndThoseWithLeasesOrLocksServeNothingStale(Strategy strategy)
      throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, CONTENDED.withStrategy(strategy))) {
      List<Sample> samples = until(run, Sample::writes, 300);
      assertThat(total(samples, Sample::hits)).isPositive();
      if (strategy.name().contains("lease") || strategy.shape() == Strategy.Shape.THROUGH) {
        assertThat(total(samples, Sample::staleReads)).isZero();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"ASIDE", "THROUGH"})
  void entriesExpireOnceTheyAreGivenALifetime(Mode mode) throws InterruptedException {
    try (LoadRun run = LoadRun.start(SMALL, READING.withMode(mode))) {
      assertThat(total(until(run, Sample::reads, 200), Sample::expired)).isZero();
      run.set(READING.withMode(mode).withLifetime(new Lifetime(0.02, 50)));
      assertThat(total(until(run, Sample::statements, 2 * USERS), Sample::expired)).isPositive();
    }
  }

  @Test
  void aSpreadGoesEvenlyToBothSidesOfTheLifetime() {
    Random random = new Random(1);
    LongSummaryStatistics millis =
        LongStream.range(0, 10_000)
            .map(it -> new Lifetime(20, 50).draw(random).toMillis())
            .summaryStatistics();
    assertThat(millis.getMin()).isBetween(10_000L, 10_100L);
    assertThat(millis.getMax()).isBetween(29_900L, 30_000L);
    assertThat(millis.getAverage()).isBetween(19_800.0, 20_200.0);
    assertThat(new Lifetime(20, 0).draw(random)).hasSeconds(20);
  }

  @Test
  void closingEndsEveryThreadEvenInALongWait() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    LoadRun run =
        LoadRun.start(
            new Rig(Engine.HSQLDB, Optional.empty(), USERS, 8, 1, 1_000),
            new Knobs(Mode.NONE, 50, 1, 1, 1_000));
    List<Thread> clients =
        Thread.getAllStackTraces().keySet().stream()
            .filter(
                thread -> !before.contains(thread) && thread.getName().startsWith("load-client"))
            .toList();
    run.close();
    assertThat(clients).hasSize(8).noneMatch(Thread::isAlive);
  }

  @Test
  void onMemcachedOnlyItsOwnKeysAreEmptiedAndNoneAreLeft()
      throws IOException, InterruptedException {
    try (RealMemcached server = new RealMemcached(folder)) {
      server.exchange("set user:1 0 0 4\r\nmine\r\n");
      try (LoadRun run = LoadRun.start(on(server), READING.withMode(Mode.MEMCACHED))) {
        assertThat(server.stat("curr_items")).isEqualTo(USERS + 1);
        assertThat(total(until(run, Sample::hits, 200), Sample::statements)).isZero();
        run.emptyCache();
        until(run, Sample::statements, USERS);
      }
      assertThat(server.stat("cmd_flush")).isZero();
      assertThat(server.stat("curr_items")).isOne();
      assertThat(server.exchange("get user:1\r\n")).contains("mine");
    }
  }

  @Test
  void aServerThatDiesEndsTheRunWithItsName() throws IOException, InterruptedException {
    RealMemcached server = new RealMemcached(folder);
    try (server;
        LoadRun run = LoadRun.start(on(server), READING.withMode(Mode.MEMCACHED))) {
      server.close();
      assertThatThrownBy(() -> until(run, Sample::reads, Long.MAX_VALUE))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(server.address());
    }
  }

  private static Rig on(RealMemcached server) {
    return SMALL.on(Engine.H2, Optional.of(MemcachedAddresses.parse(server.address())));
  }
}
