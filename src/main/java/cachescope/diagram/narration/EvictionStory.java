package cachescope.diagram.narration;

import static cachescope.diagram.narration.EvictionPhrases.count;
import static cachescope.diagram.narration.EvictionPhrases.listed;
import static cachescope.diagram.narration.EvictionPhrases.number;

import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells what the lanes made of a request, and what a set of curves shows. */
final class EvictionStory {
  static final List<ExhibitStory<?>> STORIES =
      List.of(
          new ExhibitStory<>(Lanes.class, EvictionStory::lanes),
          new ExhibitStory<>(Curves.class, EvictionPhrases::curves));

  private EvictionStory() {}

  private static Caption lanes(Lanes lanes) {
    if (lanes.stride() == 0) {
      return Caption.plain(setUp(lanes));
    }
    if (lanes.stride() > 1) {
      return Caption.plain(
              "Requests "
                  + number(lanes.served() - lanes.stride() + 1)
                  + " to "
                  + number(lanes.served())
                  + " go by.")
          .then(totals(lanes));
    }
    return request(lanes).then(lanes.left() == 0 ? totals(lanes) : "");
  }

  private static String setUp(Lanes lanes) {
    Contest contest = lanes.contest();
    String names = listed(contest.lanes().stream().map(Lane::title).toList());
    if (!lanes.hasSequence()) {
      return "The lanes have no sequence, so the eviction views follow the user system's cache.";
    }
    return lanes.served() > 0
        ? "The requests so far are served again. " + totals(lanes)
        : count(contest.sequence().size(), "request waits", "requests wait")
            + " for "
            + names
            + ".";
  }

  /** Lanes that did the same share a sentence. */
  private static Caption request(Lanes lanes) {
    List<Lane> all = lanes.contest().lanes();
    Map<List<String>, List<Lane>> groups = new LinkedHashMap<>();
    for (Lane lane : all) {
      groups
          .computeIfAbsent(deed(lanes.latest(lane).orElseThrow()), it -> new ArrayList<>())
          .add(lane);
    }
    Turn first = lanes.latest(all.get(0)).orElseThrow();
    String opening =
        "Request " + number(lanes.served()) + " is for " + Phrases.key(first.key()) + ".";
    Caption caption =
        groups.size() == 1 && first.effect() == Turn.Effect.HIT
            ? Caption.good(opening)
            : Caption.plain(opening);
    for (Map.Entry<List<String>, List<Lane>> group : groups.entrySet()) {
      List<String> titles = group.getValue().stream().map(Lane::title).toList();
      String who = titles.size() > 2 && groups.size() == 1 ? "All lanes" : listed(titles);
      String why =
          all.size() > 1
              ? ""
              : first.departures().stream()
                  .flatMap(departure -> departure.reason().stream())
                  .map(reason -> ", which " + reason.clause())
                  .collect(Collectors.joining());
      caption =
          caption.then(who + " " + group.getKey().get(titles.size() == 1 ? 0 : 1) + why + ".");
    }
    return caption;
  }

  /** As said of one lane, and of several. */
  private static List<String> deed(Turn turn) {
    if (turn.effect() == Turn.Effect.HIT) {
      return List.of("hits", "hit");
    }
    if (turn.departures().isEmpty()) {
      return List.of("misses, and has a free slot", "miss, and have a free slot");
    }
    String victim = Phrases.key(turn.departures().get(0).key());
    return List.of("misses, and evicts " + victim, "miss, and evict " + victim);
  }

  private static String totals(Lanes lanes) {
    return (lanes.left() == 0 ? "Misses in all: " : "Misses so far: ")
        + lanes.contest().lanes().stream()
            .map(lane -> lane.title() + " " + number(lanes.misses(lane)))
            .collect(Collectors.joining(", "))
        + ".";
  }
}
