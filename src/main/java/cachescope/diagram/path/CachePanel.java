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
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.command.Durations;
import cachescope.lesson.command.Words;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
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
import java.util.TreeMap;
import java.util.stream.Stream;

/** The live entries, with the one that this step is about marked. */
final class CachePanel {
  private record Entry(String key, Optional<Item> item, Tag tag) {}

  private final Still still;
  private final State state;
  private final MemoryCache cache;

  CachePanel(Still still) {
    this.still = still;
    this.state = still.state();
    this.cache = state.cache();
  }

  /** Draws the panel, and returns the area of the entry that this step is about. */
  Optional<Rect> draw(Rect area, Sketch sketch) {
    String detail =
        cache.policy().title() + " · " + tr("{0} of {1} slots", cache.size(), cache.capacity());
    Rect room =
        Panel.frame(
            tr("Cache"),
            state.settings().memcached().map(CacheLocation::title).orElse(detail),
            area,
            sketch);
    sketch.hotspot(Hotspot.menu(area, List.of("restart cache")));
    List<Panel.Slot<Entry>> slots = Panel.place(entries(), this::weight, room, sketch.late());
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
        new Excerpt(Phrases.value(key, item.value()), Phrases.fullValue(key, item.value()));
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
    sketch.hotspot(
        Hotspot.menu(
            slot.area(),
            List.of(Words.line("evict", key), Words.line("expire", key), "restart cache")));
  }

  /** In a cache that fills up, next victim first. In one that never does, nothing need move. */
  private List<Entry> entries() {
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
    for (Moment step : still.step().stream().toList()) {
      step.cacheChanges(CacheChange.Evicted.class)
          .forEach(it -> ghost(entries, it.key(), tr("evicted"), Hue.RED));
      step.cacheChanges(CacheChange.Expired.class)
          .forEach(it -> ghost(entries, it.key(), tr("expired"), Hue.AMBER));
      step.cacheChanges(CacheChange.Deleted.class)
          .forEach(it -> ghost(entries, it.key(), removal(), still.hue()));
    }
    for (String key : keys) {
      entries.put(key, new Entry(key, cache.peek(key), tag(key, victim.equals(Optional.of(key)))));
    }
    still
        .operation(Operation.Get.class)
        .ifPresent(
            get ->
                ghost(
                    entries,
                    get.key(),
                    held(get.key()).map(tag -> tr("miss · {0}", tag.word())).orElse(tr("miss")),
                    Hue.AMBER));
    if (still.operation(Operation.Delete.class).isPresent()) {
      still
          .step()
          .orElseThrow()
          .changes(Change.Leased.class)
          .forEach(lease -> ghost(entries, lease.key(), tr("lease cancelled"), Hue.PURPLE));
    }
    still
        .event(Event.Operated.class)
        .filter(done -> done.result().equals(new Result.Flag(false)))
        .flatMap(done -> still.operation(Operation.Put.class))
        .ifPresent(set -> ghost(entries, set.key(), tr("refused"), Hue.PURPLE));
    Stream.concat(state.locks().keySet().stream(), state.leases().keySet().stream())
        .forEach(
            key ->
                entries.putIfAbsent(
                    key, new Entry(key, Optional.empty(), held(key).orElseThrow().asGhost())));
    return List.copyOf(entries.values());
  }

  private static void ghost(Map<String, Entry> entries, String key, String word, Hue hue) {
    entries.putIfAbsent(key, new Entry(key, Optional.empty(), Tag.loud(word, hue).asGhost()));
  }

  private Tag tag(String key, boolean victim) {
    boolean hit = isFocus(key) && still.operation(Operation.Get.class).isPresent();
    if (state.isStale(key)) {
      return Tag.loud(hit ? tr("! stale hit") : tr("! stale"), Hue.RED);
    }
    if (hit) {
      return Tag.loud(state.queued().contains(key) ? tr("✓ hit · dirty") : tr("✓ hit"), Hue.GREEN);
    }
    boolean stored =
        still.step().stream()
            .flatMap(step -> step.cacheChanges(CacheChange.Stored.class).stream())
            .anyMatch(change -> change.key().equals(key));
    if (state.queued().contains(key)) {
      return new Tag(tr("dirty"), Hue.PURPLE, stored, false);
    }
    return stored
        ? Tag.loud(tr("stored"), still.hue())
        : held(key).orElse(victim ? Tag.quiet(tr("next out"), Hue.GREY) : Tag.NONE);
  }

  private Optional<Tag> held(String key) {
    return Optional.ofNullable(state.locks().get(key))
        .map(holder -> tr("lock: {0}", holder))
        .or(
            () ->
                Optional.ofNullable(state.leases().get(key))
                    .map(holder -> holder.isEmpty() ? tr("lease: lost") : tr("lease: {0}", holder)))
        .map(word -> Tag.quiet(word, Hue.PURPLE));
  }

  private boolean isFocus(String key) {
    return still
        .event(Event.OfCall.class)
        .filter(
            step -> step.call().operation() instanceof Operation.OnCache it && it.key().equals(key))
        .isPresent();
  }

  private int weight(Entry entry) {
    return isFocus(entry.key()) ? 3 : entry.tag().loud() ? 2 : entry.tag().word().isEmpty() ? 0 : 1;
  }

  /** An entry that goes by a fault was not deleted by anyone. */
  private String removal() {
    return still
        .event(Event.Dropped.class)
        .map(dropped -> dropped.expired() ? tr("expired") : tr("evicted"))
        .orElse(tr("deleted"));
  }
}
