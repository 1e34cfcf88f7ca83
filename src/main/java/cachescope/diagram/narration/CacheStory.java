package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Durations;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Hop;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.port.Cache;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** The caption of an operation on a cache: the shared one, a named node or a server's own. */
final class CacheStory implements Operation.CacheVisitor<Caption> {
  private final Event.Operated done;
  private final Moment moment;
  private final State state;
  private final Past past;
  private final String name;
  private final String key;
  private final String shownKey;
  private final boolean byCache;
  private final Address address;
  private final Optional<Hop> hop;

  CacheStory(Event.Operated done, Moment moment, State state, Past past) {
    this.done = done;
    this.moment = moment;
    this.state = state;
    this.past = past;
    name = Shown.name(done.actor().name());
    key = ((Operation.OnCache) done.call().operation()).key();
    shownKey = Phrases.key(key);
    byCache = done.actor().delegates(done.call());
    address = done.call().address();
    hop = Hop.of(moment).stream().reduce((first, last) -> last);
  }

  Caption tell(Operation.OnCache operation) {
    if (address.isRouted()) {
      return operation.visit(this);
    }
    Operation.Kind kind = operation.kind();
    if (hop.orElseThrow().kind() == Hop.Kind.DOWN
        && kind != Operation.Kind.CACHE_LOCK
        && kind != Operation.Kind.CACHE_UNLOCK) {
      return Caption.warning(
              tr(
                  "{0} tries to {1}, but {2} is down.",
                  name, Wording.of(operation).deed(), machine()))
          .then(kind.reads() ? tr("That counts as a miss.") : tr("It goes on without."));
    }
    Caption deed = operation.visit(this);
    return kind.reads()
        ? deed
        : new Caption(
            address.local()
                ? tr("In {0}, {1}", place(), deed.text())
                : tr("At {0}, {1}", place(), deed.text()),
            deed.tone());
  }

  @Override
  public Caption get(Operation.Get get) {
    if (!done.actor().own()) {
      return new UserCacheStory(done, moment, state).get(get);
    }
    if (!(done.result() instanceof Result.Miss miss) || get.onMiss() == Cache.OnMiss.NOTHING) {
      return looked();
    }
    return looked()
        .then(
            miss.granted()
                ? tr("It gets the lease: the right to fill this key.")
                : tr("The lease is taken, so it may read but not fill."));
  }

  @Override
  public Caption gets(Operation.Gets gets) {
    return looked()
        .then(
            done.result() instanceof Result.Hit
                ? tr("It takes a token, which is good until the key is next stored.")
                : "");
  }

  @Override
  public Caption put(Operation.Put put) {
    if (!done.actor().own()) {
      return new UserCacheStory(done, moment, state).put(put);
    }
    String what = Phrases.ownValue(put.value());
    if (!tookEffect()) {
      return Caption.warning(
          put.condition() == Cache.Condition.LEASED
              ? tr(
                  "{0} tries to store {1}, and the cache refuses: {0} holds no live lease, so the"
                      + " value may be old.",
                  name, what)
              : tr(
                  "{0} tries to add {1}, and the cache refuses: the key is there already, and holds"
                      + " {2}.",
                  name, shownKey, entry().orElseThrow()));
    }
    return stored(
        what,
        put.ttl(),
        switch (put.condition()) {
          case ALWAYS -> overwritten();
          case ABSENT -> Caption.plain(tr("There was no entry, so the add succeeds."));
          case LEASED -> Caption.plain(tr("Its lease still stands."));
        });
  }

  @Override
  public Caption putDirty(Operation.PutDirty put) {
    return Caption.warning(
        tr(
            "The cache stores {0} and queues the write. The database does not have it yet.",
            Phrases.value(key, put.value())));
  }

