package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Asking.Option;
import cachescope.lesson.command.Probe.Reading;
import cachescope.sim.Simulation;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.search.Outcome;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Tally;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.service.CacheKeys;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** What a lesson can ask about the user system. */
final class SystemProbes {
  private SystemProbes() {}

  static Probe choice() {
    return Probe.reading(run -> Reading.of("")).from(Probe.Source.AUTHOR).toldBy(moment -> false);
  }

  static Probe reply() {
    return Probe.reading(run -> Reading.of(run.last().flatMap(SystemProbes::replyOf).orElseThrow()))
        .settledBy(moment -> replyOf(moment).isPresent());
  }

  static Probe hit() {
    return Probe.reading(
            run -> Reading.of(run.last().flatMap(SystemProbes::lookupOf).orElseThrow()))
        .settledBy(moment -> lookupOf(moment).isPresent())
        .offering(state -> List.of(Option.of("hit", tr("A hit")), Option.of("miss", tr("A miss"))));
  }

  static Probe stale(String typed) {
    return Probe.reading(
            run -> Reading.of(run.after().isStale(resolve(typed, run.after())) ? "stale" : "fresh"))
        .toldBy(moment -> !moment.changes(Change.Diverged.class).isEmpty())
        .offering(
            state -> List.of(Option.of("stale", tr("Stale")), Option.of("fresh", tr("Not stale"))));
  }

  static Probe operations(Operation.Kind kind, ToIntFunction<Tally> counter) {
    return Probe.reading(
            run ->
                Reading.of(
                    counter.applyAsInt(run.after().tally())
                        - counter.applyAsInt(run.before().tally())))
        .toldBy(
            moment ->
                moment.event() instanceof Event.Operated done
                    && done.call().operation().kind() == kind);
  }

  static Probe rows(Function<Catalogue, SqlTable> table) {
    return Probe.reading(
        run -> Reading.of(run.after().rows(table.apply(run.after().catalogue())).size()));
  }

  static Probe bad() {
    return Probe.reading(
            run -> {
              Outcome outcome = run.outcome().orElseThrow();
              if (!outcome.complete()) {
                throw new InputException(tr("the check stopped early, so it gives no count"));
              }
              return new Reading(outcome.bad().toString(), outcome.summary());
            })
        .from(Probe.Source.CHECK)
        .settledBy(moment -> false);
  }

  static Probe victim() {
    return Probe.reading(
            run ->
                Reading.of(
                    run.last().orElseThrow().cacheChanges(CacheChange.Evicted.class).get(0).key()))
        .from(Probe.Source.STAGE)
        .settledBy(moment -> !moment.cacheChanges(CacheChange.Evicted.class).isEmpty())
        .offering(state -> sorted(state.cache().keys()));
  }

  /**
   * Where a key belongs among the real machines. A cache key is asked of the cache nodes if there
   * are several, and so is any key but an id while there is only one database.
   */
  static Probe machine(String key, Topology asked) {
    boolean cacheKey = key.startsWith(CacheKeys.USER) || key.startsWith(CacheKeys.SESSION);
    boolean onCache =
        asked.caches().nodes().size() > 1
            && (cacheKey || (asked.databases().size() == 1 && !key.matches("[0-9]+")));
    List<String> names = onCache ? asked.caches().nodes() : asked.databases();
    return Probe.reading(
            run -> {
              Topology topology = run.after().machines().topology();
              String resolved = resolve(key, run.after());
              String owner =
                  onCache
                      ? topology
                          .cacheFor(resolved)
                          .orElseThrow(() -> new InputException(tr("no cache node is up")))
                      : topology.owners(partition(resolved)).get(0);
              return new Reading(owner, tr("{0} belongs on {1}.", key, owner));
            })
        .from(Probe.Source.STAGE)
        .offering(state -> names.stream().map(Option::of).toList());
  }

  /** The rows of a session, of a user given by id or by cache key, or else of a wide row. */
  private static Partition partition(String key) {
    if (key.startsWith(CacheKeys.SESSION)) {
      return new Partition(SqlTable.SESSIONS, key.substring(CacheKeys.SESSION.length()));
    }
    String id = key.startsWith(CacheKeys.USER) ? key.substring(CacheKeys.USER.length()) : key;
    return id.matches("[0-9]+")
        ? new Partition(SqlTable.USERS, id)
        : new Partition(SqlTable.CELLS, key);
  }

  /** The cache's own order has the victim first, and would give it away. */
  static List<Option> sorted(Collection<String> keys) {
    return keys.stream().sorted().map(Option::of).toList();
  }

  private static String resolve(String key, State state) {
    return key.startsWith(Simulation.BROWSER_SESSION)
        ? state
            .cookies()
            .getOrDefault(key.substring(Simulation.BROWSER_SESSION.length()), Optional.empty())
            .map(cookie -> CacheKeys.SESSION + cookie)
            .orElseThrow(() -> new InputException(tr("that browser has no cookie")))
        : key;
  }

  private static Optional<String> replyOf(Moment moment) {
    return moment.changes(Change.Progressed.class).stream()
        .flatMap(change -> change.card().reply().stream())
        .map(Reply::text)
        .findFirst();
  }

  private static Optional<String> lookupOf(Moment moment) {
    return moment.event() instanceof Event.Operated done
            && done.call().operation().kind() == Operation.Kind.CACHE_GET
        ? Optional.of(done.result() instanceof Result.Hit ? "hit" : "miss")
        : Optional.empty();
  }
}
