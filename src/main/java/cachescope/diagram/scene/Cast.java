package cachescope.diagram.scene;

import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Cells;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.model.SqlTable;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a picture must know of a whole trace: each request's colour and place, and stale spells. */
public final class Cast {
  /** More requests at once than this share the last lifeline of their side. */
  private static final int MOST_LANES = 3;

  /**
   * Readers stand on the left of a sequence diagram, and writers on the right. A lesson's own
   * requests are put on either side.
   *
   * @param rank the lowest that no other running request of its side had when it started
   */
  public record Role(boolean writes, int rank) {
    public int lane() {
      return Math.min(rank, MOST_LANES - 1);
    }

    public Hue hue() {
      return (writes ? List.of(Hue.AMBER, Hue.PURPLE) : List.of(Hue.BLUE, Hue.TEAL)).get(rank % 2);
    }
  }

  private final Map<String, NavigableMap<Integer, Role>> roles = new HashMap<>();
  private final BitSet stale = new BitSet();
  private final BitSet turned = new BitSet();
  private final BitSet blocked = new BitSet();

  /** By the position at which some requests begin to overlap, the most of them that run at once. */
  private final NavigableMap<Integer, Integer> groups = new TreeMap<>(Map.of(0, 0));

  /** By the position at which a race begins, the most code that its cards ever show at once. */
  private final NavigableMap<Integer, List<Actor>> races = new TreeMap<>(Map.of(0, List.of()));

  /** By the position at which a request begins with no other running, the queries made before. */
  private final NavigableMap<Integer, Integer> queries = new TreeMap<>(Map.of(0, 0));

  private final Map<String, NavigableSet<Integer>> moves = new HashMap<>();
  private final Map<List<CodeLine>, Actor> listings = new LinkedHashMap<>();
  private final Set<List<CodeLine>> holders = new HashSet<>();
  private final Set<String> ownKeys = new HashSet<>();
  private final Map<SqlTable, Set<Integer>> updated = new HashMap<>();
  private final MachineHistory machines = new MachineHistory();
  private final int[] stepPositions;
  private final boolean overlaps;
  private int longestCode;

  public Cast(Trace trace) {
    Map<String, Role> running = new HashMap<>();
    Set<String> staleBefore = Set.of();
    stepPositions = new int[trace.steps() + 1];
    Trace.Cursor cursor = trace.cursor();
    for (int position = 1; position <= trace.moments().size(); position++) {
      Moment moment = trace.moments().get(position - 1);
      State state = cursor.at(position);
      if (moment.event().isStep()) {
        stepPositions[moment.steps()] = position;
      }
      if (moment.event() instanceof Event.OfCall step) {
        moves.computeIfAbsent(step.actor().name(), name -> new TreeSet<>()).add(position);
        blocked.set(position, step instanceof Event.Blocked);
        if (step.actor().own()
            && step.call().operation() instanceof Operation.OnCache onCache
            && onCache.kind() == Operation.Kind.CACHE_SET) {
          ownKeys.add(onCache.key());
        }
      }
      List<Card> cards =
          moment.changes(Change.Progressed.class).stream().map(Change.Progressed::card).toList();
      for (Card card : cards) {
        if (!running.containsKey(card.actor().name())) {
          enter(card.actor(), running, position, state);
        }
        if (!card.held().isEmpty()) {
          holders.add(card.actor().code());
        }
      }
      cards.stream()
          .filter(card -> !card.running())
          .forEach(card -> running.remove(card.actor().name()));
      Set<String> staleNow = staleEntries(state);
      stale.set(position, !staleNow.isEmpty());
      turned.set(position, !staleBefore.containsAll(staleNow));
      staleBefore = staleNow;
      machines.note(position, moment, state);
      moment.changes(Change.InTable.class).forEach(this::noteUpdate);
    }
    overlaps = groups.values().stream().anyMatch(cards -> cards > 1);
  }

  private void noteUpdate(Change.InTable write) {
    if (write.before().isPresent() && write.after().isPresent()) {
      updated
          .computeIfAbsent(write.sqlTable(), table -> new HashSet<>())
          .addAll(Cells.differing(write.sqlTable(), write.before().get(), write.after().get()));
    }
  }

  /** The columns of a table that some step of the trace updates. */
  Set<Integer> updatedColumns(SqlTable table) {
    return updated.getOrDefault(table, Set.of());
  }

  /** A request takes its place with its first card, whether it was started or sent. */
  private void enter(Actor actor, Map<String, Role> running, int position, State state) {
    Role role = actor.own() ? ownRole(actor, position, state) : new Role(actor.writes(), 0);
    while (running.containsValue(role)) {
      role = new Role(role.writes(), role.rank() + 1);
    }
    running.put(actor.name(), role);
    roles.computeIfAbsent(actor.name(), name -> new TreeMap<>()).put(position, role);
    groups.merge(running.size() == 1 ? position : groups.lastKey(), running.size(), Math::max);
    if (running.size() == 1) {
      queries.put(position, state.tally().dbReads());
    }
    longestCode = Math.max(longestCode, actor.code().size());
    listings.putIfAbsent(actor.code(), actor);
    if (running.size() > 1) {
      races.merge(
          groups.lastKey(),
          state.cards().stream().map(Card::actor).toList(),
          BinaryOperator.maxBy(Comparator.comparingInt(Cast::lines)));
    }
  }

