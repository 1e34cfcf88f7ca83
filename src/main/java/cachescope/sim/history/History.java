package cachescope.sim.history;

import cachescope.sim.trace.Reply;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows the steps of requests, and knows from them which values each subject may have. */
public final class History implements Renamable<History> {
  private final Map<Subject, Timeline> timelines = new HashMap<>();

  /** Takes in a step, and tells if it ended a read with a value that is too old. */
  public Optional<OldRead> observe(Deed deed) {
    Subject subject = deed.intent().subject();
    Timeline begun = timeline(subject).begin(deed.who(), deed.intent().written());
    timelines.put(
        subject,
        deed.reply().map(reply -> begun.end(deed.who(), reply.equals(Reply.OK))).orElse(begun));
    if (deed.failed() || deed.intent().writes()) {
      return Optional.empty();
    }
    return deed.reply()
        .filter(
            reply ->
                subject.seenIn(reply).filter(it -> !begun.mayReturn(deed.who(), it)).isPresent())
        .map(reply -> new OldRead(deed.who(), subject, reply));
  }

  /** The values that the subject may rightly have now. */
  private Set<String> acceptable(Subject subject) {
    return timeline(subject).acceptable();
  }

  /** The subjects whose first value an acknowledged write has replaced. */
  public List<Subject> overwritten() {
    return timelines.keySet().stream()
        .filter(it -> !acceptable(it).contains(it.initial()))
        .toList();
  }

  /** Whether the database has a value that the subject may not rightly have. */
  public boolean isLost(Subject subject, Function<Sql, List<Row>> database) {
    return !acceptable(subject).contains(subject.stored(database));
  }

  /** An independent copy that knows of these subjects only. */
  public History about(Set<Subject> subjects) {
    History part = new History();
    subjects.forEach(subject -> part.timelines.put(subject, timeline(subject)));
    return part;
  }

  public History copy() {
    return about(timelines.keySet());
  }

  @Override
  public History renamed(UnaryOperator<String> rename) {
    History other = new History();
    timelines.forEach((subject, line) -> other.timelines.put(subject, line.renamed(rename)));
    return other;
  }

  @Override
  public int role(String who) {
    for (Timeline line : timelines.values()) {
      Timeline.Open request = line.open().get(who);
      if (request != null) {
        return 2 * request.values().hashCode() + 1;
      }
    }
    return 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof History that && timelines.equals(that.timelines);
  }

  /** A map adds up its entries' hashes, under which requests that trade values would collide. */
  @Override
  public int hashCode() {
    int hash = 0;
    for (Timeline line : timelines.values()) {
      hash += scramble(line.current().hashCode());
      for (Map.Entry<String, Timeline.Open> request : line.open().entrySet()) {
        hash += scramble(scramble(request.getKey().hashCode()) + request.getValue().hashCode());
      }
    }
    return hash;
  }

  private static int scramble(int hash) {
    return Integer.rotateLeft(hash * 0x9E3779B9, 15) * 0x85EBCA6B;
  }

  private Timeline timeline(Subject subject) {
    Timeline known = timelines.get(subject);
    return known == null ? Timeline.of(subject) : known;
  }
}
