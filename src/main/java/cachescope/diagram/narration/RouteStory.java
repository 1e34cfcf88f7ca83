package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.port.Sql;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a caption says about the machines that an operation went to. */
final class RouteStory {
  private final Moment moment;
  private final State state;
  private final List<Hop> hops;
  private final List<String> served;
  private final List<String> down;

  RouteStory(Moment moment, State state) {
    this.moment = moment;
    this.state = state;
    hops = moment.clusterChanges(Hop.class);
    served = machines(hop -> hop.kind() != Hop.Kind.DOWN);
    down = machines(hop -> hop.kind() == Hop.Kind.DOWN);
  }

  /** The whole story, where dead machines kept the operation from being made at all. */
  Optional<Caption> cutOff(Event.OfCall step) {
    String name = Shown.name(step.actor().name());
    if (down.isEmpty()) {
      return Optional.empty();
    }
    if (step instanceof Event.Failed failed && failed.fault() == Fault.FAIL) {
      return Optional.of(Caption.bad(unreachable(failed)));
    }
    Operation.Kind kind = step.call().operation().kind();
    if (step instanceof Event.Operated
        && served.isEmpty()
        && step.call().operation() instanceof Operation.OnCache it
        && !(it instanceof Operation.PutDirty)
        && kind != Operation.Kind.CACHE_LOCK
        && kind != Operation.Kind.CACHE_UNLOCK) {
      return Optional.of(
          Caption.warning(
                  tr(
                      "{0} tries to {1} {2}, but no cache node is up.",
                      name, Phrases.verb(it), Phrases.key(it.key())))
              .then(
                  kind == Operation.Kind.CACHE_GET
                      ? tr("That counts as a miss.")
                      : tr("It goes on without.")));
    }
    return Optional.empty();
  }

  private String unreachable(Event.Failed failed) {
    String name = Shown.name(failed.actor().name());
    Operation operation = failed.call().operation();
    if (state.machines().topology().machines().stream()
        .noneMatch(it -> !it.up() && down.contains(it.name()))) {
      return tr(
          "{0}'s transaction was lost when {1} went down, so it ends with an error.",
          name, Phrases.listed(down));
    }
    if (!failed.call().address().isRouted() || Phrases.table(operation).isEmpty()) {
      return tr(
          "{0} tries to {1}, but {2}, so it ends with an error.",
          name, Wording.of(operation).deed(), areDown());
    }
    if (!failed.actor().own() && hops.size() > 1 && hops.get(hops.size() - 1).key().isEmpty()) {
      return tr("{0} has to ask every shard, but {1}, so it ends with an error.", name, areDown());
    }
    return served.isEmpty()
        ? tr(
            "{0} needs the {1} table, but {2}, so it ends with an error.",
            name, Phrases.table(operation), areDown())
        : tr(
            "{0} needs another machine as well, but {1}, so it ends with an error.",
            name, areDown());
  }

  /** A stale fill that need not have lost any race, as its value may have come from a replica. */
  Optional<Caption> staleFill(Event.Operated done) {
    if (!(done.call().operation() instanceof Operation.Put put)
        || done.actor().writes()
        || !done.result().equals(new Result.Flag(true))
        || !state.isStale(put.key())) {
      return Optional.empty();
    }
    return state
        .cluster()
        .map(ClusterState::topology)
        .filter(
            it -> it.reads() == Topology.Reads.REPLICAS && !it.all(Machine.Role.REPLICA).isEmpty())
        .map(
            it ->
                Caption.bad(
                        tr(
                            "{0} stores the old value that it read.",
                            Shown.name(done.actor().name())))
                    .then(Narrator.disagreement(put.key(), state)));
  }

  /** The operation's own story, with where it happened if there was a choice. */
  Caption placed(Caption deed, Operation operation) {
    if (served.isEmpty()) {
      return deed;
    }
    Topology topology = state.machines().topology();
    int nodes = topology.caches().nodes().size();
    boolean onCache = operation.match(cache -> true, database -> false, send -> false);
    if ((onCache ? nodes : topology.machines().size() - nodes) == 1) {
      return deed;
    }
    Caption there =
        served.size() > 1
            ? deed
            : new Caption(at(topology.machine(served.get(0)), operation, deed.text()), deed.tone());
    return operation.match(
        cache -> there,
        database -> there.then(database.visit(new Sequel(topology))),
        send -> there);
  }

