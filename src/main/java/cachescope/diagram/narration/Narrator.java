package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.count;
import static cachescope.diagram.narration.Phrases.key;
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
          started.actor().name() + " has started, and stands before its first operation.");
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
              "The clock moves on by " + Durations.spoken(waited.time()) + ", in simulated time.")
          .then(
              expired.isEmpty()
                  ? ""
                  : expired.size() == 1
                      ? key(expired.get(0).key()) + " expires."
                      : expired.size() + " entries expire.")
          .then(moment.changes(Change.Leased.class).isEmpty() ? "" : "The lease runs out.");
    }
    if (event instanceof Event.Restarted restarted) {
      Caption empty =
          Caption.warning(
              "The cache restarts. It keeps everything in memory, so it comes back empty"
                  + (restarted.entries() == 0
                      ? "."
                      : ": " + count(restarted.entries(), "entry is", "entries are") + " gone."));
      return restarted.queuedWrites() == 0
          ? empty
          : empty.then(
              Caption.bad(
                  count(restarted.queuedWrites(), "queued write", "queued writes")
                      + " will never reach the database."));
    }
    if (event instanceof Event.Dropped dropped) {
      return dropped.wasThere()
          ? Caption.warning(
              key(dropped.key())
                  + (dropped.expired()
                      ? " expires."
                      : " is evicted, as any entry may be at any time."))
          : Caption.plain("The cache has no " + key(dropped.key()) + ", so nothing changes.");
    }
    if (event instanceof Event.Flushed flushed) {
      return Caption.good(
          "The cache takes "
              + key(flushed.key())
              + " from its queue, and writes it to the database at last.");
    }
    Event.Tampered tampered = (Event.Tampered) event;
    String browser = brief(tampered.browser()) + "'s browser";
    return Caption.warning(
        tampered
            .source()
            .map(
                source ->
                    "The cookie is copied from "
                        + brief(source)
                        + "'s browser to "
                        + browser
                        + ". The server cannot tell the two apart.")
            .or(
                () ->
                    tampered
                        .cookie()
                        .map(
                            cookie ->
                                browser + " now holds the made-up cookie " + brief(cookie) + "."))
            .orElse(browser + " forgets its cookie. The server is not told."));
  }

  private static Caption reply(Actor actor, Reply reply) {
    if (reply.cookie().isPresent()) {
      return Caption.good("The key goes to the browser as a cookie.");
    }
    if (reply.equals(Reply.OK) && actor.writes()) {
      return Caption.plain("");
    }
    String sentence = "The reply is “" + brief(reply.text()) + "”.";
    return reply.equals(Reply.DENIED) ? Caption.warning(sentence) : Caption.plain(sentence);
  }

  private static Caption answered(Event.Answered answered) {
    Actor actor = answered.actor();
    String why =
        actor
            .browser()
            .map(browser -> brief(browser) + "'s browser has no cookie to send")
            .orElse(
                answered.reply().equals(Reply.NONE)
                    ? "There is no such user to edit"
                    : "Nobody can follow or befriend themselves");
    return Caption.warning(why + ", so " + actor.name() + " needs neither store.")
        .then(reply(actor, answered.reply()));
  }

  private static Caption blocked(Event.Blocked blocked, State state) {
    String name = blocked.actor().name();
    Caption waits =
        Caption.warning(
            name
                + " cannot "
                + deed(blocked.call().operation())
                + " yet: it waits for "
                + Phrases.waiting(blocked.waitingFor())
                + ".");
    boolean stuck =
        state.cards().stream()
            .filter(Card::running)
            .allMatch(
                card ->
                    card.waitingFor()
                        .filter(wait -> wait.resource() != Wait.Resource.LEASE)
                        .isPresent());
    return stuck ? waits.then(Caption.bad("No request can move: this is a deadlock.")) : waits;
  }

  private static Caption failed(Event.Failed failed, Moment moment, State state) {
    String name = failed.actor().name();
    Operation operation = failed.call().operation();
    Caption caption =
        Caption.bad(
            switch (failed.fault()) {
              case FAIL ->
                  name + " tries to " + deed(operation) + " and fails, so it ends with an error.";
              case TIMEOUT ->
                  name
                      + " gets to "
                      + deed(operation)
                      + ", but the answer is lost, so it ends with an error.";
              case CRASH -> name + " crashes before it can " + deed(operation) + ".";
            });
    if (!moment.changes(Change.Settled.class).isEmpty()
        && moment.changes(Change.InTable.class).isEmpty()) {
      caption = caption.then("The database rolls its transaction back.");
    } else if (operation instanceof Operation.Update
        && failed.call().site() > 0
        && failed.actor().strategy().isEmpty()) {
      caption = caption.then("Nothing undoes the row that it has already written.");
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
    return "The cache has "
        + Phrases.value(key, divergence.cached())
        + " under "
        + key(key)
        + ", but the database has "
        + truth(key, divergence)
        + ".";
  }

  static String truth(String key, Divergence divergence) {
    return divergence.truth().equals(Row.NOT_FOUND)
        ? "no such row"
        : Phrases.value(key, divergence.truth());
  }

  private static String evictions(Moment moment) {
    List<CacheChange.Evicted> evicted = moment.cacheChanges(CacheChange.Evicted.class);
    if (evicted.size() != 1) {
      return evicted.isEmpty() ? "" : evicted.size() + " entries are evicted.";
    }
    return "The cache is full, so "
        + key(evicted.get(0).key())
        + " is evicted: it "
        + evicted.get(0).reason().clause()
        + ".";
  }

  private static String deed(Operation operation) {
    if (operation instanceof Operation.OnCache onCache) {
      return Phrases.verb(operation) + " " + key(onCache.key());
    }
    return switch (operation.kind()) {
      case DB_READ -> "read the database";
      case DB_BEGIN -> "open a transaction";
      case DB_COMMIT -> "commit";
      default -> "write to the database";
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