  /**
   * Nearly all own code writes something, so it takes sides in turn. A sent request joins its
   * sender.
   */
  private Role ownRole(Actor actor, int position, State state) {
    Map<String, Role> others = new HashMap<>();
    state.cards().stream()
        .map(Card::actor)
        .filter(other -> !other.name().equals(actor.name()))
        .forEach(other -> others.put(other.name(), role(other, position)));
    Optional<Boolean> side = actor.sender().map(others::get).map(Role::writes);
    return IntStream.iterate(0, seat -> seat + 1)
        .mapToObj(seat -> new Role(side.orElse(seat % 2 == 1), seat / 2))
        .filter(role -> !others.containsValue(role))
        .findFirst()
        .orElseThrow();
  }

  /** The stale keys that a get would find, in the cache or in an app server. */
  private static Set<String> staleEntries(State state) {
    Stream<String> local =
        state.cluster().stream()
            .flatMap(cluster -> cluster.topology().servers().stream())
            .flatMap(
                server ->
                    state.divergences(server).keySet().stream().map(key -> server + " " + key));
    return Stream.concat(state.divergences().keySet().stream().filter(state::isStale), local)
        .collect(Collectors.toSet());
  }

  /** What each machine has to do with the run. */
  public MachineHistory machines() {
    return machines;
  }

  /** A request for each different piece of code that a card shows. */
  public Collection<Actor> listings() {
    return Collections.unmodifiableCollection(listings.values());
  }

  /** Whether any request runs a lesson's own code. */
  public boolean hasOwnCode() {
    return listings.values().stream().anyMatch(Actor::own);
  }

  /** Whether any request with this one's code ever holds a variable. */
  public boolean holds(Actor actor) {
    return holders.contains(actor.code());
  }

  /** Whether the lesson's own code ever stores this key, whose value then stands for no row. */
  public boolean isOwn(String key) {
    return ownKeys.contains(key);
  }

  /** The role of the request that has this name at a position. */
  public Role role(Actor actor, int position) {
    return requireNonNull(requireNonNull(roles.get(actor.name())).floorEntry(position)).getValue();
  }

  /** Whether an entry has just become stale at a position. */
  public boolean turnedStaleAt(int position) {
    return turned.get(position);
  }

  /** Whether any entry is stale at a position. */
  public boolean staleAt(int position) {
    return stale.get(position);
  }

  /** The most that run at once, of the requests whose cards stand at a position. */
  public int cardsAt(int position) {
    return requireNonNull(groups.floorEntry(position)).getValue();
  }

  /**
   * Where the race that is on at a position began, or 0 if its request runs alone.
   *
   * @deprecated use {@link #latestRace}
   */
  @Deprecated
  public int raceStart(int position) {
    return cardsAt(position) > 1 ? latestRace(position) : 0;
  }

  /** The queries that were made before the requests whose cards stand at a position began. */
  public int queriesBefore(int position) {
    return requireNonNull(queries.floorEntry(position)).getValue();
  }

  /** The position after a step, which counts from 1. */
  public int positionOf(int step) {
    return stepPositions[step];
  }

  /** Whether any two requests ever run at once. */
  public boolean overlaps() {
    return overlaps;
  }

  /** The most lines that any card has. */
  public int longestCode() {
    return longestCode;
  }

  /** Where the latest race up to a position began, whether it is over or not; or else 0. */
  public int latestRace(int position) {
    return requireNonNull(races.floorKey(position));
  }

  /** The requests of that race when it is at its fullest, or none. */
  public List<Actor> racers(int position) {
    return requireNonNull(races.floorEntry(position)).getValue();
  }

  /** Whether the request that has this name at a position has tried a call by then. */
  public boolean hasAsked(Actor actor, int position) {
    return latestCall(actor, position).isPresent();
  }

  /** Whether the latest call that it has tried had to wait. */
  public boolean wasBlocked(Actor actor, int position) {
    return latestCall(actor, position).filter(blocked::get).isPresent();
  }

  private Optional<Integer> latestCall(Actor actor, int position) {
    int start = requireNonNull(requireNonNull(roles.get(actor.name())).floorKey(position));
    return Optional.ofNullable(moves.get(actor.name()))
        .map(calls -> calls.floor(position))
        .filter(call -> call >= start);
  }

  private static int lines(List<Actor> actors) {
    return actors.stream().mapToInt(actor -> actor.code().size() + 1).sum();
  }
}
