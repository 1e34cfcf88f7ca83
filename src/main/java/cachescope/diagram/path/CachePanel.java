package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.command.Durations;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.CacheLocation;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The live entries, with the one that this step is about marked. */
final class CachePanel {
  /** A longer one would leave no room for the new value. */
  private static final int LONGEST_OLD_VALUE = 10;

  private record Entry(String key, Optional<Item> item, Tag tag) {}

  private final Still still;
  private final State state;
  private final Optional<String> machine;
  private final MemoryCache cache;
  private final Optional<String> focus;
  private final Set<String> inPlay;

  /** Of one cache node or app server, or with none named of all that a get would find. */
  CachePanel(Still still, Optional<String> machine) {
    this.still = still;
    this.state = still.state();
    this.machine = machine;
    this.cache = cacheIn(state);
    this.focus = findFocus();
    this.inPlay = still.keysInPlay();
  }

  /** Draws the panel, and returns the area of the entry that this step is about. */
  Optional<Rect> draw(Rect area, Sketch sketch) {
    boolean evicts =
        !still.cast().hasOwnCode() || still.trace().extent().entries() >= cache.capacity();
    String detail =
        evicts
            ? cache.policy().title()
                + " · "
                + tr("{0} of {1} slots", cache.size(), cache.capacity())
            : "";
    Rect room =
        Panel.frame(
            tr("Cache"),
            state.settings().memcached().map(CacheLocation::title).orElse(detail),
            area,
            sketch);
    sketch.hotspot(Hotspot.menu(area, List.of("restart cache")));
    return entries(room, sketch);
  }

  /** The same without the frame. */
  Optional<Rect> entries(Rect room, Sketch sketch) {
    List<Panel.Slot<Entry>> slots = Panel.place(listed(), this::weight, room, sketch.late());
    if (slots.isEmpty()) {
      Panel.empty(tr("empty"), room, sketch.late());
    }
    double keys =
        slots.stream()
            .mapToDouble(
                slot -> sketch.measure().width(Phrases.key(slot.item().key()), TextStyle.CODE))
            .max()
            .orElse(0);
    slots.forEach(slot -> entry(slot, Math.min(keys, room.width() * 0.5), sketch.late()));
    return slots.stream()
        .filter(slot -> isFocus(slot.item().key()))
        .map(Panel.Slot::area)
        .findFirst();
  }

  private void entry(Panel.Slot<Entry> slot, double keyWidth, Sketch sketch) {
    Entry entry = slot.item();
    String key = entry.key();
    Sketch row = sketch.part(key);
    Rect inside = entry.tag().draw(slot.area(), row);
    Ink ink = entry.tag().textInk();
    Rect keyRoom = inside.takeLeft(Math.min(keyWidth, inside.width()));
    row.text("key", new Excerpt(Phrases.key(key), key), TextStyle.CODE, ink, keyRoom, Align.LEFT);
    if (entry.item().isEmpty()) {
      return;
    }
    Item item = entry.item().get();
    Excerpt value =
        still.cast().isOwn(key)
            ? new Excerpt(Phrases.ownValue(item.value()), Phrases.fullOwnValue(item.value()))
            : new Excerpt(Phrases.value(key, item.value()), Phrases.fullValue(key, item.value()));
    Rect rest = inside.dropLeft(keyWidth + 18);
    Rect taken = row.text("value", value, TextStyle.CODE, ink, rest, Align.LEFT);
    String left =
        item.expiresAt().equals(Expiry.NEVER)
            ? ""
            : Durations.brief(Duration.between(state.now(), item.expiresAt()));
    Rect spare = rest.from(taken.right() + 10);
    if (row.measure().width(left, TextStyle.SMALL) <= spare.width()) {
      row.text("ttl", left, TextStyle.SMALL, Ink.MUTED, spare, Align.RIGHT);
    }
    if (serves(key)) {
      sketch.hotspot(
          Hotspot.menu(
              slot.area(),
              List.of(Words.line("evict", key), Words.line("expire", key), "restart cache")));
    }
  }

