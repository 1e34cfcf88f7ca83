package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Ring;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.SqlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** How the step's key found its machine: the ring, a formula, or a list of tables. */
final class Dial {
  private final Fleet fleet;
  private final Topology topology;
  private final Tier tier;
  private final Optional<String> key;
  private final Optional<SqlTable> table;

  Dial(Fleet fleet) {
    this.fleet = fleet;
    topology = fleet.topology();
    Optional<Call> call = fleet.still().event(Event.OfCall.class).map(Event.OfCall::call);
    Optional<Operation> operation = call.map(Call::operation);
    boolean cacheCall = operation.filter(Operation.OnCache.class::isInstance).isPresent();
    // A call that names its machine asks no ring.
    boolean routed = call.filter(it -> !it.address().isRouted()).isEmpty();
    boolean aboutNode =
        fleet.subject().filter(topology.caches().nodes()::contains).isPresent()
            || ((operation.isEmpty() || operation.get().kind() == Operation.Kind.SEND)
                && topology.databases().size() == 1);
    boolean onCache = spreadsKeys() && (cacheCall || aboutNode);
    tier = new Tier(topology, onCache);
    Incident incident = fleet.incident().orElse(null);
    Optional<Partition> moved =
        Optional.ofNullable(
            incident instanceof Incident.Copied it
                ? it.first()
                : incident instanceof Incident.Switched it ? it.first() : null);
    key =
        moved
            .map(Partition::key)
            .or(
                () ->
                    fleet.hops().stream()
                        .map(Hop::key)
                        .filter(it -> routed && !it.isEmpty() && onCache == cacheCall)
                        .findFirst())
            .map(it -> onCache ? it : topology.ringKey(it));
    table =
        moved
            .map(Partition::sqlTable)
            .or(
                () ->
                    operation
                        .filter(it -> routed)
                        .flatMap(
                            it ->
                                it.match(
                                    cache -> Optional.<SqlTable>empty(),
                                    database -> database.tables().stream().findFirst(),
                                    send -> Optional.<SqlTable>empty())));
  }

  /** Whether there is more than one place for any key or table. */
  boolean hasChoice() {
    return topology.databases().size() > 1 || spreadsKeys();
  }

  /** Whether the only choice is among cache nodes, and the lesson's code makes it by itself. */
  boolean isBypassed() {
    return !hasChoice() && topology.caches().nodes().size() > 1;
  }

  private boolean spreadsKeys() {
    return topology.caches().nodes().size() > 1
        && !fleet.still().cast().machines().namesEveryNode();
  }

  void draw(Rect area, Sketch sketch) {
    if (tier.placement().nodes().size() == 1
        || table.filter(topology.tableHomes()::containsKey).isPresent()) {
      tables(
          MachineBox.frame(tr("Where tables live"), Pen.BORDER, area, sketch),
          sketch.part("tables"));
      return;
    }
    Optional<Ring> ring = tier.placement().ring();
    String title =
        ring.isPresent()
            ? tier.caches() ? tr("Cache ring") : tr("Shard ring")
            : tier.caches() ? tr("Cache numbers") : tr("Shard numbers");
    Rect room = MachineBox.frame(title, Pen.BORDER, area, sketch);
    ring.ifPresentOrElse(
        it -> new SmallRing(fleet, tier, it, key).draw(room, sketch.part(title)),
        () -> numbers(room, sketch.part(title)));
  }

  private void tables(Rect room, Sketch sketch) {
    Set<SqlTable> tables = new TreeSet<>(fleet.still().tables());
    if (tables.stream().allMatch(SqlTable::isBuiltIn)) {
      tables.add(SqlTable.USERS);
    }
    tables.addAll(topology.tableHomes().keySet());
    List<String> shards = topology.shards().nodes();
    List<Listed> lines = new ArrayList<>();
    for (SqlTable each : tables) {
      String home =
          topology.tableHomes().getOrDefault(each, shards.size() == 1 ? shards.get(0) : "");
      Tag tag =
          home.isEmpty()
              ? Tag.quiet(tr("→ the ring"), Hue.GREY)
              : new Tag(
                  "→ " + topology.primary(home).name(),
                  fleet.hue(topology.primary(home)),
                  table.equals(Optional.of(each)),
                  false);
      lines.add(new Listed(each.toString(), each.sqlName(), tag));
    }
    Listed.drawAll(lines, room, sketch);
  }

  private void numbers(Rect room, Sketch sketch) {
    int count = tier.placement().nodes().size();
    Optional<Key> placed = key.map(Key::of);
    String number =
        placed
            .map(it -> it.number().toString().equals(it.text()) ? it.text() : "hash")
            .orElse(tier.caches() ? "hash" : "id");
    String formula =
        tier.placement().scheme().equals(Scheme.MODULO)
            ? number + " % " + count
            : "jump(" + number + ", " + count + ")";
    sketch.text(
        "formula",
        formula + placed.map(it -> " = " + tier.placement().shard(it)).orElse(""),
        TextStyle.CODE,
        Ink.TEXT,
        room.takeTop(30),
        Align.CENTRE);
    List<Listed> lines = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      boolean chosen = placed.map(tier.placement()::shard).equals(Optional.of(index));
      lines.add(
          new Listed(
              "n" + index,
              String.valueOf(index),
              new Tag(
                  "→ " + tier.machine(index).name(),
                  fleet.hue(tier.machine(index)),
                  chosen,
                  false)));
    }
    Listed.drawAll(lines, room.dropTop(36), sketch);
  }
}