  @Override
  public Caption cas(Operation.Cas cas) {
    String what = Phrases.ownValue(cas.value());
    if (tookEffect()) {
      return stored(
          what,
          cas.ttl(),
          Caption.good(tr("Nobody has stored the key since its gets, so the cas succeeds.")));
    }
    String why =
        entry()
            .map(
                held ->
                    past.latest(
                            name,
                            call -> isHere(call) && call.operation() instanceof Operation.Gets)
                        .flatMap(this::rivalSince)
                        .map(rival -> tr("{0} has stored {1} since its gets.", rival, held))
                        .orElse(tr("its token is not that of the entry, which holds {0}.", held)))
            .orElse(tr("there is no such entry."));
    return Caption.warning(
        tr(
            "{0} tries to store {1} under {2} by cas, and the cache refuses: {3}",
            name, what, shownKey, why));
  }

  @Override
  public Caption increment(Operation.Increment increment) {
    if (!(done.result() instanceof Result.Hit hit)) {
      return Caption.warning(
          tr(
              "{0} tries to {1}, but there is no such entry, so it gets None.",
              name, Wording.of(increment).deed()));
    }
    String count = hit.value().text();
    return increment.amount() >= 0
        ? Caption.plain(
            tr(
                "{0} adds {1} to {2} in one atomic step, which makes {3}.",
                name, increment.amount(), shownKey, count))
        : Caption.plain(
                tr(
                    "{0} takes {1} from {2} in one atomic step, which leaves {3}.",
                    name, -increment.amount(), shownKey, count))
            .then(count.equals("0") ? tr("A counter never goes below 0.") : "");
  }

  @Override
  public Caption delete(Operation.Delete delete) {
    if (address.isRouted()) {
      return new UserCacheStory(done, moment, state).deleted();
    }
    return Caption.plain(
        tookEffect()
            ? tr("{0} deletes {1}.", name, shownKey)
            : tr("{0} deletes {1}, but there is no such entry to remove.", name, shownKey));
  }

  @Override
  public Caption deleteIf(Operation.DeleteIf delete) {
    String wanted = Phrases.ownValue(delete.value());
    if (tookEffect()) {
      return Caption.plain(tr("{0} deletes {1}, as it still holds {2}.", name, shownKey, wanted));
    }
    return Caption.warning(
        entry()
            .map(
                held ->
                    tr(
                        "{0} leaves {1} alone, as it holds {2} and not {3}.",
                        name, shownKey, held, wanted))
            .orElse(
                tr(
                    "{0} would delete {1} if it held {2}, but there is no such entry.",
                    name, shownKey, wanted)));
  }

  @Override
  public Caption lock(Operation.Lock lock) {
    if (done.actor().own()) {
      return Caption.plain(
          tr("{0} locks {1}. Whoever else asks for this lock must wait.", name, shownKey));
    }
    return Caption.plain(
        byCache
            ? tr(
                "{0} hands its write to the cache, which locks {1} so that no load or write of it"
                    + " can cut in.",
                name, shownKey)
            : tr("{0} locks {1} so that no load or write of it can cut in.", name, shownKey));
  }

  @Override
  public Caption unlock(Operation.Unlock unlock) {
    boolean early =
        done.actor().writes()
            && done.reply().equals(Optional.of(Reply.OK))
            && state.queued().contains(key)
            && !done.actor().own();
    return Caption.plain(
            tookEffect()
                ? tr("{0} unlocks {1}.", byCache ? tr("The cache") : name, shownKey)
                : tr("{0} holds no lock on {1}, so nothing changes.", name, shownKey))
        .then(early ? tr("The reply is “ok”, though the write is still in the queue.") : "");
  }

  private Caption looked() {
    if (!(done.result() instanceof Result.Hit hit)) {
      return Caption.warning(tr("{0} asks {1} for {2}: a miss.", name, place(), shownKey));
    }
    String what = Phrases.ownValue(hit.value());
    return truth()
        .map(
            truth ->
                Caption.bad(
                    tr(
                        "{0} asks {1} for {2}: a hit, but a stale one. It gets {3}, while the"
                            + " database has {4}.",
                        name, place(), shownKey, what, truth)))
        .orElse(
            Caption.good(
                tr("{0} asks {1} for {2}: a hit. It gets {3}.", name, place(), shownKey, what)));
  }

