package cachescope.sim.search;

import static java.util.Objects.requireNonNull;

import cachescope.sim.request.OwnRequest;
import cachescope.sim.request.Progress;
import cachescope.sim.request.Request;
import cachescope.system.service.Settings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The requests of a race, each in a numbered seat. Identical requests sit side by side.
 *
 * @param twins whether each seat's request is identical to the one before it
 */
record Seating(List<String> names, List<Progress> starts, BitSet twins) {
  private record Likeness(Request request, Settings settings) {}

  /** {@code anonymous} tells whether the verdict is the same whichever of two twins did what. */
  static Seating of(Map<String, Progress> running, boolean anonymous) {
    Map<Likeness, List<String>> groups = new LinkedHashMap<>();
    running.forEach(
        (name, progress) ->
            groups
                .computeIfAbsent(
                    new Likeness(progress.request(), progress.settings()), it -> new ArrayList<>())
                .add(name));
    List<String> names = new ArrayList<>();
    BitSet twins = new BitSet();
    for (List<String> group : groups.values()) {
      // What a request sends is named after it, so two that send cannot trade names.
      Request request = requireNonNull(running.get(group.get(0))).request();
      if (anonymous && !(request instanceof OwnRequest own && own.sends())) {
        twins.set(names.size() + 1, names.size() + group.size());
      }
      names.addAll(group);
    }
    return new Seating(
        List.copyOf(names),
        names.stream().map(name -> requireNonNull(running.get(name))).toList(),
        twins);
  }
}
