package cachescope.sim.search;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.history.Intent;
import cachescope.sim.history.OldRead;
import cachescope.sim.history.Subject;
import cachescope.sim.request.Request;
import cachescope.system.model.Choices;
import cachescope.system.model.Named;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import java.util.Optional;
import java.util.function.Function;

/** A way for a run to go wrong. The search and a run played by hand are judged by the same code. */
public enum Property implements Named, Criterion {
  ENDS_STALE(msg("Ends stale"), msg("ends stale"), msg("end stale"), msg("Leave the cache stale.")),
  STALE_READ(
      msg("A read returns an old value"),
      msg("has a read return an old value"),
      msg("have a read return an old value"),
      msg("Make a read that begins after a write was acknowledged return the old value.")),
  LOST_WRITE(
      msg("An acknowledged write is lost"),
      msg("loses an acknowledged write"),
      msg("lose an acknowledged write"),
      msg("Lose a write that was acknowledged.")),
  LOGGED_OUT(
      msg("A logged-out session is accepted"),
      msg("accepts a logged-out session"),
      msg("accept a logged-out session"),
      msg("Get a session accepted after its logout.")),
  DEADLOCK(
      msg("Deadlock"),
      msg("ends in deadlock"),
      msg("end in deadlock"),
      msg("Make the requests wait for one another."));

  private final String title;
  private final String ofOne;
  private final String ofMany;
  private final String goal;

  Property(String title, String ofOne, String ofMany, String goal) {
    this.title = title;
    this.ofOne = ofOne;
    this.ofMany = ofMany;
    this.goal = goal;
  }

  @Override
  public String word() {
    return Named.super.word();
  }

  @Override
  public <R> R match(Function<Property, R> builtIn, Function<Rule, R> own) {
    return builtIn.apply(this);
  }

  @Override
  public String title() {
    return tr(title);
  }

  @Override
  public String predicate(boolean one) {
    return tr(one ? ofOne : ofMany);
  }

  @Override
  public String goal() {
    return tr(goal);
  }

  /** Whether the verdict can depend on when a request with this intent begins and ends. */
  boolean heeds(Intent intent) {
    return switch (this) {
      case ENDS_STALE, DEADLOCK -> false;
      case STALE_READ -> intent.subject() instanceof Subject.Field;
      case LOGGED_OUT -> intent.subject() instanceof Subject.Session;
      case LOST_WRITE -> intent.writes();
    };
  }

  /** Whether the verdict takes any account of what this request does. */
  boolean watches(Request request, Settings settings) {
    return switch (this) {
      case DEADLOCK -> true;
      case ENDS_STALE -> request.touchesCachedRow(settings);
      case STALE_READ, LOGGED_OUT -> request.intent().filter(this::heeds).isPresent();
      case LOST_WRITE ->
          request
              .intent()
              .filter(this::heeds)
              .filter(it -> it.subject().isStored(settings))
              .isPresent();
    };
  }

  /** Whether it can be broken only by what a read returns. */
  boolean needsReader() {
    return this == STALE_READ || this == LOGGED_OUT;
  }

  @Override
  public String subjects() {
    return switch (this) {
      case ENDS_STALE -> tr("It watches profiles and sessions that both stores hold.");
      case STALE_READ -> tr("It watches what get-user replies.");
      case LOST_WRITE -> tr("It watches what set-user and logout write to the database.");
      case LOGGED_OUT -> tr("It watches what whoami replies.");
      case DEADLOCK -> tr("It watches every request.");
    };
  }

  /** How this read breaks the property, if it does. */
  Optional<String> judge(OldRead read) {
    if (!heeds(Intent.read(read.subject()))) {
      return Optional.empty();
    }
    String reply = Choices.quote(read.reply().text());
    return Optional.of(
        this == LOGGED_OUT
            ? tr(
                "{0} began after the logout was acknowledged, and was let in as {1}.",
                read.who(), reply)
            : tr(
                "{0} began after a newer write was acknowledged, and still replied {1}.",
                read.who(), reply));
  }

  /** How the end of a run breaks the property, if it does. */
  Optional<String> judge(Aftermath end) {
    return switch (this) {
      case ENDS_STALE -> end.staleKey().map(Property::stale);
      case LOST_WRITE -> end.lostWrite().map(Property::lost);
      case DEADLOCK ->
          end.stuck()
              ? Optional.of(
                  tr("Every request that is left waits for a lock that nobody will free."))
              : Optional.empty();
      case STALE_READ, LOGGED_OUT -> Optional.empty();
    };
  }

  private static String stale(String key) {
    return key.startsWith(CacheKeys.SESSION)
        ? tr("Nothing is left to run, and the cache disagrees with the database about a session.")
        : tr("Nothing is left to run, and the cache disagrees with the database about {0}.", key);
  }

  private static String lost(Subject subject) {
    return subject instanceof Subject.Field it
        ? tr(
            "A new {0} for user {1} was acknowledged, and the database does not have it.",
            it.field().word(), it.id())
        : tr("A logout was acknowledged, and the database still has the session.");
  }
}
