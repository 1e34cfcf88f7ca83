package cachescope.sim;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.cluster.Blueprint;
import cachescope.sim.cluster.Cluster;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Event;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * What can be done to a run's machines. Each action is one event. It is checked first, so one that
 * is refused changes nothing.
 */
public final class Operator {
  private final World world;
  private final Consumer<Event> record;
  private final LongSupplier rows;

  Operator(World world, Consumer<Event> record, LongSupplier rows) {
    this.rows = rows;
    this.world = world;
    this.record = record;
  }

  public Topology topology() {
    return world.directory().topology();
  }

  /** Sets the scene without a step. Rows go to their new places at once, where machines are up. */
  public void prepare(String sentence, Consumer<Blueprint> edit) {
    Blueprint blueprint = new Blueprint(topology());
    edit.accept(blueprint);
    Topology next = blueprint.finish();
    Topology before = topology();
    if (next.copies() > before.copies()) {
      next.requireRoomFor(rows.getAsLong());
    }
    arrange(next);
    if (!next.shards().equals(before.shards()) || next.copies() != before.copies()) {
      world.clustered().move(true);
    }
    record.accept(new Event.Prepared(sentence));
  }

  /** Changes the machines in a step. {@code line} is the command that does so. */
  public void change(String line, Function<Blueprint, Incident> edit) {
    Blueprint blueprint = new Blueprint(topology());
    Incident incident = edit.apply(blueprint);
    arrange(blueprint.finish());
    step(line, incident);
  }

  public void kill(String line, String name) {
    change(line, plan -> new Incident.Killed(plan.turn(name, false)));
  }

  /** {@code empty} has a cache node forget its entries. */
  public void revive(String line, String name, boolean empty) {
    Blueprint blueprint = new Blueprint(topology());
    Machine machine = blueprint.turn(name, true);
    if (empty && machine.role() != Machine.Role.CACHE) {
      throw new InputException(
          tr(
              "{0} is a database, which keeps its rows on disk. Leave out \"empty\".",
              Choices.quote(machine.name())));
    }
    if (machine.role() == Machine.Role.CACHE) {
      world.cancelLeases();
    }
    step(line, world.clustered().revive(blueprint.finish(), machine, empty));
  }

  public void move(String line, boolean all) {
    Cluster cluster =
        world
            .cluster()
            .filter(it -> it.directory().misplaced().findAny().isPresent())
            .orElseThrow(
                () ->
                    new InputException(
                        tr("every row is where it belongs. Add or remove a shard first.")));
    step(line, cluster.move(all));
  }

  /** Applies one write on the replica named, or else on the first that is behind. */
  public void deliver(String line, Optional<String> name) {
    List<Machine> behind = behind();
    Machine replica = name.map(topology()::machine).orElse(behind.get(0));
    if (!behind.contains(replica)) {
      throw new InputException(
          tr(
              "no write can be delivered to {0}. Name a live replica that is behind, such as {1}.",
              Choices.quote(replica.name()), behind.get(0).name()));
    }
    step(line, world.clustered().deliver(List.of(replica), 1));
  }

  public void deliverAll(String line) {
    List<Machine> behind = behind();
    step(line, world.clustered().deliver(behind, Integer.MAX_VALUE));
  }

  /** Promotes the live replica that is least behind. */
  public void failOver(String line, String name) {
    Machine primary = topology().primary(new Blueprint(topology()).shard(name));
    if (primary.up()) {
      throw new InputException(
          tr(
              "{0} is up, so nothing needs to take over. Kill it first.",
              Choices.quote(primary.name())));
    }
    Machine heir =
        world
            .directory()
            .heir(primary.shard())
            .orElseThrow(
                () ->
                    new InputException(
                        tr(
                            "{0} has no live replica that can take over. Revive it instead.",
                            Choices.quote(primary.name()))));
    step(line, world.clustered().promote(heir));
  }

  private List<Machine> behind() {
    List<Machine> behind = world.directory().behind();
    if (behind.isEmpty()) {
      throw new InputException(
          tr(
              "no log has a write to deliver. That takes a write to a shard with a replica, and"
                  + " both machines up."));
    }
    return behind;
  }

  private void arrange(Topology next) {
    Cluster cluster = world.clustered();
    if (!next.all(Machine.Role.CACHE).equals(topology().all(Machine.Role.CACHE))
        || !next.caches().equals(topology().caches())) {
      world.cancelLeases();
    }
    cluster.arrange(next);
  }

  private void step(String line, Incident incident) {
    record.accept(new Event.Exhibited(incident, Optional.of(line)));
  }
}
