package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Partition;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.model.Value;
import cachescope.system.service.CacheKeys;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A cache node's own entries, whether or not a get would find them. */
final class EntryLines {
  private final Fleet fleet;
  private final Machine node;

  EntryLines(Fleet fleet, Machine node) {
    this.fleet = fleet;
    this.node = node;
  }

  List<Listed> all() {
    MemoryCache cache = fleet.cluster().cache(node.name());
    Map<String, Listed> lines =
        new TreeMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    Set<String> stored = new HashSet<>();
    for (CacheChange change : fleet.cached(node.name())) {
      if (change instanceof CacheChange.Stored it) {
        stored.add(it.key());
      } else if (change instanceof CacheChange.Keyed it && !(it instanceof CacheChange.Used)) {
        Tag tag =
            it instanceof CacheChange.Evicted
                ? Tag.loud(tr("evicted"), Hue.RED)
                : it instanceof CacheChange.Expired
                    ? Tag.loud(tr("expired"), Hue.AMBER)
                    : Tag.loud(tr("deleted"), fleet.still().hue());
        lines.put(it.key(), new Listed(it.key(), Phrases.key(it.key()), tag.asGhost()));
      }
    }
    Optional<String> asked =
        fleet
            .still()
            .operation(Operation.Get.class)
            .map(Operation.Get::key)
            .filter(
                key ->
                    fleet.hops().stream()
                        .anyMatch(
                            hop ->
                                hop.machine().equals(node.name()) && hop.kind() == Hop.Kind.READ));
    asked.ifPresent(
        key ->
            lines.put(
                key, new Listed(key, Phrases.key(key), Tag.loud(tr("miss"), Hue.AMBER).asGhost())));
    for (String key : cache.keys()) {
      Value value = cache.peek(key).orElseThrow().value();
      Excerpt text =
          new Excerpt(
              Phrases.key(key) + " " + Phrases.value(key, value),
              key + " " + Phrases.fullValue(key, value));
      lines.put(
          key,
          new Listed(
              key,
              text,
              tag(key, value, asked.equals(Optional.of(key)), stored.contains(key)),
              ""));
    }
    return List.copyOf(lines.values());
  }

  private Tag tag(String key, Value value, boolean hit, boolean stored) {
    State state = fleet.still().state();
    if (fleet.topology().caches().nodes().size() > 1 || !node.up()) {
      if (!fleet.topology().cacheFor(key).equals(Optional.of(node.name()))) {
        return isOld(key, value)
            ? Tag.quiet(tr("old"), Hue.AMBER)
            : node.up() ? Tag.quiet(tr("unused"), Hue.GREY) : Tag.NONE;
      }
    }
    if (state.isStale(key)) {
      return Tag.loud(tr("! stale"), Hue.RED);
    }
    return hit
        ? Tag.loud(tr("✓ hit"), Hue.GREEN)
        : stored ? Tag.loud(tr("stored"), fleet.still().hue()) : Tag.NONE;
  }

  /** Whether an entry that is out of reach would be stale if it came back. */
  private boolean isOld(String key, Value value) {
    State state = fleet.still().state();
    return CacheKeys.source(key, state.settings())
        .flatMap(Partition::of)
        .filter(
            source -> {
              Row row = state.rows(source.table()).get(Row.of(source.key()));
              if (row == null) {
                return !value.equals(Row.NOT_FOUND);
              }
              return source.table().equals(Table.USERS)
                  && !Row.of(row.cell(1), row.cell(2)).encode().equals(value);
            })
        .isPresent();
  }
}
