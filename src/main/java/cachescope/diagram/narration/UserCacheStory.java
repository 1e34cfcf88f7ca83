package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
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
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;

/** The captions of the user system's gets, sets and deletes, whose values stand for rows. */
final class UserCacheStory {
  private final Event.Operated done;
  private final Moment moment;
  private final State state;
  private final String name;
  private final String key;
  private final String shownKey;
  private final boolean byCache;

  UserCacheStory(Event.Operated done, Moment moment, State state) {
    this.done = done;
    this.moment = moment;
    this.state = state;
    name = Shown.name(done.actor().name());
    key = ((Operation.OnCache) done.call().operation()).key();
    shownKey = Phrases.key(key);
    byCache = done.actor().delegates(done.call());
  }

  Caption get(Operation.Get get) {
    return done.result() instanceof Result.Hit hit
        ? hit(hit)
        : miss(get, (Result.Miss) done.result());
  }

  Caption put(Operation.Put put) {
    return tookEffect() ? stored(put) : refused(put);
  }

  private Caption hit(Result.Hit hit) {
    if (state.isStale(key)) {
      return Caption.bad(
          tr(
              "{0} asks the cache for {1}: a hit, but a stale one. It gets {2}, while the database"
                  + " has {3}.",
              name, shownKey, Phrases.spoken(key, hit.value()), Narrator.truth(key, divergence())));
    }
    return Caption.good(
        done.actor().strategy().isPresent() && done.reply().isPresent()
            ? tr(
                "{0} asks the cache for {1}: a hit, so the database is not needed.", name, shownKey)
            : tr("{0} asks the cache for {1}: a hit.", name, shownKey));
  }

  private Caption miss(Operation.Get get, Result.Miss miss) {
    boolean loads = nextKind().equals(Optional.of(Operation.Kind.DB_READ));
    String why =
        switch (get.onMiss()) {
          case NOTHING -> loads ? tr("It must go to the database itself.") : "";
          case LOCK ->
              byCache ? tr("The cache locks the key, to load it.") : tr("It takes the key's lock.");
          case LEASE, LEASE_OR_WAIT ->
              miss.granted()
                  ? tr("It gets the lease: the right to fill this key.")
                  : tr("The lease is taken, so it may read but not fill.");
        };
    return Caption.warning(tr("{0} asks the cache for {1}: a miss.", name, shownKey)).then(why);
  }

  private Caption stored(Operation.Put put) {
    String what = Phrases.spoken(key, put.value());
    if (put.ttl().isNegative()) {
      return Caption.warning(
              tr(
                  "{0} stores {1} under {2} with an expiry that is already past, so it is gone at"
                      + " once.",
                  subject(), what, shownKey))
          .then(pastDate(put.ttl()));
    }
    if (state.isStale(key)) {
      return staleFrom(what);
    }
    return Caption.plain(stores(what, put.ttl())).then(agreesAgain());
  }

  /** An expiry of "at once" is a second ago. One that is further back was given as a date. */
  private String pastDate(Duration ttl) {
    Instant end = state.now().plus(ttl);
    return ttl.toSeconds() < -1
        ? tr(
            "{0} is more than 30 days, so it is read as a date: {1}.",
            String.format(Locale.ROOT, "%,d", end.getEpochSecond()),
            LocalDate.ofInstant(end, ZoneOffset.UTC).toString())
        : "";
  }

  private String stores(String what, Duration ttl) {
    boolean fills = done.actor().strategy().isPresent() && !done.actor().writes();
    if (ttl.isZero()) {
      return fills
          ? tr(
              "{0} stores {1} under {2}, so that the next read will hit.",
              subject(), what, shownKey)
          : tr("{0} stores {1} under {2}.", subject(), what, shownKey);
    }
    String time = Durations.spoken(ttl);
    return fills
        ? tr(
            "{0} stores {1} under {2} for {3}, so that the next read will hit.",
            subject(), what, shownKey, time)
        : tr("{0} stores {1} under {2} for {3}.", subject(), what, shownKey, time);
  }

  private Caption staleFrom(String what) {
    Divergence divergence = divergence();
    String truth = Narrator.truth(key, divergence);
    boolean ownWriteToCome =
        nextKind().equals(Optional.of(Operation.Kind.DB_WRITE))
            || state.uncommitted().stream()
                .anyMatch(write -> write.owner().equals(done.actor().name()));
    if (ownWriteToCome) {
      return Caption.warning(
          tr(
              "{0} stores {1} before the database has it. For now, the two disagree.",
              subject(), what));
    }
    if (done.actor().strategy().isEmpty()
        || divergence.writer().isEmpty()
        || (done.actor().writes() && !hasWritten())) {
      return Caption.bad(
          tr(
              "{0} stores {1} under {2}, but the database has {3}. The entry is stale.",
              subject(), what, shownKey, truth));
    }
    String overtaking =
        divergence.truth().equals(Row.NOT_FOUND)
            ? tr("{0} deleted the row", Shown.name(divergence.writer()))
            : tr("{0} wrote {1}", Shown.name(divergence.writer()), truth);
    return Caption.bad(
            done.actor().writes()
                ? tr("{0} stores {1}, which it wrote before {2}.", subject(), what, overtaking)
                : tr("{0} stores {1}, which it read before {2}.", subject(), what, overtaking))
        .then(tr("The cache now disagrees with the database."));
  }

  private Caption refused(Operation.Put put) {
    return Caption.good(
        put.condition() == Cache.Condition.LEASED
            ? tr(
                "{0} tries to store {1}, and the cache refuses: {0} holds no live lease, so the"
                    + " value may be old.",
                name, value(put))
            : tr(
                "{0} tries to store {1}, and the cache refuses: there is an entry already.",
                name, value(put)));
  }

  Caption deleted() {
    boolean reloads = done.actor().strategy().isPresent() && !key.startsWith(CacheKeys.SESSION);
    Caption caption =
        Caption.plain(
            !tookEffect()
                ? tr("{0} deletes {1}, but there is no such entry to remove.", subject(), shownKey)
                : reloads
                    ? tr(
                        "{0} deletes {1}, so that the next read loads it afresh.",
                        subject(), shownKey)
                    : tr("{0} deletes {1} from the cache.", subject(), shownKey));
    return moment.changes(Change.Leased.class).isEmpty()
        ? caption
        : caption.then(Caption.good(tr("This cancels the lease on the key.")));
  }

  private Caption agreesAgain() {
    boolean healed =
        moment.changes(Change.Diverged.class).stream().anyMatch(change -> change.key().equals(key));
    return Caption.good(healed ? tr("Cache and database agree again.") : "");
  }

  private boolean hasWritten() {
    return done.actor().strategy().orElseThrow().write().stream()
        .anyMatch(step -> step.action() == Action.WRITE);
  }

  private Optional<Operation.Kind> nextKind() {
    return state.cards().stream()
        .filter(card -> card.actor().name().equals(done.actor().name()))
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
    return byCache ? tr("The cache") : name;
  }

  private String value(Operation.Put put) {
    return Phrases.value(key, put.value());
  }
}
