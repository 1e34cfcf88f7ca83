package cachescope.sim.search;

import cachescope.sim.trace.Reply;
import cachescope.sim.trace.State;
import cachescope.system.python.Datum;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The replies of a race, as a rule reads them. A request that has not answered has "error". */
final class Replies {
  private final Map<String, Datum> byName = new LinkedHashMap<>();

  /** Of the requests that overlap in time at this point of a run. */
  Replies(State state) {
    state
        .cards()
        .forEach(card -> put(card.actor().name(), card.reply().orElse(Reply.ERROR).value()));
  }

  void put(String name, Datum reply) {
    byName.put(name, reply);
  }

  /** In an order that no schedule changes: as they were started, each before those that it sent. */
  Datum dict() {
    List<String> roots = byName.keySet().stream().map(name -> path(name)[0]).distinct().toList();
    return new Datum.Dict(
        byName.entrySet().stream()
            .sorted(
                Map.Entry.comparingByKey(
                    Comparator.comparingInt((String name) -> roots.indexOf(path(name)[0]))
                        .thenComparing(Replies::numbers, Arrays::compare)))
            .map(it -> Map.entry(Datum.of(it.getKey()), it.getValue()))
            .toList());
  }

  private static String[] path(String name) {
    return name.split("\\.(?=[0-9]{1,9}(\\.|$))", -1);
  }

  private static int[] numbers(String name) {
    return Stream.of(path(name)).skip(1).mapToInt(Integer::parseInt).toArray();
  }
}
