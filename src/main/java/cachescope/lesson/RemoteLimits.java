package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Spec;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.InputException;
import cachescope.system.strategy.Action;
import cachescope.system.strategy.Step;
import cachescope.system.strategy.Strategy;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a lesson cannot have from real memcached. It judges what a command did and not its name, so
 * a wait that ends no entry, or a capacity that is never reached, is let through.
 */
final class RemoteLimits {
  private static final Set<Action> POSSIBLE =
      EnumSet.of(
          Action.GET,
          Action.SET,
          Action.ADD,
          Action.DELETE,
          Action.READ,
          Action.WRITE,
          Action.BEGIN,
          Action.COMMIT);

  private RemoteLimits() {}

  /** A search works on copies of the mirror, so its verdict would not be the server's. */
  static void check(Spec spec) {
    if (spec.group() == Spec.Group.SEARCH) {
      throw refusal(
          tr(
              "checking every schedule takes the cache back to earlier states, and a real memcached"
                  + " cannot go back"),
          tr("Play one schedule with \"step\""));
    }
  }

  static void check(Moment moment) {
    Event event = moment.event();

    if (event instanceof Event.Dropped) {
      throw refusal(
          tr("a real memcached decides for itself what it evicts or expires"),
          tr("Use \"cache delete KEY\""));
    }
    if (event instanceof Event.Waited
        && !moment.cacheChanges(CacheChange.Expired.class).isEmpty()) {
      throw refusal(
          tr(
              "an entry must expire by the virtual clock here, and a real memcached keeps its own"
                  + " time"),
          tr("Wait for less"));
    }
    if (!moment.cacheChanges(CacheChange.Evicted.class).isEmpty()) {
      throw refusal(
          tr(
              "the cache is full here, and a real memcached follows no lesson's capacity or"
                  + " eviction order"),
          tr("Raise \"use capacity\""));
    }
    moment
        .changes(Change.Reconfigured.class)
        .forEach(change -> check(change.settings().strategy()));
  }

  private static void check(Strategy strategy) {
    if (!Stream.concat(strategy.read().stream(), strategy.write().stream())
        .map(Step::action)
        .allMatch(POSSIBLE::contains)) {
      throw leasesAndLocks(strategy.name());
    }
  }

  /** A list of several keys claims their order too. */
  static void checkClaimedKeys(List<String> keys) {
    if (keys.size() > 1) {
      throw refusal(
          tr("this claims an eviction order, which a real memcached does not tell"),
          tr("Use \"cache get KEY\" and \"expect hit\""));
    }
  }

  /** An operation that is none of a plain get, set, add and delete. */
  static InputException beyond(Operation.OnCache operation) {
    return operation.kind() == Operation.Kind.CACHE_INCR
            || operation instanceof Operation.Gets
            || operation instanceof Operation.Cas
            || operation instanceof Operation.DeleteIf
        ? refusal(tr("a real memcached is sent only get, set, add and delete"), tr("Keep to those"))
        : leasesAndLocks("this request");
  }

  private static InputException leasesAndLocks(String user) {
    return refusal(
        tr(
            "{0} needs leases, locks or a write queue, which memcached's get, set and delete do not"
                + " give",
            user),
        tr("Use a plain cache-aside strategy such as write-then-delete"));
  }

  private static InputException refusal(String cause, String remedy) {
    return new InputException(tr("{0}. {1}, or run without --memcached.", cause, remedy));
  }
}
