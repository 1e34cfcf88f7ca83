package cachescope.live.load;

import static cachescope.live.load.LoadRunTest.total;
import static cachescope.live.load.LoadRunTest.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.lesson.Authored;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.live.MemcachedAddresses;
import cachescope.live.RealMemcached;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class OwnLoadTest {
  private static final Rig SMALL = new Rig(Engine.H2, Optional.empty(), 20, 8, 4, 0.2);
  private static final Knobs CONTENDED = new Knobs(Mode.ASIDE, 60, 2, 100, 0.5);

  private static final String LESSON =
      """
      # Shop

      ```sql run
      CREATE TABLE items (id INT PRIMARY KEY, title VARCHAR(40));
      CREATE TABLE counter (id INT PRIMARY KEY, n INT);
      CREATE TABLE taken (n INT PRIMARY KEY);
      INSERT INTO counter VALUES (1, 0)
      ```

      ```python run
      def stock(id):
          db.execute("INSERT INTO items VALUES (?, 'new')", id)

      def title(id):
          value = cache.get_lease(id)
          if value is None:
              value = db.one("SELECT title FROM items WHERE id = ?", id)
              cache.set_lease(id, value)
          return [id, value]

      def careless(id, text):
          db.execute("UPDATE items SET title = ? WHERE id = ?", text, id)

      def careful(id, text):
          careless(id, text)
          cache.delete(id)

      def undone(id, text):
          db.begin()
          careless(id, text)
          if id % 2 == 0 or text == f"v{id}.0.":
              db.commit()
              cache.delete(id)

      def claim(n):
          if db.execute("INSERT INTO taken VALUES (?)", n) == 0:
              return None + 1

      def take(id):
          db.begin()
          n = db.one("SELECT n FROM counter WHERE id = 1 FOR UPDATE")
          db.execute("UPDATE counter SET n = ? WHERE id = 1", n + 1)
          claim(n)
          db.commit()

      def grab(id):
          n = db.one("SELECT n FROM counter WHERE id = 1")
          db.execute("UPDATE counter SET n = ? WHERE id = 1", n + 1)
          claim(n)

      def count(id):
          cache.add("n", 0)
          claim(cache.incr("n"))

      def swap(id):
          cache.add("n", 0)
          n, token = cache.gets("n")
          if cache.cas("n", n + 1, token):
              claim(n)

      def guarded(id):
          cache.lock("n")
          grab(id)
          cache.unlock("n")

      def forgetful(id):
          cache.lock(id)

      def twice(id):
          cache.lock(id)
          cache.lock(id)

      def named(id):
          return cache.on("c1").get(id)

      def sender(id):
          send(stock, id)

      def nearby(id):
          return local.get(id)

      def plain(id):
          row = cache.get(id)
          if row is None:
              row = {"é": [None, db.one("SELECT title FROM items WHERE id = ?", id)]}
              cache.add(id, row, ttl=3000000)
          return row["é"][1]
      ```
      """;

  private static final Authored SHOP =
      Authored.atEnd(Runner.play(LessonParser.parse("shop.md", "shop", LESSON), Engine.H2));

  private static LoadRun start(Engine engine, String read, String write) {
    OwnCode code = SHOP.code(read, Optional.of(write), Optional.of("stock"));
    return LoadRun.start(SMALL.on(engine, Optional.empty()).running(Optional.of(code)), CONTENDED);
  }

  @ParameterizedTest
  @CsvSource({
    "H2, careful, false",
    "HSQLDB, careful, false",
    "H2, undone, false",
    "H2, careless, true"
  })
  void onlyAWriteThatCommitsAndLeavesTheEntryMakesReadsStale(
      Engine engine, String write, boolean stale) throws InterruptedException {
    try (LoadRun run = start(engine, "title", write)) {
      List<Sample> samples = until(run, Sample::writes, 300);
      assertThat(samples).allMatch(Sample::judged);
      assertThat(total(samples, Sample::hits)).isPositive();
      assertThat(total(samples, Sample::staleReads) > 0).isEqualTo(stale);
    }
  }

  /** Each of these faults if two requests ever get the same number. */
  @ParameterizedTest
  @CsvSource({"H2, take", "HSQLDB, take", "H2, count", "H2, swap", "H2, guarded"})
  void locksAndAtomicCallsHoldUnderRealThreads(Engine engine, String write)
      throws InterruptedException {
    try (LoadRun run = start(engine, "title", write)) {
      assertThat(until(run, Sample::writes, 150)).noneMatch(Sample::judged);
    }
  }

  @Test
  void withNoLockTheRaceIsLostAndTheFaultNamesItsLine() {
    try (LoadRun run = start(Engine.H2, "title", "grab")) {
      assertThatThrownBy(() -> until(run, Sample::writes, Long.MAX_VALUE))
          .hasMessageStartingWith("shop.md:37: grab(")
          .hasMessageContaining("return None + 1");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          forgetful | has ended with the lock on 1 still held
          twice     | which it holds itself
          named     | no machine named c1
          sender    | sender uses send, which a live load cannot run
          nearby    | nearby uses local.get, which a live load cannot run
          careful   | calls careful(id, text) with an id alone
          titel     | Did you mean "title"?
          """)
  void whatCannotRunIsRefusedWithItsReason(String read, String reason) {
    assertThatThrownBy(() -> start(Engine.H2, read, "careful").close())
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aTableWithoutTheIdsIsRefused() {
    Rig rig =
        SMALL.running(Optional.of(SHOP.code("title", Optional.of("careful"), Optional.empty())));
    assertThatThrownBy(() -> LoadRun.start(rig, CONTENDED))
        .hasMessageContaining("title(1) finds no row");
  }

  @Test
  void onMemcachedItsValuesComeBackWholeAndNoneAreLeft(@TempDir Path folder)
      throws IOException, InterruptedException {
    OwnCode code = SHOP.code("plain", Optional.of("careless"), Optional.of("stock"));
    try (RealMemcached server = new RealMemcached(folder)) {
      Rig rig = SMALL.on(Engine.H2, Optional.of(MemcachedAddresses.parse(server.address())));
      try (LoadRun run =
          LoadRun.start(rig.running(Optional.of(code)), CONTENDED.withMode(Mode.MEMCACHED))) {
        List<Sample> samples = until(run, Sample::staleReads, 20);

        assertThat(samples).allMatch(Sample::judged);
        assertThat(total(samples, Sample::hits)).isEqualTo(total(samples, Sample::reads));
        assertThat(server.stat("curr_items")).isEqualTo(SMALL.users());
      }
      assertThat(server.stat("curr_items")).isZero();
    }
  }

  @Test
  void memcachedTakesNoLeases() {
    OwnCode code = SHOP.code("title", Optional.of("careful"), Optional.empty());
    assertThatThrownBy(() -> code.check(CONTENDED.withMode(Mode.MEMCACHED)))
        .hasMessageContaining("title uses cache.get_lease");
  }
}
