package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.key;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Durations;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.Incident;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Row;
import cachescope.system.service.CacheKeys;
import java.util.List;

/** Makes a caption from a moment and the state after it, so the sandbox has them as lessons do. */
public final class Narrator {
  private Narrator() {}

  public static Caption caption(Moment moment, State state) {
    Event event = moment.event();
    RouteStory route = new RouteStory(moment, state);
    if (event instanceof Event.Operated done) {
      Caption deed =
          route
              .cutOff(done)
              .or(() -> route.staleFill(done))
              .or(() -> ModelStory.tell(done))
              .orElseGet(
                  () ->
                      done.call().operation() instanceof Operation.OnCache
                          ? new CacheStory(done, moment, state).tell()
                          : new DatabaseStory(done, moment, state).tell());
      return route
          .placed(deed, done.call().operation())
          .then(evictions(moment))
          .then(done.reply().map(reply -> reply(done.actor(), reply)).orElse(Caption.plain("")));
    }
    if (event instanceof Event.Failed failed) {
      return route.cutOff(failed).orElseGet(() -> failed(failed, moment, state));
    }
    if (event instanceof Event.Blocked blocked) {
      return blocked(blocked, state);
    }
    if (event instanceof Event.Answered answered) {
      return answered(answered);
    }
    if (event instanceof Event.Started started) {
      return Caption.plain(
          tr("{0} has started, and stands before its first operation.", started.actor().name()));
    }
    if (event instanceof Event.Prepared prepared) {
      return Caption.plain(prepared.sentence()).then(evictions(moment));
    }
    if (event instanceof Event.Exhibited shown) {
      return shown.exhibit() instanceof Incident incident
          ? new MachineStory(moment, state).tell(incident)
          : ExhibitStory.tell(shown.exhibit());
    }
    return outside(moment);
  }

  private static Caption outside(Moment moment) {
    Event event = moment.event();
    if (event instanceof Event.Waited waited) {
      List<CacheChange.Expired> expired = moment.cacheChanges(CacheChange.Expired.class);
      return Caption.plain(
              tr("The clock moves on by {0}, in simulated time.", Durations.spoken(waited.time())))
          .then(
              expired.isEmpty()
                  ? ""
                  : expired.size() == 1
                      ? tr("{0} expires.", key(expired.get(0).key()))
                      : tr("{0} entries expire.", expired.size()))
          .then(moment.changes(Change.Leased.class).isEmpty() ? "" : tr("The lease runs out."));
    }
    if (event instanceof Event.Restarted restarted) {
      return restarted(restarted);
    }
    if (event instanceof Event.Dropped dropped) {
      return dropped.wasThere()
          ? Caption.warning(
              dropped.expired()
                  ? tr("{0} expires.", key(dropped.key()))
                  : tr("{0} is evicted, as any entry may be at any time.", key(dropped.key())))
          : Caption.plain(tr("The cache has no {0}, so nothing changes.", key(dropped.key())));
    }
    if (event instanceof Event.Flushed flushed) {
      return Caption.good(
          tr(
              "The cache takes {0} from its queue, and writes it to the database at last.",
              key(flushed.key())));
    }
    Event.Tampered tampered = (Event.Tampered) event;
    String browser = brief(tampered.browser());
    return Caption.warning(
        tampered
            .source()
            .map(
                source ->
                    tr(
                        "The cookie is copied from {0}'s browser to {1}'s browser. The server"
                            + " cannot tell the two apart.",
                        brief(source), browser))
            .or(
                () ->
                    tampered
                        .cookie()
                        .map(
                            cookie ->
                                tr(
                                    "{0}'s browser now holds the made-up cookie {1}.",
                                    browser, brief(cookie))))
            .orElse(tr("{0}'s browser forgets its cookie. The server is not told.", browser)));
  }

  private static Caption restarted(Event.Restarted restarted) {
    Caption empty =
        Caption.warning(
            restarted.entries() == 0
                ? tr("The cache restarts. It keeps everything in memory, so it comes back empty.")
                : restarted.entries() == 1
                    ? tr(
                        "The cache restarts. It keeps everything in memory, so it comes back empty:"
                            + " 1 entry is gone.")
                    : tr(
                        "The cache restarts. It keeps everything in memory, so it comes back empty:"
                            + " {0} entries are gone.",
                        restarted.entries()));
    return restarted.queuedWrites() == 0
        ? empty
        : empty.then(
            Caption.bad(
                restarted.queuedWrites() == 1
                    ? tr("1 queued write will never reach the database.")
                    : tr(
                        "{0} queued writes will never reach the database.",
                        restarted.queuedWrites())));
  }

