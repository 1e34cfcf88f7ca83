package cachescope.diagram.narration;

import cachescope.sim.trace.Call;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.system.store.OwnSql;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The moments before a step, in which its caption can find the cause of what happened. */
record Past(List<Moment> moments) {
  /** How far to look back, so that a caption's cost is bounded. */
  private static final int REACH = 1000;

  /** What a request has tried since it began, the latest first. */
  Stream<Event.OfCall> calls(String name) {
    return life(name)
        .map(Moment::event)
        .flatMap(
            event ->
                event instanceof Event.OfCall step && step.actor().name().equals(name)
                    ? Stream.of(step)
                    : Stream.empty());
  }

  /** The latest operation of this sort that a request has made. */
  Optional<Event.Operated> latest(String name, Predicate<Call> sort) {
    return calls(name)
        .filter(Event.Operated.class::isInstance)
        .map(Event.Operated.class::cast)
        .filter(done -> sort.test(done.call()))
        .findFirst();
  }

  /** What other requests have done since a step, the latest first. */
  Stream<Moment> othersSince(Event.Operated step) {
    return latestFirst()
        .takeWhile(moment -> !moment.event().equals(step))
        .filter(
            moment ->
                moment.event() instanceof Event.OfCall other
                    && !other.actor().name().equals(step.actor().name()));
  }

  /** The last other request to commit a row that a statement may be about, since a step. */
  Optional<String> writerSince(Event.Operated step, OwnSql sql) {
    return othersSince(step)
        .filter(
            other ->
                other.changes(Change.InTable.class).stream()
                    .anyMatch(change -> isAbout(sql, change)))
        .map(Past::author)
        .findFirst();
  }

  /** Whether a row is in a statement's tables, with the first column that it asks for, if any. */
  static boolean isAbout(OwnSql sql, Change.InTable change) {
    return sql.tables().contains(change.sqlTable())
        && sql.shardKey().map(change.row().cell(0)::equals).orElse(true);
  }

  /** The request whose step a moment is. */
  static String author(Moment moment) {
    return ((Event.OfRequest) moment.event()).actor().name();
  }

  /** Whether the latest call that a request tried had to wait. */
  boolean wasBlocked(String name) {
    return calls(name).findFirst().filter(Event.Blocked.class::isInstance).isPresent();
  }

  private Stream<Moment> life(String name) {
    return latestFirst().takeWhile(moment -> !starts(moment.event(), name));
  }

  private static boolean starts(Event event, String name) {
    return (event instanceof Event.Started started && started.actor().name().equals(name))
        || (event instanceof Event.OfCall step
            && step.call().operation() instanceof Operation.Send send
            && send.name(step.actor().name()).equals(name));
  }

  private Stream<Moment> latestFirst() {
    return IntStream.rangeClosed(1, Math.min(REACH, moments.size()))
        .mapToObj(back -> moments.get(moments.size() - back));
  }
}
