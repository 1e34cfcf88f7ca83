package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.Tag;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Machine;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A cache node's or an app server's own entries, whether or not a get would find them. */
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
            .operation(Operation.OnCache.class)
            .filter(it -> it.kind() == Operation.Kind.CACHE_GET)
            .map(Operation.OnCache::key)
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
      boolean own = fleet.still().cast().isOwn(key);
      Excerpt text =
          new Excerpt(
              Phrases.key(key) + " " + (own ? Phrases.ownValue(value) : Phrases.value(key, value)),
              key + " " + (own ? Phrases.fullOwnValue(value) : Phrases.fullValue(key, value)));
      lines.put(
          key,
          new Listed(
              key, text, tag(key, own, asked.equals(Optional.of(key)), stored.contains(key)), ""));
    }
    return List.copyOf(lines.values());
  }

  /** A lesson's own code may name any node, so it can reach every live copy. */
  private Tag tag(String key, boolean own, boolean hit, boolean stored) {
    State state = fleet.still().state();
    boolean stale =
        state.divergences(node.name()).containsKey(key) && !state.queued().contains(key);
    boolean reachable =
        node.up()
            && (own
                || hit
                || fleet.isServer(node)
                || fleet.topology().cacheFor(key).equals(Optional.of(node.name())));
    if (!reachable) {
      return stale
          ? Tag.quiet(tr("old"), Hue.AMBER)
          : node.up() ? Tag.quiet(tr("unused"), Hue.GREY) : Tag.NONE;
    }
    if (stale) {
      return Tag.loud(tr("! stale"), Hue.RED);
    }
    return hit
        ? Tag.loud(tr("✓ hit"), Hue.GREEN)
        : stored ? Tag.loud(tr("stored"), fleet.still().hue()) : Tag.NONE;
  }
}
