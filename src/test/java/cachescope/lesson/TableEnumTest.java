package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import cachescope.Played;
import cachescope.sim.RowId;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Outage;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Extent;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.service.CacheKeys;
import cachescope.system.store.Engine;
import cachescope.system.store.PairSql;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Code as programs wrote it for the first release, whose tables were an enum. */
@SuppressWarnings("deprecation")
class TableEnumTest {
  private static final String WITH_OWN_TABLE =
      """
      ```sql run
      CREATE TABLE prices (id INT PRIMARY KEY, cents INT)
      ```

      ```python run
      def price():
          db.execute("INSERT INTO prices VALUES (1, 99)")
      ```

      ```run
      given user 1 Ada
      price()
      ```
      """;

  @Test
  void eachConstantStandsForTheTableOfItsName() {
    assertThat(EnumSet.allOf(Table.class)).map(Table::sqlTable).isEqualTo(SqlTable.BUILT_IN);
    for (Table table : Table.values()) {
      assertThat(table.sqlName()).isEqualToIgnoringCase(table.name());
      assertThat(Table.of(table.sqlTable())).isSameAs(table);
    }
    assertThat(Table.FEED.keyOf(Row.of("1", "2", "then", "hi"))).isEqualTo(Row.of("1", "2"));
  }

  @Test
  void whatIsMadeWithAConstantGivesItBack() {
    Row pair = Row.of("1", "2");
    assertThat(
            List.of(
                new RowId(Table.FOLLOWS, pair).table(),
                new Incident.Split(Table.FOLLOWS, "F").table(),
                new Partition(Table.FOLLOWS, "1").table(),
                Partition.of(Table.FOLLOWS, pair).table(),
                new Change.InTable(Table.FOLLOWS, Optional.empty(), Optional.of(pair)).table(),
                new Sql(Table.FOLLOWS, "SELECT 1", List.of()).table(),
                new PairSql(Table.FOLLOWS).table()))
        .containsOnly(Table.FOLLOWS);
    assertThat(Sql.of(Table.USERS, "SELECT ?, ?", 1, 2).parameters()).containsExactly(1, 2);
    assertThat(CacheKeys.of(Table.USERS, Row.of("7"))).contains("user:7");
    Extent extent = new Extent(false, 0, Map.of(Table.FEED, 3), 0, List.of());
    assertThat(extent.rows()).isEqualTo(Map.of(Table.FEED, 3));
  }

  @Test
  void aRunIsReadByItsConstants() {
    State state = Played.end("given user 1 Ada\nsplit users U\nmove all\nkill U");
    assertThat(state.rows(Table.USERS)).containsOnlyKeys(Row.of("1"));
    Topology now = state.cluster().orElseThrow().directory().topology();
    assertThat(now.homes()).isEqualTo(Map.of(Table.USERS, "U"));
    assertThat(
            new Topology(
                now.machines(), now.shards(), now.caches(), now.homes(), now.copies(), now.reads()))
        .isEqualTo(now);
    Outage outage = Outage.all(state).get(0);
    assertThat(outage).isEqualTo(new Outage(1, "Ada", List.of(Table.USERS), List.of()));
    assertThat(outage.unreadable()).containsExactly(Table.USERS);
    assertThat(outage.readOnly()).isEmpty();
  }

  @Test
  void aLessonsOwnTableIsNeverTakenForABuiltInOne() {
    Playback playback = Runner.play(LessonParser.parse("a.md", "a", WITH_OWN_TABLE), Engine.H2);
    assertThat(playback.trace().extent().tableRows()).hasSize(2);
    assertThat(playback.trace().extent().rows()).isEqualTo(Map.of(Table.USERS, 1));
    Change.InTable priced = Played.end(playback).latestWrites().get(0);
    assertThatIllegalArgumentException().isThrownBy(priced::table).withMessageContaining("prices");
  }
}