  private static Caption reply(Actor actor, Reply reply) {
    if (reply.cookie().isPresent()) {
      return Caption.good(tr("The key goes to the browser as a cookie."));
    }
    if (reply.equals(Reply.OK) && actor.writes()) {
      return Caption.plain("");
    }
    String sentence = tr("The reply is “{0}”.", brief(reply.text()));
    return reply.equals(Reply.DENIED) ? Caption.warning(sentence) : Caption.plain(sentence);
  }

  private static Caption answered(Event.Answered answered) {
    Actor actor = answered.actor();
    String why =
        actor
            .browser()
            .map(
                browser ->
                    tr(
                        "{0}'s browser has no cookie to send, so {1} needs neither store.",
                        brief(browser), actor.name()))
            .orElse(
                answered.reply().equals(Reply.NONE)
                    ? tr("There is no such user to edit, so {0} needs neither store.", actor.name())
                    : tr(
                        "Nobody can follow or befriend themselves, so {0} needs neither store.",
                        actor.name()));
    return Caption.warning(why).then(reply(actor, answered.reply()));
  }

  private static Caption blocked(Event.Blocked blocked, State state) {
    String name = blocked.actor().name();
    Caption waits =
        Caption.warning(
            tr(
                "{0} cannot {1} yet: it waits for {2}.",
                name, deed(blocked.call().operation()), Phrases.waiting(blocked.waitingFor())));
    boolean stuck =
        state.cards().stream()
            .filter(Card::running)
            .allMatch(
                card ->
                    card.waitingFor()
                        .filter(wait -> wait.resource() != Wait.Resource.LEASE)
                        .isPresent());
    return stuck ? waits.then(Caption.bad(tr("No request can move: this is a deadlock."))) : waits;
  }

  private static Caption failed(Event.Failed failed, Moment moment, State state) {
    String name = failed.actor().name();
    Operation operation = failed.call().operation();
    Caption caption =
        Caption.bad(
            switch (failed.fault()) {
              case FAIL ->
                  tr(
                      "{0} tries to {1} and fails, so it ends with an error.",
                      name, deed(operation));
              case TIMEOUT ->
                  tr(
                      "{0} gets to {1}, but the answer is lost, so it ends with an error.",
                      name, deed(operation));
              case ABORT -> tr("The database ends the deadlock by aborting {0}.", name);
              case CRASH -> tr("{0} crashes before it can {1}.", name, deed(operation));
            });
    if (!moment.changes(Change.Settled.class).isEmpty()
        && moment.changes(Change.InTable.class).isEmpty()) {
      caption = caption.then(tr("The database rolls its transaction back."));
    } else if (operation instanceof Operation.Update
        && failed.call().site() > 0
        && failed.actor().strategy().isEmpty()) {
      caption = caption.then(tr("Nothing undoes the row that it has already written."));
    }
    return caption.then(
        state.divergences().keySet().stream()
            .filter(key -> state.isStale(key) && concerns(failed.actor(), key))
            .findFirst()
            .map(key -> disagreement(key, state))
            .orElse(""));
  }

  /** "The cache has Ada under user:1, and the database has Grace." */
  static String disagreement(String key, State state) {
    Divergence divergence = requireNonNull(state.divergences().get(key));
    return tr(
        "The cache has {0} under {1}, but the database has {2}.",
        Phrases.spoken(key, divergence.cached()), key(key), truth(key, divergence));
  }

  static String truth(String key, Divergence divergence) {
    return divergence.truth().equals(Row.NOT_FOUND)
        ? tr("no such row")
        : Phrases.value(key, divergence.truth());
  }

  private static String evictions(Moment moment) {
    List<CacheChange.Evicted> evicted = moment.cacheChanges(CacheChange.Evicted.class);
    if (evicted.size() != 1) {
      return evicted.isEmpty() ? "" : tr("{0} entries are evicted.", evicted.size());
    }
    return tr(
        "The cache is full, so {0} is evicted: it {1}.",
        key(evicted.get(0).key()), evicted.get(0).reason().clause());
  }

  private static String deed(Operation operation) {
    if (operation instanceof Operation.OnCache onCache) {
      return Phrases.verb(operation) + " " + key(onCache.key());
    }
    return switch (operation.kind()) {
      case DB_READ -> tr("read the database");
      case DB_BEGIN -> tr("open a transaction");
      case DB_COMMIT -> tr("commit");
      default -> tr("write to the database");
    };
  }

  /** Whether a key is the one that a request is about. */
  private static boolean concerns(Actor actor, String key) {
    List<String> words = Words.split(actor.title());
    return key.startsWith(CacheKeys.SESSION)
        ? actor.browser().isPresent()
        : key.equals(CacheKeys.USER + words.get(1)) || words.contains(key);
  }
}
