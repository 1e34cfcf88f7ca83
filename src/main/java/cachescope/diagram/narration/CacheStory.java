package cachescope.diagram.narration;

import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Durations;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.port.Cache;
import cachescope.system.service.CacheKeys;
import cachescope.system.strategy.Action;
import java.util.Optional;

/** The caption of an operation on the cache. */
final class CacheStory {
  private final Event.Operated done;
  private final Moment moment;
  private final State state;
  private final String name;
  private final String key;
  private final String shownKey;
  private final boolean byCache;

  CacheStory(Event.Operated done, Moment moment, State state) {
    this.done = done;
    this.moment = moment;
    this.state = state;
    name = done.actor().name();
    key = ((Operation.OnCache) done.call().operation()).key();
    shownKey = Phrases.key(key);
    byCache = done.actor().delegates(done.call());
  }

  Caption tell() {
    Operation operation = done.call().operation();
    if (operation instanceof Operation.Get get) {
      return done.result() instanceof Result.Hit hit
          ? hit(hit)
          : miss(get, (Result.Miss) done.result());
    }
    if (operation instanceof Operation.Put put) {
      return tookEffect() ? stored(put) : refused(put);
    }
    if (operation instanceof Operation.PutDirty put) {
      return Caption.warning(
          "The cache stores "
              + Phrases.value(key, put.value())
              + " and queues the write. The database does not have it yet.");
    }
    if (operation instanceof Operation.Delete) {
      return deleted();
    }
    if (operation instanceof Operation.Lock) {
      return Caption.plain(
          (byCache ? name + " hands its write to the cache, which" : name)
              + " locks "
              + shownKey
              + " so that no load or write of it can cut in.");
    }
    return Caption.plain(
        tookEffect()
            ? subject() + " unlocks " + shownKey + "."
            : name + " holds no lock on " + shownKey + ", so nothing changes.");
  }

  private Caption hit(Result.Hit hit) {
    String asks = name + " asks the cache for " + shownKey + ": a hit";
    if (state.isStale(key)) {
      return Caption.bad(
          asks
              + ", but a stale one. It gets "
              + Phrases.value(key, hit.value())
              + ", while the database has "
              + Narrator.truth(key, divergence())
              + ".");
    }
    return Caption.good(
        asks
            + (done.actor().strategy().isPresent() && done.reply().isPresent()
                ? ", so the database is not needed."
                : "."));
  }

  private Caption miss(Operation.Get get, Result.Miss miss) {
    boolean loads = nextKind().equals(Optional.of(Operation.Kind.DB_READ));
    String why =
        switch (get.onMiss()) {
          case NOTHING -> loads ? "It must go to the database itself." : "";
          case LOCK ->
              byCache ? "The cache locks the key, to load it." : "It takes the key's lock.";
          case LEASE, LEASE_OR_WAIT ->
              miss.granted()
                  ? "It gets the lease: the right to fill this key."
                  : "The lease is taken, so it may read but not fill.";
        };
    return Caption.warning(name + " asks the cache for " + shownKey + ": a miss.").then(why);
  }

  private Caption stored(Operation.Put put) {
    String stores =
        subject()
            + " stores "
            + (put.value().equals(Row.NOT_FOUND) ? "“" + value(put) + "”" : value(put));
    if (put.ttl().isNegative()) {
      return Caption.warning(
          stores
              + " under "
              + shownKey
              + " with an expiry that is already past, so it is gone at once.");
    }
    if (state.isStale(key)) {
      return staleFrom(stores);
    }
    boolean fills = done.actor().strategy().isPresent() && !done.actor().writes();
    String lasting = put.ttl().isZero() ? "" : " for " + Durations.spoken(put.ttl());
    return Caption.plain(
            stores
                + " under "
                + shownKey
                + lasting
                + (fills ? ", so that the next read will hit." : "."))
        .then(agreesAgain());
  }

  private Caption staleFrom(String stores) {
    Divergence divergence = divergence();
    boolean ownWriteToCome =
        nextKind().equals(Optional.of(Operation.Kind.DB_WRITE))
            || state.uncommitted().stream().anyMatch(write -> write.owner().equals(name));
    if (ownWriteToCome) {
      return Caption.warning(stores + " before the database has it. For now, the two disagree.");
    }
    if (done.actor().strategy().isEmpty()
        || divergence.writer().isEmpty()
        || (done.actor().writes() && !hasWritten())) {
      return Caption.bad(
          stores
              + " under "
              + shownKey
              + ", but the database has "
              + Narrator.truth(key, divergence)
              + ". The entry is stale.");
    }
    String overtaking =
        divergence.writer()
            + (divergence.truth().equals(Row.NOT_FOUND)
                ? " deleted the row"
                : " wrote " + Narrator.truth(key, divergence));
    return Caption.bad(
        stores
            + ", which it "
            + (done.actor().writes() ? "wrote" : "read")
            + " before "
            + overtaking
            + ". The cache now disagrees with the database.");
  }

  private Caption refused(Operation.Put put) {
    String why =
        put.condition() == Cache.Condition.LEASED
            ? "it holds no live lease, so its value may be old"
            : "there is an entry already";
    return Caption.good(
        name + " tries to store " + value(put) + ", and the cache refuses: " + why + ".");
  }

  private Caption deleted() {
    String deletes = subject() + " deletes " + shownKey;
    boolean reloads = done.actor().strategy().isPresent() && !key.startsWith(CacheKeys.SESSION);
    Caption caption =
        Caption.plain(
            !tookEffect()
                ? deletes + ", but there is no such entry to remove."
                : deletes
                    + (reloads ? ", so that the next read loads it afresh." : " from the cache."));
    return moment.changes(Change.Leased.class).isEmpty()
        ? caption
        : caption.then(Caption.good("This cancels the lease on the key."));
  }

  private Caption agreesAgain() {
    boolean healed =
        moment.changes(Change.Diverged.class).stream().anyMatch(change -> change.key().equals(key));
    return Caption.good(healed ? "Cache and database agree again." : "");
  }

  private boolean hasWritten() {
    return done.actor().strategy().orElseThrow().write().stream()
        .anyMatch(step -> step.action() == Action.WRITE);
  }

  private Optional<Operation.Kind> nextKind() {
    return state.cards().stream()
        .filter(card -> card.actor().name().equals(name))
        .findFirst()
        .flatMap(Card::next)
        .map(call -> call.operation().kind());
  }

  private Divergence divergence() {
    return requireNonNull(state.divergences().get(key));
  }

  private boolean tookEffect() {
    return ((Result.Flag) done.result()).yes();
  }

  private String subject() {
    return byCache ? "The cache" : name;
  }

  private String value(Operation.Put put) {
    return Phrases.value(key, put.value());
  }
}
