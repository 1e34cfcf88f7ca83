package cachescope.sim.search;

import cachescope.sim.history.Renamable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A pool of values that mention requests, and what each becomes when two requests trade names. */
final class SharedPool<T extends Renamable<T>> {
  private static final int UNKNOWN = -1;

  private final Pool<T> pool = new Pool<>();
  private final List<String> names;
  private final List<int[]> roles = new ArrayList<>();
  private final List<int[]> swaps = new ArrayList<>();

  SharedPool(List<String> names) {
    this.names = names;
  }

  int number(T value) {
    int number = pool.number(value);
    if (number == roles.size()) {
      roles.add(names.stream().mapToInt(value::role).toArray());
      int[] unknown = new int[names.size()];
      Arrays.fill(unknown, UNKNOWN);
      swaps.add(unknown);
    }
    return number;
  }

  T get(int number) {
    return pool.get(number);
  }

  int size() {
    return pool.size();
  }

  int role(int number, int seat) {
    return roles.get(number)[seat];
  }

  /** The value after the request in this seat has traded names with the one before it. */
  int swapped(int number, int seat) {
    int[] known = swaps.get(number);
    if (known[seat] == UNKNOWN) {
      String a = names.get(seat - 1);
      String b = names.get(seat);
      known[seat] =
          role(number, seat - 1) == 0 && role(number, seat) == 0
              ? number
              : number(get(number).renamed(who -> who.equals(a) ? b : who.equals(b) ? a : who));
    }
    return known[seat];
  }
}