  /** A stale entry is graver news than why the store took effect. */
  private Caption stored(String what, Duration ttl, Caption why) {
    Optional<String> truth = truth();
    if (truth.isEmpty()) {
      return Caption.plain(
              ttl.isZero()
                  ? tr("{0} stores {1} under {2}.", name, what, shownKey)
                  : tr(
                      "{0} stores {1} under {2} for {3}.",
                      name, what, shownKey, Durations.spoken(ttl)))
          .then(why);
    }
    return overtaker()
        .map(
            writer ->
                Caption.bad(
                        tr(
                            "{0} stores {1}, which it read before {2}.",
                            name, what, tr("{0} wrote {1}", Shown.name(writer), truth.get())))
                    .then(tr("The entry {0} is stale.", shownKey)))
        .orElse(
            state.uncommitted().stream()
                    .anyMatch(write -> write.owner().equals(done.actor().name()))
                ? Caption.warning(
                    tr(
                        "{0} stores {1} before the database has it. For now, the two disagree.",
                        name, what))
                : Caption.bad(
                    tr(
                        "{0} stores {1} under {2}, but the database has {3}. The entry is stale.",
                        name, what, shownKey, truth.get())));
  }

  /** Who has last changed the rows of the query whose answer is being stored, since it ran. */
  private Optional<String> overtaker() {
    return done.call()
        .source()
        .flatMap(
            query ->
                past.latest(done.actor().name(), call -> call.operation().equals(query))
                    .flatMap(read -> past.writerSince(read, query.sql())));
  }

  /** The lost update: another request has stored the key between this one's get and its set. */
  private Caption overwritten() {
    return Caption.warning(
        past.latest(done.actor().name(), this::isHere)
            .filter(read -> read.call().operation().kind().reads())
            .flatMap(
                read ->
                    read.result() instanceof Result.Hit hit
                        ? rivalSince(read)
                            .map(
                                rival ->
                                    tr(
                                        "It read {0} before {1} stored the key, so it overwrites a"
                                            + " value that it never saw.",
                                        Phrases.ownValue(hit.value()), rival))
                        : Optional.empty())
            .orElse(""));
  }

  private Optional<String> rivalSince(Event.Operated read) {
    return past.othersSince(read)
        .filter(other -> isHere(((Event.OfCall) other.event()).call()))
        .filter(
            other ->
                Stream.concat(
                        other.cacheChanges(CacheChange.class).stream(),
                        other.clusterChanges(ClusterChange.Cached.class).stream()
                            .map(ClusterChange.Cached::change))
                    .anyMatch(CacheChange.Stored.class::isInstance))
        .map(Past::author)
        .findFirst();
  }

  private boolean isHere(Call call) {
    return call.operation() instanceof Operation.OnCache other
        && other.key().equals(key)
        && call.address().equals(address);
  }

  /** What the key holds now, on the machine that was asked. */
  private Optional<String> entry() {
    return state
        .cluster()
        .map(cluster -> cluster.cache(machine()))
        .orElse(state.cache())
        .peek(key)
        .map(item -> Phrases.ownValue(item.value()));
  }

  private Optional<Divergence> divergence() {
    return Optional.ofNullable(state.divergences(machine()).get(key))
        .filter(it -> !state.queued().contains(key));
  }

  private Optional<String> truth() {
    return divergence().map(it -> Narrator.truth(key, it));
  }

  private String place() {
    return address.isRouted()
        ? tr("the cache")
        : address.local() ? tr("{0}'s own cache", machine()) : machine();
  }

  private String machine() {
    return hop.orElseThrow().machine();
  }

  private boolean tookEffect() {
    return ((Result.Flag) done.result()).yes();
  }
}
