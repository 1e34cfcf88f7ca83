package cachescope.live.load;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Row;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.UserSql;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** One thread plays both sides of each race, so every schedule here is exact. */
class StaleReadTest {
  private final JdbcDatabase database = JdbcDatabase.create(Engine.H2);
  private final Meter meter = new Meter(System::nanoTime, 2);
  private final Gate gate = new Gate(2, meter);
  private final Ledger ledger = new Ledger(3);
  private final Client other = new Client(new GatedDatabase(database, gate), ledger, meter);

  @BeforeEach
  void addUsers() {
    for (int user = 1; user <= 3; user++) {
      database.write(UserSql.insert(user, Ledger.profile(user, 0).name()));
    }
  }

  @AfterEach
  void closeDatabase() {
    database.close();
  }

  private static Tier tier(Mode mode) {
    return Tier.open(Rig.DEFAULT, Knobs.DEFAULT.withMode(mode));
  }

  /** A client to whom something happens between each statement and its reply. */
  private Client slow(Runnable meanwhile) {
    Database delayed =
        new Database() {
          @Override
          public List<Row> read(Sql query) {
            List<Row> rows = database.read(query);
            meanwhile.run();
            return rows;
          }

          @Override
          public boolean write(Write write) {
            boolean changed = database.write(write);
            meanwhile.run();
            return changed;
          }

          @Override
          public void begin() {
            database.begin();
          }

          @Override
          public void commit() {
            database.commit();
          }
        };
    return new Client(new GatedDatabase(delayed, gate), ledger, meter);
  }

  @Test
  void afterAStaleSetEveryReadIsStaleUntilTheNextWrite() {
    Tier aside = tier(Mode.ASIDE);
    slow(() -> other.edit(aside, 1)).read(aside, 1);
    assertThat(meter.sample().staleReads()).as("the slow read began before the edit").isZero();

    other.read(aside, 1);
    other.read(aside, 1);
    other.read(aside, 2);
    assertThat(meter.sample())
        .extracting(Sample::reads, Sample::hits, Sample::staleReads)
        .containsExactly(3L, 2L, 2L);

    other.edit(aside, 1);
    other.read(aside, 1);
    assertThat(meter.sample().staleReads()).isZero();
  }

  @Test
  void theSameScheduleLeavesNothingStaleWithNoCache() {
    Tier none = tier(Mode.NONE);
    slow(() -> other.edit(none, 1)).read(none, 1);
    other.read(none, 1);
    assertThat(meter.sample())
        .extracting(Sample::reads, Sample::hits, Sample::staleReads)
        .containsExactly(2L, 0L, 0L);
  }

  @Test
  void anOldRowIsNotStaleWhileTheEditIsUnacknowledged() {
    Tier aside = tier(Mode.ASIDE);
    other.read(aside, 1);
    slow(() -> other.read(aside, 1)).edit(aside, 1);
    assertThat(meter.sample()).extracting(Sample::hits, Sample::staleReads).containsExactly(1L, 0L);
  }

  @Test
  void aWriteThatGoesAroundCacheThroughIsCaught() {
    Tier through = tier(Mode.THROUGH);
    other.edit(through, 1);
    other.read(through, 1);
    assertThat(meter.sample()).extracting(Sample::hits, Sample::staleReads).containsExactly(1L, 0L);
    assertThat(database.read(UserSql.profile(1))).containsExactly(Row.of("1", ""));

    other.edit(tier(Mode.NONE), 1);
    other.read(through, 1);
    assertThat(meter.sample().staleReads()).isOne();
  }

  @Test
  void anEditOfAUserWhoIsBeingEditedGoesToTheNext() {
    Tier none = tier(Mode.NONE);
    slow(() -> other.edit(none, 3)).edit(none, 3);
    assertThat(IntStream.rangeClosed(1, 3).mapToLong(ledger::newest)).containsExactly(1L, 0L, 1L);
  }
}
