package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Outage;
import cachescope.sim.trace.Event;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.SqlTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The expectations about machines. Each compares a list of words with what the run has. */
final class MachineChecks {
  static final List<Spec> SPECS =
      List.of(
          spec(
              "expect holders TABLE ID NAME...",
              msg("Exactly these machines have rows of the table with that first column, or none."),
              MachineChecks::holders),
          spec(
              "expect via NAME...",
              msg("Exactly these machines served the latest operation, or none."),
              it -> words(it, msg("it went to {0}"), MachineChecks::via)),
          spec(
              "expect affected ID...",
              msg(
                  "Exactly these users have rows that a dead machine keeps from being read or"
                      + " written, or none."),
              it ->
                  words(
                      it,
                      msg("the affected users are {0}"),
                      run -> Outage.all(run.state()).stream().map(Outage::id))),
          spec(
              "expect queries NAME N",
              msg("How many queries the machine has answered."),
              MachineChecks::queries),
          spec(
              "expect lag REPLICA N",
              msg("How many writes are waiting in the machine's log."),
              MachineChecks::lag),
          spec(
              "expect moves N",
              msg("How many keys have rows that have yet to move."),
              it ->
                  count(
                      it,
                      run ->
                          run.state()
                              .cluster()
                              .map(all -> all.directory().keysToMove())
                              .orElse(0L))),
          spec(
              "expect lost N",
              msg("How many rows the latest failover lost or set back."),
              it ->
                  count(
                      it,
                      run ->
                          run.state()
                              .exhibit(Incident.FailedOver.class)
                              .map(last -> last.lost().size())
                              .orElse(0))),
          spec(
              "expect entries NODE KEY...",
              msg(
                  "Exactly these keys are in the node's or app server's own memory, in any order,"
                      + " or none."),
              MachineChecks::entries));

  private MachineChecks() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.EXPECT, usage, help, parser);
  }

  private static Command holders(Arguments arguments) {
    Function<Catalogue, SqlTable> named = arguments.table();
    String key = arguments.word(tr("the id"));
    return words(
        arguments,
        msg("the rows are on {0}"),
        run -> {
          SqlTable table = named.apply(run.catalogue());
          ClusterState cluster = run.state().machines();
          return cluster.topology().machines().stream()
              .map(Machine::name)
              .filter(
                  name ->
                      cluster.rows(name).entrySet().stream()
                          .anyMatch(
                              it ->
                                  it.getKey().sqlTable().equals(table)
                                      && it.getValue().cell(0).equals(key)));
        });
  }

  private static Stream<?> via(Simulation run) {
    for (int index = run.position() - 1; index >= 0; index--) {
      if (run.moment(index).event() instanceof Event.OfCall) {
        return Hop.of(run.moment(index)).stream()
            .filter(hop -> hop.kind() != Hop.Kind.DOWN)
            .map(Hop::machine);
      }
    }
    return Stream.empty();
  }

  private static Command queries(Arguments arguments) {
    String name = arguments.word(tr("the machine"));
    return count(
        arguments,
        run -> {
          ClusterState cluster = run.state().machines();
          return cluster.reads(cluster.topology().machine(name).name());
        });
  }

  private static Command lag(Arguments arguments) {
    String name = arguments.word(tr("the replica"));
    return count(
        arguments,
        run -> {
          Directory directory = run.state().machines().directory();
          return directory.log(directory.topology().machine(name).name()).size();
        });
  }

  private static Command entries(Arguments arguments) {
    String name = arguments.word(tr("the cache node"));
    return words(
        arguments,
        msg("its keys are {0}"),
        run -> {
          ClusterState cluster = run.state().machines();
          return cluster
              .cache(
                  Choices.pick(
                      tr("cache node"),
                      name,
                      Stream.concat(
                              cluster.topology().caches().nodes().stream(),
                              cluster.topology().servers().stream())
                          .toList(),
                      node -> node))
              .keys()
              .stream();
        });
  }

  private static Command count(Arguments arguments, ToLongFunction<Simulation> counter) {
    return words(arguments, msg("the count is {0}"), run -> Stream.of(counter.applyAsLong(run)));
  }

  private static Command words(
      Arguments arguments, String finding, Function<Simulation, Stream<?>> finder) {
    List<String> typed = arguments.rest(tr("what is expected"));
    return context -> {
      Simulation run = context.simulation();
      List<String> all = finder.apply(run).map(String::valueOf).distinct().toList();
      List<String> found = all.isEmpty() ? List.of("none") : all;
      Set<String> wanted = new HashSet<>();
      typed.forEach(
          word -> wanted.add(word.equalsIgnoreCase("none") ? "none" : run.resolveKey(word)));
      context.note(
          Check.that(
              wanted.equals(Set.copyOf(found)),
              () -> tr(finding, Choices.quote(String.join(" ", found)))));
    };
  }
}
