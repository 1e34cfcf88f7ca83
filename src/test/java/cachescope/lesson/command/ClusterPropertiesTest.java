package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.narration.Narrator;
import cachescope.sim.Simulation;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.Engine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** Random writes, joins, leaves and kills, held against a plain map of what was acknowledged. */
@PropertyDefaults(tries = 10, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
@Tag("long")
class ClusterPropertiesTest {
  private static final int USERS = 10;
  private static final List<String> SHARDS = List.of("A", "B", "C", "D", "E", "F");

  /** A run, and what its clients have been told. */
  private static final class Run implements AutoCloseable {
    final Context context;
    final Random random;
    final Map<Long, String> names = new TreeMap<>();
    final Set<Row> follows = new HashSet<>();

    Run(Engine engine, long seed, String setup) {
      context = new Context(engine);
      random = new Random(seed);
      for (long id = 1; id <= USERS; id++) {
        names.put(id, "n" + id);
        must("given user " + id + " n" + id);
      }
      must("use scheme " + pick(Scheme.WORDS) + "\n" + setup);
    }

    void must(String lines) {
      Script.parse("random", 1, lines).forEach(statement -> statement.command().run(context));
    }

    void attempt(String line) {
      int position = context.simulation().position();
      try {
        must(line);
      } catch (InputException refused) {
        assertThat(context.simulation().position()).as(line).isEqualTo(position);
        assertThat(context.simulation().world().drain()).as(line).isEmpty();
      }
    }

    String reply(String request) {
      must(request);
      return context.requests().lastReply().orElseThrow().text();
    }

    void write() {
      long id = 1 + random.nextInt(USERS);
      long other = 1 + (id + random.nextInt(3)) % USERS;
      String name = "w" + random.nextInt(1000);
      Row pair = Row.of("" + id, "" + other);
      int kind = random.nextInt(3);
      String request =
          List.of(
                  "set-user " + id + " name " + name,
                  "follow " + id + " " + other,
                  "unfollow " + id + " " + other)
              .get(kind);
      if (reply(request).equals("ok")) {
        switch (kind) {
          case 0 -> names.put(id, name);
          case 1 -> follows.add(pair);
          default -> follows.remove(pair);
        }
      }
    }

    void churn() {
      attempt(
          pick(
              List.of(
                  "add shard " + pick(SHARDS),
                  "remove shard " + pick(SHARDS),
                  "move",
                  "move",
                  "move",
                  "move",
                  "move all",
                  "kill " + machine(),
                  "revive " + machine(),
                  "revive " + machine(),
                  "split follows P",
                  "remove shard P")));
    }

    String machine() {
      return pick(topology().machines()).name();
    }

    <T> T pick(List<T> options) {
      return options.get(random.nextInt(options.size()));
    }

    Topology topology() {
      return context.simulation().machines().topology();
    }

    void reviveAll() {
      topology().machines().stream()
          .filter(it -> !it.up())
          .forEach(it -> must("revive " + it.name()));
    }

    List<Row> disk(String machine, SqlTable table) {
      return context
          .simulation()
          .world()
          .cluster()
          .orElseThrow()
          .read(machine, Sql.of(table, "SELECT * FROM " + table.sqlName()));
    }

    List<Row> acknowledged(SqlTable table) {
      return table.equals(SqlTable.FOLLOWS)
          ? List.copyOf(follows)
          : names.entrySet().stream()
              .map(it -> Row.of("" + it.getKey(), it.getValue(), "", "", ""))
              .toList();
    }

    /** Once all is mended and moved, each shard has exactly the rows that it owns. */
    void assertSettles() {
      reviveAll();
      attempt("move all");
      attempt("deliver all");
      Topology topology = topology();
      assertThat(topology.databases()).noneMatch(topology::isLeaving);
      for (Machine machine : topology.machines()) {
        for (SqlTable table :
            machine.role() == Machine.Role.CACHE
                ? List.<SqlTable>of()
                : List.of(SqlTable.USERS, SqlTable.FOLLOWS)) {
          assertThat(disk(machine.name(), table))
              .as("%s on %s", table, machine.name())
              .containsExactlyInAnyOrderElementsOf(
                  acknowledged(table).stream()
                      .filter(
                          row ->
                              topology.owners(Partition.of(table, row)).contains(machine.shard()))
                      .toList());
        }
      }
    }

    void assertTraceIsTrue() {
      Simulation simulation = context.simulation();
      State state = simulation.trace().stateAt(simulation.position());
      for (SqlTable table : SqlTable.BUILT_IN) {
        assertThat(state.rows(table).values())
            .containsExactlyInAnyOrderElementsOf(
                simulation.world().read(Sql.of(table, "SELECT * FROM " + table.sqlName())));
        for (Machine machine : topology().machines()) {
          if (machine.role() != Machine.Role.CACHE) {
            assertThat(
                    state.machines().rows(machine.name()).entrySet().stream()
                        .filter(it -> it.getKey().sqlTable().equals(table))
                        .map(Map.Entry::getValue))
                .containsExactlyInAnyOrderElementsOf(disk(machine.name(), table));
          }
        }
      }
      Map<String, Item> reachable = new HashMap<>();
      for (String node : topology().caches().nodes()) {
        MemoryCache cache = state.machines().cache(node);
        cache.keys().stream()
            .filter(key -> topology().cacheFor(key).equals(Optional.of(node)))
            .forEach(key -> reachable.put(key, cache.peek(key).orElseThrow()));
      }
      assertThat(state.cache().keys())
          .containsExactlyInAnyOrderElementsOf(reachable.keySet())
          .containsExactlyInAnyOrderElementsOf(simulation.world().entries().keys());
      reachable.forEach((key, item) -> assertThat(state.cache().peek(key)).contains(item));
      assertThat(state.divergences().keySet())
          .containsExactlyInAnyOrderElementsOf(
              reachable.keySet().stream()
                  .filter(
                      key -> simulation.world().contradiction(key, state.settings()).isPresent())
                  .toList());
    }

    @Override
    public void close() {
      context.close();
    }
  }

  @Property(seed = "1")
  void everyAcknowledgedRowEndsOnTheShardsThatOwnItAndNowhereElse(
      @ForAll long seed, @ForAll Engine engine, @ForAll boolean copied) {
    try (Run run = new Run(engine, seed, "use shards A B C\nuse copies " + (copied ? 3 : 1))) {
      for (int round = 0; round < 120; round++) {
        run.write();
        run.churn();
        assertThat(
                run.context
                    .simulation()
                    .world()
                    .read(Sql.of(SqlTable.FOLLOWS, "SELECT * FROM follows")))
            .containsExactlyInAnyOrderElementsOf(run.follows);
      }
      run.assertSettles();
      run.assertTraceIsTrue();
    }
  }

  @Property(seed = "2", tries = 6)
  void withThreeCopiesEveryRowCanBeReadAfterAnyOneMachineDies(
      @ForAll long seed, @ForAll Engine engine) {
    try (Run run = new Run(engine, seed, "use shards A B C D\nuse copies 3\nkill cache")) {
      for (int round = 0; round < 40; round++) {
        run.write();
        run.attempt(
            run.pick(
                List.of(
                    "add shard " + run.pick(SHARDS),
                    "remove shard " + run.pick(SHARDS),
                    "move",
                    "move")));
        for (String shard : round % 10 == 9 ? run.topology().databases() : List.<String>of()) {
          run.must("kill " + shard);
          run.write();
          run.names.forEach(
              (id, name) -> {
                assertThat(run.reply("get-user " + id)).isEqualTo(name);
                assertThat(run.reply("followers " + id).replace("none", "").split(" ", -1))
                    .filteredOn(it -> !it.isEmpty())
                    .containsExactlyInAnyOrderElementsOf(
                        run.follows.stream()
                            .filter(it -> it.cell(1).equals("" + id))
                            .map(it -> it.cell(0))
                            .toList());
              });
          run.must("revive " + shard);
        }
      }
      run.assertSettles();
    }
  }

  @Property(seed = "3")
  void failoversLoseOnlyWhatTheyReportAndTheTraceStaysTrue(
      @ForAll long seed, @ForAll Engine engine) {
    try (Run run =
        new Run(
            engine,
            seed,
            "use shards A B\n"
                + "use caches c1 c2\n"
                + "use capacity 2\n"
                + "use reads replicas\n"
                + "add replica A2 of A\n"
                + "add replica A3 of A\n"
                + "add replica B2 of B")) {
      run.must(
          "use policy "
              + run.pick(List.of("lru", "fifo", "lfu", "clock", "sieve", "arc", "s3fifo"))
              + "\nuse ttl 20s");
      for (int round = 0; round < 150; round++) {
        run.write();
        run.must("get-user " + (1 + run.random.nextInt(USERS)));
        run.churn();
        int position = run.context.simulation().position();
        String shard = run.pick(run.topology().databases());
        run.attempt(
            run.pick(
                List.of(
                    "deliver",
                    "failover " + shard,
                    "failover " + shard,
                    "add replica r" + round % 4 + " of " + shard,
                    "add cache c3",
                    "remove cache " + run.machine(),
                    "wait 3s",
                    "evict user:1")));
        if (run.context.simulation().position() > position
            && run.context.simulation().moment(position).event() instanceof Event.Exhibited shown
            && shown.exhibit() instanceof Incident.FailedOver failover) {
          failover.lost().forEach(lost -> forget(run, lost));
        }
        if (round % 25 == 0) {
          run.assertTraceIsTrue();
        }
      }
      run.assertSettles();
      run.assertTraceIsTrue();
      Trace trace = run.context.simulation().trace();
      Trace.Cursor cursor = trace.cursor();
      for (int index = 0; index < trace.moments().size(); index++) {
        assertThat(Narrator.caption(trace.moments().get(index), cursor.at(index + 1)).text())
            .endsWith(".");
      }
    }
  }

  private static void forget(Run run, Change.InTable lost) {
    if (lost.sqlTable().equals(SqlTable.FOLLOWS)) {
      lost.before().ifPresent(run.follows::remove);
      lost.after().ifPresent(run.follows::add);
    } else {
      run.names.compute(
          Long.valueOf(lost.row().cell(0)),
          (id, old) -> lost.after().map(row -> row.cell(1)).orElse(null));
    }
  }
}
