package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.key;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Durations;
import cachescope.sim.cluster.Incident;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Row;
import java.util.List;

/** Makes a caption from a moment and the state after it, so the sandbox has them as lessons do. */
public final class Narrator {
  private Narrator() {}

  /** Without the trace, it leaves out the causes that lie in earlier steps. */
  public static Caption caption(Moment moment, State state) {
    return caption(moment, state, new Past(List.of()));
  }

  /** Of the moment that led to a position, given the state there. */
  public static Caption caption(Trace trace, int position, State state) {
    return caption(
        trace.moments().get(position - 1),
        state,
        new Past(trace.moments().subList(0, position - 1)));
  }

  private static Caption caption(Moment moment, State state, Past past) {
    Event event = moment.event();
    RequestStory story = new RequestStory(moment, state, past);
    if (event instanceof Event.Operated done) {
      return story.operated(done);
    }
    if (event instanceof Event.Failed failed) {
      return story.failed(failed);
    }
    if (event instanceof Event.Blocked blocked) {
      return story.blocked(blocked);
    }
    if (event instanceof Event.Answered answered) {
      return story.answered(answered);
    }
    if (event instanceof Event.Started started) {
      return Caption.plain(
          tr(
              "{0} has started, and stands before its first operation.",
              Shown.name(started.actor().name())));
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

  /** "The cache has Ada under user:1, and the database has Grace." */
  static String disagreement(String key, State state) {
    Divergence divergence = requireNonNull(state.divergences().get(key));
    return tr(
        "The cache has {0} under {1}, but the database has {2}.",
        Phrases.spoken(key, divergence.cached()), key(key), truth(key, divergence));
  }

  static String truth(String key, Divergence divergence) {
    return divergence.truth().equals(Row.NOT_FOUND) && Phrases.standsForRow(key)
        ? tr("no such row")
        : Phrases.value(key, divergence.truth());
  }

  static String evictions(Moment moment) {
    List<CacheChange.Evicted> evicted = moment.cacheChanges(CacheChange.Evicted.class);
    if (evicted.size() != 1) {
      return evicted.isEmpty() ? "" : tr("{0} entries are evicted.", evicted.size());
    }
    return tr(
        "The cache is full, so {0} is evicted: it {1}.",
        key(evicted.get(0).key()), evicted.get(0).reason().clause());
  }
}
