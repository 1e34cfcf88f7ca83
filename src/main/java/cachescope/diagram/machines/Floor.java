package cachescope.diagram.machines;

import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Rect;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Extent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where each machine stands: app servers and cache nodes above the lane that requests travel on,
 * primaries below it, and replicas under their primaries. Machines that find no room are listed in
 * a roster.
 */
final class Floor {
  static final double GAP = 22;
  static final double UNDERPASS = 22;

  private static final double LANE = 60;
  private static final double LOG = 44;
  private static final double POST = 48;
  private static final double NARROWEST = 160;
  private static final double WIDEST = 400;
  private static final int MOST_REPLICAS = 3;

  /** Machines that share one box, a line each. */
  record Roster(String id, List<Machine> machines, Rect area) {}

  private final Fleet fleet;
  private final Set<String> involved;
  private final Map<Machine, Rect> boxes = new LinkedHashMap<>();
  private final List<Roster> rosters = new ArrayList<>();
  private final Rect lane;
  private final Rect post;

  Floor(Fleet fleet, Rect whole) {
    this.fleet = fleet;
    involved = fleet.involved();
    Topology topology = fleet.topology();
    List<Machine> caches = topology.all(Machine.Role.CACHE);
    boolean replicated = !topology.all(Machine.Role.REPLICA).isEmpty();
    Extent extent = fleet.still().trace().extent();
    boolean cached =
        extent.usesCache()
            || fleet.still().trace().steps() == 0
            || !caches.equals(Topology.SINGLE.all(Machine.Role.CACHE));
    List<Machine> servers = fleet.servers();
    // Only a sent request has a dot in its name.
    boolean sends = extent.requests().stream().anyMatch(name -> name.contains("."));
    post = whole.takeTop(sends && (!servers.isEmpty() || caches.size() > 1) ? POST : 0);
    Rect room = whole.dropTop(post.height());
    List<Machine> memories =
        Stream.concat(servers.stream(), caches.stream().filter(it -> cached)).toList();
    // A lesson that is about cache nodes alone leaves its idle database out.
    boolean stored =
        caches.size() == 1
            || !extent.usesCache()
            || !extent.tableRows().isEmpty()
            || !topology.all(Machine.Role.PRIMARY).equals(Topology.SINGLE.all(Machine.Role.PRIMARY))
            || replicated
            || involved.contains(Topology.FIRST_DATABASE);
    double most = room.height() * (replicated ? 0.21 : 0.34);
    double wanted =
        memories.size() > 1
            ? MachineBox.height(Math.max(4, extent.entries())) + Share.HEIGHT
            : MachineBox.height(Math.max(2, extent.entries()));
    double height = memories.isEmpty() ? 0 : stored ? Math.min(most, wanted) : room.height() * 0.7;
    lane = room.dropTop(height).takeTop(LANE);
    if (!memories.isEmpty()) {
      tier("More nodes", memories, room.takeTop(height), false);
    }
    if (stored) {
      tier(
          "More machines",
          topology.databases().stream().map(topology::primary).toList(),
          room.dropTop(height + LANE),
          replicated);
    }
  }

  Map<Machine, Rect> boxes() {
    return boxes;
  }

  List<Roster> rosters() {
    return rosters;
  }

  /** The strip above the top row in which messages travel. It may have no height. */
  Rect post() {
    return post;
  }

  Rect lane() {
    return lane;
  }

  /** The machine's own box, or else the roster that it is in. */
  Optional<Rect> find(String name) {
    return Stream.concat(
            boxes.entrySet().stream()
                .filter(it -> it.getKey().name().equals(name))
                .map(Map.Entry::getValue),
            rosters.stream()
                .filter(
                    it -> it.machines().stream().anyMatch(machine -> machine.name().equals(name)))
                .map(Roster::area))
        .findFirst();
  }

  private void tier(String id, List<Machine> heads, Rect room, boolean replicated) {
    int columns = (int) ((room.width() + GAP) / (NARROWEST + GAP));
    boolean crowded =
        heads.stream().mapToInt(head -> Math.max(1, replicas(head).size())).sum() > columns;
    Map<Machine, List<Machine>> shown =
        choose(heads, crowded ? columns - 1 : columns, crowded ? MOST_REPLICAS : columns);
    int used =
        shown.values().stream().mapToInt(it -> Math.max(1, it.size())).sum() + (crowded ? 1 : 0);
    Rect row = room.inset(Math.max(0, (room.width() - used * (WIDEST + GAP) + GAP) / 2), 0);
    double half = (row.height() - LOG - UNDERPASS) / 2;
    int column = 0;
    for (Machine head : heads.stream().filter(shown::containsKey).toList()) {
      List<Machine> replicas = requireNonNull(shown.get(head));
      int span = Math.max(1, replicas.size());
      Rect group =
          row.from(row.column(column, used, GAP).x())
              .upTo(row.column(column + span - 1, used, GAP).right());
      boxes.put(
          head,
          replicated && !replicas.isEmpty()
              ? group.takeTop(half)
              : group.dropBottom(replicated ? UNDERPASS : 0));
      for (int index = 0; index < replicas.size(); index++) {
        boxes.put(
            replicas.get(index), group.dropTop(half + LOG).takeTop(half).column(index, span, GAP));
      }
      column += span;
    }
    if (crowded) {
      List<Machine> others =
          heads.stream()
              .flatMap(head -> Stream.concat(Stream.of(head), replicas(head).stream()))
              .filter(it -> !boxes.containsKey(it))
              .toList();
      rosters.add(new Roster(id, others, row.column(used - 1, used, GAP)));
    }
  }

  /** The machines that the step is about come first, then the dead, the stale and the hot. */
  private Map<Machine, List<Machine>> choose(List<Machine> heads, int columns, int mostReplicas) {
    Map<Machine, List<Machine>> shown = new HashMap<>();
    int free = columns;
    Comparator<Machine> byInterest =
        Comparator.comparingInt(
            head ->
                -Stream.concat(Stream.of(head), replicas(head).stream())
                    .mapToInt(this::interest)
                    .max()
                    .orElse(0));
    for (Machine head : heads.stream().sorted(byInterest).toList()) {
      if (free > 0) {
        List<Machine> best =
            replicas(head).stream()
                .sorted(Comparator.comparingInt(it -> -interest(it)))
                .limit(Math.min(free, mostReplicas))
                .toList();
        shown.put(head, replicas(head).stream().filter(best::contains).toList());
        free -= Math.max(1, best.size());
      }
    }
    return shown;
  }

  private int interest(Machine machine) {
    if (involved.contains(machine.name())) {
      return 3;
    }
    if (!machine.up()) {
      return 2;
    }
    boolean stale =
        fleet.still().cast().machines().isStale(machine.name(), fleet.still().position());
    return stale || Share.of(fleet, machine).filter(Share::hot).isPresent() ? 1 : 0;
  }

  private List<Machine> replicas(Machine head) {
    return fleet.topology().replicas(head.shard());
  }
}
