package cachescope.sim.history;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The values that one subject may rightly have. A write replaces those that were there before it
 * began, once it is acknowledged. Of two writes that overlap either may win, and one that failed
 * may or may not have happened. This is Lamport's regular register.
 *
 * @param current the values of the ended writes that nothing has replaced
 * @param open the requests that have made an operation and have not ended
 */
record Timeline(Set<String> current, Map<String, Open> open) {
  /**
   * A request under way.
   *
   * @param values those that a write will replace, or that a read may return
   */
  record Open(Optional<String> written, Set<String> values) {}

  static Timeline of(Subject subject) {
    return new Timeline(Set.of(subject.initial()), Map.of());
  }

  /** What a read that began now could return. */
  Set<String> acceptable() {
    Set<String> values = new HashSet<>(current);
    open.values().forEach(request -> request.written().ifPresent(values::add));
    return values;
  }

  Timeline begin(String who, Optional<String> written) {
    if (open.containsKey(who)) {
      return this;
    }
    Map<String, Open> next = new HashMap<>(open);
    written.ifPresent(value -> edit(next, false, values -> values.add(value)));
    next.put(who, new Open(written, written.isPresent() ? current : acceptable()));
    return new Timeline(current, next);
  }

  boolean mayReturn(String who, String value) {
    return requireNonNull(open.get(who)).values().contains(value);
  }

  Timeline end(String who, boolean acknowledged) {
    Map<String, Open> next = new HashMap<>(open);
    Open request = requireNonNull(next.remove(who));
    if (request.written().isEmpty()) {
      return new Timeline(current, next);
    }
    String value = request.written().get();
    Set<String> left = new HashSet<>(current);
    if (acknowledged) {
      left.removeAll(request.values());
    }
    left.add(value);
    edit(next, true, values -> values.remove(value));
    return new Timeline(left, next);
  }

  Timeline renamed(UnaryOperator<String> rename) {
    Map<String, Open> next = new HashMap<>();
    open.forEach((who, request) -> next.put(rename.apply(who), request));
    return new Timeline(current, next);
  }

  /** Changes the values of all the open writes, or of all the open reads. */
  private static void edit(Map<String, Open> open, boolean writes, Consumer<Set<String>> change) {
    open.replaceAll(
        (who, request) -> {
          if (request.written().isPresent() != writes) {
            return request;
          }
          Set<String> values = new HashSet<>(request.values());
          change.accept(values);
          return new Open(request.written(), values);
        });
  }
}
