package cachescope.sim.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives equal values one number, so that a state is a few ints. */
final class Pool<T> {
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final List<T> values = new ArrayList<>();

  int number(T value) {
    return number(value, value);
  }

  /** Values with equal keys count as one, for which the first of them stands. */
  int number(Object key, T value) {
    int number = numbers.computeIfAbsent(key, absent -> values.size());
    if (number == values.size()) {
      values.add(value);
    }
    return number;
  }

  T get(int number) {
    return values.get(number);
  }

  int size() {
    return values.size();
  }
}
