package cachescope.sim.ring;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.sizing.Figures;
import cachescope.sim.trace.Exhibit;
import cachescope.sim.trace.State;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keys on shards, under one scheme or two, after one step of the experiment.
 *
 * @param beside the scheme that the main one is compared with, on the same keys and shards
 * @param seats a small number for each shard, which it keeps while it stays, and so its colour
 * @param step counts the commands so far
 * @param bytes about how much memory this step and all before it hold
 * @param disputed how many keys the two schemes give to different shards
 */
public record Lab(
    Keys keys,
    Spread main,
    Optional<Spread> beside,
    Map<String, Integer> seats,
    News news,
    int step,
    long bytes,
    int disputed)
    implements Exhibit {
  public static final int MOST_KEYS = 200_000;
  public static final int MOST_SHARDS = 64;
  public static final int DEFAULT_POINTS = 1;
  public static final Lab START = fresh(names(3), 0, 0);

  private static final long MOST_BYTES = 200_000_000;
  private static final int BYTES_A_STEP = 2_000;
  private static final int BYTES_A_KEY = 150;
  private static final int BYTES_A_POINT = 12;
  private static final int LETTERS = 26;

  /** Counts the keys on which the schemes disagree. */
  public Lab(
      Keys keys,
      Spread main,
      Optional<Spread> beside,
      Map<String, Integer> seats,
      News news,
      int step,
      long bytes) {
    this(keys, main, beside, seats, news, step, bytes, disputed(main, beside, keys.stream()));
  }

  public static Lab in(State state) {
    return state.exhibit(Lab.class).orElse(START);
  }

  /** A, B and so on, with AA after Z. */
  public static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(Lab::name).toList();
  }

  public List<String> shards() {
    return main.placement().nodes();
  }

  /** The main spread, then any that is beside it. */
  public List<Spread> spreads() {
    return Stream.concat(Stream.of(main), beside.stream()).toList();
  }

  /** The share of the keys on which the two schemes disagree, from 0 to 1. */
  public double disputedShare() {
    return (double) disputed / Math.max(1, keys.size());
  }

  /** The key that has just been looked up. */
  public Optional<Key> located() {
    return news instanceof News.Located located ? Optional.of(located.key()) : Optional.empty();
  }

  /** The first of some letters that name no shard. */
  public List<String> freeNames(int count) {
    return names(shards().size() + count).stream()
        .filter(name -> !shards().contains(name))
        .limit(count)
        .toList();
  }

  /** A key with this prefix that is not here yet. */
  public String freeKey(String prefix) {
    int id = keys.size() + 1;
    boolean taken = keys.contains(Key.of(prefix + id));
    return taken ? keys.next(1, prefix).get(0).text() : prefix + id;
  }

  /** These shards on a hashed ring, with no keys. */
  public Lab restart(List<String> shards) {
    requireRoomFor(shards.size());
    return fresh(shards, step + 1, spend(0));
  }

  public Lab clear() {
    return next(
        Keys.NONE,
        spread -> Spread.of(spread.placement(), Stream.empty()),
        new News.Cleared(),
        0,
        0);
  }

  public Lab locate(String text) {
    Key key = Key.of(text);
    List<Key> added = keys.contains(key) ? List.of() : List.of(key);
    requireRoomForKeys(added.size());
    return plus(added, new News.Located(key));
  }

  public Lab fill(int count, String prefix) {
    requireRoomForKeys(count);
    return plus(keys.next(count, prefix), new News.Filled(count, prefix));
  }

  public Lab join(List<String> newcomers) {
    requireRoomFor(shards().size() + newcomers.size());
    return reshard(newcomers, Placement::with, new News.Joined(newcomers));
  }

  public Lab leave(List<String> leavers) {
    return reshard(leavers, Placement::without, new News.Left(leavers));
  }

  /** Adds shards, or removes the newest, until there are this many. */
  public Lab resize(int count) {
    int now = shards().size();
    if (count == now) {
      throw new InputException(tr("the number of shards is {0} already. Give another.", now));
    }
    return count > now ? join(freeNames(count - now)) : leave(shards().subList(count, now));
  }

  public Lab use(Scheme scheme) {
    Spread chosen = spread(scheme);
    return new Lab(
        keys,
        chosen,
        beside.map(Spread::settled),
        seats,
        new News.Chosen(false),
        step + 1,
        spend(weight(chosen)));
  }

  public Lab compare(Optional<Scheme> scheme) {
    Optional<Spread> chosen = scheme.map(this::spread);
    return new Lab(
        keys,
        main.settled(),
        chosen,
        seats,
        new News.Chosen(true),
        step + 1,
        spend(chosen.map(Lab::weight).orElse(0L)));
  }

  /** The hashed ring whose points {@link #points} would set, if there is one. */
  public Optional<HashedRing> hashed() {
    return spreads().stream()
        .map(Spread::scheme)
        .filter(HashedRing.class::isInstance)
        .map(HashedRing.class::cast)
        .findFirst();
  }

  /** Sets the points of the first hashed ring, or else makes the main scheme one. */
  public Lab points(int each) {
    Scheme scheme = new HashedRing(each);
    boolean onlyBeside = hashed().isPresent() && !(main.scheme() instanceof HashedRing);
    return onlyBeside ? compare(Optional.of(scheme)) : use(scheme);
  }

  private static Lab fresh(List<String> shards, int step, long bytes) {
    Spread main = Spread.of(Placement.of(new HashedRing(DEFAULT_POINTS), shards), Stream.empty());
    return new Lab(
        Keys.NONE, main, Optional.empty(), seat(Map.of(), shards), new News.Started(), step, bytes);
  }

  private Spread spread(Scheme scheme) {
    return Spread.of(Placement.of(scheme, shards()), keys.stream());
  }

  private Lab plus(List<Key> added, News news) {
    long weight = added.stream().mapToLong(key -> BYTES_A_KEY + key.text().length()).sum();
    return next(
        keys.plus(added),
        spread -> spread.plus(added.stream()),
        news,
        weight,
        disputed + disputed(main, beside, added.stream()));
  }

  private Lab next(
      Keys now, UnaryOperator<Spread> change, News news, long weight, int disputedNow) {
    return new Lab(
        now,
        change.apply(main),
        beside.map(change),
        seats,
        news,
        step + 1,
        spend(weight),
        disputedNow);
  }

  private Lab reshard(
      List<String> names, BiFunction<Placement, String, Placement> change, News news) {
    UnaryOperator<Spread> move =
        spread -> {
          Placement after = spread.placement();
          for (String name : names) {
            after = change.apply(after, name);
          }
          return spread.movedTo(after, keys.stream());
        };
    Spread moved = move.apply(main);
    Optional<Spread> other = beside.map(move);
    Map<String, Integer> kept = new HashMap<>(seats);
    // Those that leave now keep their seats for this step, in which they are still drawn.
    kept.keySet().retainAll(shards());
    long weight = weight(moved) + other.map(Lab::weight).orElse(0L);
    return new Lab(
        keys, moved, other, seat(kept, moved.placement().nodes()), news, step + 1, spend(weight));
  }

  private static Map<String, Integer> seat(Map<String, Integer> seated, List<String> shards) {
    Map<String, Integer> seats = new HashMap<>(seated);
    int free = 0;
    for (String shard : shards) {
      while (seats.containsValue(free)) {
        free++;
      }
      seats.putIfAbsent(shard, free);
    }
    return Map.copyOf(seats);
  }

  private static int disputed(Spread main, Optional<Spread> beside, Stream<Key> keys) {
    return beside
        .map(other -> (int) keys.filter(key -> !main.owner(key).equals(other.owner(key))).count())
        .orElse(0);
  }

  private static long weight(Spread spread) {
    return (long) BYTES_A_POINT * spread.placement().ring().map(Ring::points).orElse(0);
  }

  private long spend(long weight) {
    long total = bytes + BYTES_A_STEP + weight;
    if (total > MOST_BYTES) {
      throw new InputException(
          tr(
              "the ring's steps, which are all kept, would pass the limit of 200 MB. Use fewer"
                  + " keys, points or changes, or start a new lesson or sandbox."));
    }
    return total;
  }

  private static void requireRoomFor(int shards) {
    if (shards > MOST_SHARDS) {
      throw new InputException(
          tr("the ring view has room for {0} shards. Use fewer.", MOST_SHARDS));
    }
  }

  private void requireRoomForKeys(int more) {
    if (keys.size() + more > MOST_KEYS) {
      throw new InputException(
          tr(
              "the ring view has room for {0} keys, and holds {1}. Add fewer, or use \"ring"
                  + " clear\".",
              Figures.whole(MOST_KEYS), Figures.whole(keys.size())));
    }
  }

  private static String name(int index) {
    return (index < LETTERS ? "" : name(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
  }
}