  /** What there is to add about the machines, after each kind of statement. */
  private final class Sequel implements Operation.DatabaseVisitor<Caption> {
    private final Topology topology;

    Sequel(Topology topology) {
      this.topology = topology;
    }

    @Override
    public Caption read(Operation.Read read) {
      return asked(read.query());
    }

    @Override
    public Caption query(Operation.Query query) {
      return lag(write -> Past.isAbout(query.sql(), write));
    }

    @Override
    public Caption update(Operation.Update update) {
      return written(topology);
    }

    @Override
    public Caption execute(Operation.Execute execute) {
      return written(topology);
    }

    @Override
    public Caption begin(Operation.Begin begin) {
      return Caption.plain("");
    }

    @Override
    public Caption commit(Operation.Commit commit) {
      return written(topology);
    }

    @Override
    public Caption rollback(Operation.Rollback rollback) {
      return Caption.plain("");
    }
  }

  private String at(Machine machine, Operation operation, String deed) {
    String name = machine.name();
    String clause = deed.replaceFirst("^The ", "the ");
    boolean replica = machine.role() == Machine.Role.REPLICA;
    if (down.isEmpty() || operation.kind() == Operation.Kind.DB_WRITE) {
      return replica
          ? tr("At the replica {0}, {1}", name, clause)
          : tr("At {0}, {1}", name, clause);
    }
    return replica
        ? tr("{0}. So at the replica {1}, {2}", areDown(), name, clause)
        : tr("{0}. So at {1}, {2}", areDown(), name, clause);
  }

  private Caption asked(Sql query) {
    if (served.size() > 1) {
      return Caption.plain(
          hops.get(0).key().isEmpty()
              ? tr("The query names no shard key, so {0} are all asked.", Phrases.listed(served))
              : tr(
                  "The join takes two machines: {0} for the session, {1} for the user.",
                  served.get(0), served.get(1)));
    }

    Optional<Partition> wanted = Partition.of(query);
    return lag(write -> wanted.equals(Optional.of(Partition.of(write.sqlTable(), write.row()))));
  }

  private Caption lag(Predicate<Change.InTable> matters) {
    return state.machines().directory().log(served.get(0)).stream().anyMatch(matters)
        ? Caption.bad(tr("A newer write is still waiting in its log."))
        : Caption.plain("");
  }

  private Caption written(Topology topology) {
    List<String> written = machines(hop -> hop.kind() == Hop.Kind.WRITE);
    List<String> waiting =
        moment.clusterChanges(ClusterChange.Logged.class).stream()
            .map(ClusterChange.Logged::machine)
            .distinct()
            .toList();
    if (written.isEmpty()) {
      return Caption.plain("");
    }
    Caption went =
        Caption.plain(
            served.size() == 1
                ? ""
                : machines(hop -> hop.key().isEmpty() && hop.kind() != Hop.Kind.WRITE).size() > 1
                        && hops.stream().anyMatch(hop -> hop.kind() == Hop.Kind.READ)
                    ? tr(
                        "Every shard is asked first, then it goes to {0}.", Phrases.listed(written))
                    : tr("It goes to {0}.", Phrases.listed(written)));
    if (waiting.isEmpty()) {
      return went;
    }
    String later =
        topology.machine(waiting.get(0)).role() == Machine.Role.REPLICA
            ? tr("For {0}, it waits in the log.", Phrases.listed(waiting))
            : tr("{0}, so the write is kept for later.", areDown());
    return went.text().isEmpty() ? Caption.plain(later) : went.then(later);
  }

  private String areDown() {
    return trn(down.size(), "{1} is down", "{1} are down", Phrases.listed(down));
  }

  private List<String> machines(Predicate<Hop> test) {
    return hops.stream().filter(test).map(Hop::machine).distinct().toList();
  }
}
