package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.Stop;
import cachescope.sim.Simulation;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.State;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineCommandsTest {
  /**
   * With id % n, odd ids are on B, and a third shard takes 2 and 5, and makes 3 and 4 trade places.
   */
  private static final String TWO_SHARDS = "given users 6\nuse scheme modulo\nuse shards A B\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "| remove shard db | is the last shard",
        "| remove cache cache | is the last cache node",
        "| use shards A B A | already a shard called \"A\"",
        "| use caches c1 C1 | already a machine called \"C1\"",
        "| add shard cache | already a machine called \"cache\"",
        "| use copies 2 | 2 copies need 2 different shards",
        "| move | every row is where it belongs",
        "| deliver | no log has a write",
        "| failover db | is up",
        "| kill bd | unknown machine \"bd\"",
        "| revive db | is up already",
        "| add shard all | cannot name a machine",
        "use shards A B C; use copies 3 | remove shard A | 3 copies need 3 different shards",
        "use shards A B; use copies 2 | add replica A2 of A | two ways to do one job",
        "kill db | failover db | no live replica",
        "kill db | revive db empty | keeps its rows on disk",
        "kill db | given user 9 Ken | machine that is down",
        "use servers s1 | kill s1 | an app server",
        "start R: get-user 1 | check ends-stale faults 1 revive | needs a dead machine",
        "start R: get-user 1 | check lost-write faults 2 kill failover | needs a replica"
      })
  void aRefusalNamesItsCauseAndChangesNothing(@Nullable String setup, String line, String message) {
    try (Context context = new Context(Engine.H2)) {
      run(context, "given users 6\n" + (setup == null ? "" : setup.replace(';', '\n')));
      Simulation simulation = context.simulation();
      int position = simulation.position();
      Topology topology = simulation.machines().topology();
      boolean clustered = simulation.world().cluster().isPresent();

      assertThatThrownBy(() -> run(context, line))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(message);

      assertThat(simulation.position()).isEqualTo(position);
      assertThat(simulation.machines().topology()).isEqualTo(topology);
      assertThat(simulation.world().cluster().isPresent()).isEqualTo(clustered);
      assertThat(simulation.world().drain()).isEmpty();
    }
  }

  @Test
  void aWriteBetweenTheCopyAndTheSwitchIsKept() {
    Played.assertHolds(
        TWO_SHARDS
            + """
            add shard C
            expect moves 4
            move
            expect holders users 2 A C
            set-user 2 name Tux
            follow 2 1
            expect via C
            move
            expect holders users 2 C
            get-user 2
            expect reply Tux
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "C"})
  void aMigrationThatFailsHalfwayLosesNothing(String victim) {
    Played.assertHolds(
        TWO_SHARDS
            + """
            add shard C
            move
            set-user 2 name Tux
            kill X
            move all
            expect rows users 6
            revive X
            get-user 2
            expect reply Tux
            move all
            expect moves 0
            expect holders users 2 C
            expect holders users 3 A
            restart cache
            get-user 2
            expect reply Tux
            """
                .replace("X", victim));
  }

  @Test
  void aNewShardThatDiesCanBeGivenUp() {
    Played.assertHolds(
        TWO_SHARDS
            + """
            add shard C
            move
            kill C
            remove shard C
            expect moves 0
            expect holders users 2 A
            expect affected none
            """);
  }

  @Test
  void accountsAndSessionsWorkAcrossShards() {
    Played.assertHolds(
        TWO_SHARDS
            + """
            use sessions database
            register zed pw
            expect holders users 7 B
            register amy pw
            expect holders users 8 A
            register zed other
            expect reply denied
            login zed pw
            whoami zed
            expect reply zed
            logout zed
            whoami zed
            expect reply denied
            kill B
            login zed pw
            expect reply error
            register new pw
            expect reply error
            expect affected 1 3 5 7
            """);
  }

  @Test
  void aTransactionOverTwoShardsWritesBothRowsOrNeither() {
    Played.assertHolds(
        TWO_SHARDS
            + """
            use friends two-rows
            kill A
            befriend 1 2
            expect reply error
            expect rows friend_links 0
            revive A
            befriend 1 2
            expect via A B
            """);
  }

  @Test
  void aQueuedWriteWaitsForItsDeadShard() {
    Played.assertHolds(
        TWO_SHARDS
            + """
            use strategy write-behind
            set-user 1 name Augusta
            kill B
            wait 10s
            expect db-writes 0
            revive B
            wait 1s
            expect db-writes 1
            expect fresh user:1
            """);
  }

  @Test
  void withNoCacheNodeUpEveryReadGoesToTheDatabaseAndADeleteIsLost() {
    Played.assertHolds(
        """
        given user 1 Ada
        get-user 1
        kill cache
        set-user 1 name Augusta
        get-user 1
        get-user 1
        expect reply Augusta
        expect db-reads 3
        revive cache
        expect stale user:1
        """);
  }

  @Test
  void capacityIsOfEachNode() {
    Played.assertHolds(
        """
        use scheme modulo
        use caches even odd
        use capacity 1
        use policy fifo
        cache set 1 a
        cache set 2 b
        cache set 4 c
        expect entries odd 1
        expect entries even 4
        expect keys 1 4
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"24", "27", "28"})
  void takingOverAtAnyStopReproducesTheTraceSoFar(String number) {
    Playback playback = Played.shipped(number);
    for (Stop stop : playback.stops().stream().filter(it -> it.ordinal() % 5 == 0).toList()) {
      State again = Played.end(String.join("\n", Prefix.upTo(playback, stop)));
      State state = playback.trace().stateAt(stop.main().position());
      assertThat(again.machines().topology()).isEqualTo(state.machines().topology());
      state
          .machines()
          .topology()
          .machines()
          .forEach(
              it ->
                  assertThat(again.machines().rows(it.name()))
                      .isEqualTo(state.machines().rows(it.name())));
    }
  }

  private static void run(Context context, String lines) {
    Script.parse("test", 1, lines).forEach(statement -> statement.command().run(context));
  }
}