  /** In a cache that fills up, next victim first. In one that never does, nothing need move. */
  private List<Entry> listed() {
    List<String> keys = cache.keys();
    Optional<String> victim =
        cache.size() == cache.capacity() && state.settings().memcached().isEmpty()
            ? keys.stream().findFirst()
            : Optional.empty();
    Map<String, Entry> entries =
        still.trace().extent().entries() >= cache.capacity()
            ? new LinkedHashMap<>()
            : new TreeMap<>(
                Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    changes(CacheChange.Evicted.class)
        .forEach(it -> ghost(entries, it.key(), tr("evicted"), Hue.RED));
    changes(CacheChange.Expired.class)
        .forEach(it -> ghost(entries, it.key(), tr("expired"), Hue.AMBER));
    changes(CacheChange.Deleted.class)
        .forEach(it -> ghost(entries, it.key(), removal(), still.hue()));
    for (String key : keys) {
      entries.put(key, new Entry(key, cache.peek(key), tag(key, victim.equals(Optional.of(key)))));
    }
    focus.ifPresent(
        key ->
            absent(key)
                .ifPresent(
                    tag ->
                        entries.putIfAbsent(key, new Entry(key, Optional.empty(), tag.asGhost()))));
    Stream.concat(state.locks().keySet().stream(), state.leases().keySet().stream())
        .map(slot -> slot.split(" ", 2)[0])
        .forEach(
            key ->
                held(key)
                    .ifPresent(
                        tag ->
                            entries.putIfAbsent(
                                key, new Entry(key, Optional.empty(), tag.asGhost()))));
    return List.copyOf(entries.values());
  }

  /** What this step has to say of its key, if that has no entry. */
  private Optional<Tag> absent(String key) {
    Event.Operated done = still.event(Event.Operated.class).orElse(null);
    if (done == null) {
      return Optional.empty();
    }
    if (done.result() instanceof Result.Miss) {
      return Optional.of(
          Tag.loud(
              held(key).map(tag -> tr("miss · {0}", tag.word())).orElse(tr("miss")), Hue.AMBER));
    }
    Operation.Kind kind = done.call().operation().kind();
    if (kind == Operation.Kind.CACHE_DELETE
        && !still.step().orElseThrow().changes(Change.Leased.class).isEmpty()) {
      return Optional.of(Tag.loud(tr("lease cancelled"), Hue.PURPLE));
    }
    return Optional.of(Tag.loud(tr("refused"), Hue.PURPLE))
        .filter(tag -> kind == Operation.Kind.CACHE_SET && isRefused());
  }

  private boolean isRefused() {
    return still
        .event(Event.Operated.class)
        .filter(
            done ->
                done.result().equals(new Result.Flag(false))
                    && done.call().operation().kind() != Operation.Kind.CACHE_UNLOCK)
        .isPresent();
  }

  private <T extends CacheChange> List<T> changes(Class<T> kind) {
    return still
        .step()
        .map(
            step ->
                machine
                    .map(
                        name ->
                            step.clusterChanges(ClusterChange.Cached.class).stream()
                                .filter(it -> it.machine().equals(name))
                                .map(ClusterChange.Cached::change)
                                .filter(kind::isInstance)
                                .map(kind::cast)
                                .toList())
                    .orElse(step.cacheChanges(kind)))
        .orElse(List.of());
  }

  private MemoryCache cacheIn(State other) {
    return machine.map(name -> other.machines().cache(name)).orElse(other.cache());
  }

  /** Whether a call that names no machine would come here for this key. */
  private boolean serves(String key) {
    return machine.isEmpty() || state.machines().topology().cacheFor(key).equals(machine);
  }

  private static void ghost(Map<String, Entry> entries, String key, String word, Hue hue) {
    entries.putIfAbsent(key, new Entry(key, Optional.empty(), Tag.loud(word, hue).asGhost()));
  }

  private Tag tag(String key, boolean victim) {
    boolean hit =
        isFocus(key)
            && still
                .event(Event.Operated.class)
                .filter(done -> done.call().operation().kind().reads())
                .isPresent();
    if (machine.map(state::divergences).orElse(state.divergences()).containsKey(key)
        && !state.queued().contains(key)) {
      return Tag.loud(hit ? tr("! stale hit") : tr("! stale"), Hue.RED);
    }
    if (hit) {
      return Tag.loud(state.queued().contains(key) ? tr("✓ hit · dirty") : tr("✓ hit"), Hue.GREEN);
    }
    if (isFocus(key) && isRefused()) {
      return Tag.loud(tr("refused"), Hue.PURPLE);
    }
    boolean stored =
        changes(CacheChange.Stored.class).stream().anyMatch(change -> change.key().equals(key));
    if (state.queued().contains(key)) {
      return new Tag(tr("dirty"), Hue.PURPLE, stored, false);
    }
    return stored
        ? Tag.loud(storedWord(key), still.hue())
        : held(key).orElse(victim ? Tag.quiet(tr("next out"), Hue.GREY) : Tag.NONE);
  }

  /** What own code overwrites is often the point of its lesson. */
  private String storedWord(String key) {
    boolean own = still.event(Event.OfCall.class).filter(step -> step.actor().own()).isPresent();
    return (own
            ? cacheIn(still.trace().stateAt(still.position() - 1)).peek(key)
            : Optional.<Item>empty())
        .map(old -> Phrases.ownValue(old.value()))
        .filter(old -> CodeRow.columns(old) <= LONGEST_OLD_VALUE)
        .map(old -> tr("was {0}", old))
        .orElse(tr("stored"));
  }

  /** A lock or a lease goes by its key, and by its machine too if that is not the key's own. */
  private Optional<Tag> held(String key) {
    String slot = serves(key) ? key : key + " @" + machine.orElseThrow();
    return Optional.ofNullable(state.locks().get(slot))
        .map(holder -> holder.isEmpty() ? tr("lock: lost") : tr("lock: {0}", Shown.name(holder)))
        .or(
            () ->
                Optional.ofNullable(state.leases().get(slot))
                    .map(
                        holder ->
                            holder.isEmpty()
                                ? tr("lease: lost")
                                : tr("lease: {0}", Shown.name(holder))))
        .map(word -> Tag.quiet(word, Hue.PURPLE));
  }

  /** The key that this step asks this cache about. */
  private Optional<String> findFocus() {
    return still
        .event(Event.OfCall.class)
        .filter(
            step ->
                machine
                    .map(
                        name ->
                            Destinations.of(still.step().orElseThrow(), state.machines().topology())
                                    .contains(name)
                                && !Destinations.isDown(still.step().orElseThrow(), name))
                    .orElse(step.call().address().isRouted()))
        .flatMap(
            step ->
                step.call().operation() instanceof Operation.OnCache it
                    ? Optional.of(it.key())
                    : Optional.empty());
  }

  private boolean isFocus(String key) {
    return focus.filter(key::equals).isPresent();
  }

  private int weight(Entry entry) {
    if (isFocus(entry.key())) {
      return 4;
    }
    if (entry.tag().loud()) {
      return inPlay.contains(entry.key()) ? 3 : 2;
    }
    return entry.tag().word().isEmpty() ? 0 : 1;
  }

  /** An entry that goes by a fault was not deleted by anyone. */
  private String removal() {
    return still
        .event(Event.Dropped.class)
        .map(dropped -> dropped.expired() ? tr("expired") : tr("evicted"))
        .orElse(tr("deleted"));
  }
}
