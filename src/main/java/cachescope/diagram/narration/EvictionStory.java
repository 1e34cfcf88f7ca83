package cachescope.diagram.narration;

import static cachescope.diagram.narration.EvictionPhrases.listed;
import static cachescope.diagram.narration.EvictionPhrases.number;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Turn;
import cachescope.system.eviction.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
              tr(
                  "Requests {0} to {1} go by.",
                  number(lanes.served() - lanes.stride() + 1), number(lanes.served())))
          .then(totals(lanes));
    }
    return request(lanes).then(lanes.left() == 0 ? totals(lanes) : "");
  }

  private static String setUp(Lanes lanes) {
    Contest contest = lanes.contest();
    String names = listed(contest.lanes().stream().map(Lane::title).toList());
    if (!lanes.hasSequence()) {
      return tr(
          "The lanes have no sequence, so the eviction views follow the user system's cache.");
    }
    return lanes.served() > 0
        ? tr("The requests so far are served again. {0}", totals(lanes))
        : trn(
            contest.sequence().size(),
            "{0} request waits for {1}.",
            "{0} requests wait for {1}.",
            names);
  }

  /** Lanes that did the same share a sentence. */
  private static Caption request(Lanes lanes) {
    List<Lane> all = lanes.contest().lanes();
    Map<Deed, List<String>> groups = new LinkedHashMap<>();
    for (Lane lane : all) {
      groups
          .computeIfAbsent(Deed.of(lanes.latest(lane).orElseThrow()), it -> new ArrayList<>())
          .add(lane.title());
    }
    Turn first = lanes.latest(all.get(0)).orElseThrow();
    String opening =
        tr("Request {0} is for {1}.", number(lanes.served()), Phrases.key(first.key()));
    Caption caption =
        groups.size() == 1 && first.effect() == Turn.Effect.HIT
            ? Caption.good(opening)
            : Caption.plain(opening);
    if (all.size() == 1 && !first.departures().isEmpty()) {
      Turn.Departure gone = first.departures().get(0);
      return caption.then(
          tr(
              "{0} misses, and evicts {1}, which {2}.",
              all.get(0).title(), Phrases.key(gone.key()), gone.reason().orElseThrow().clause()));
    }
    if (all.size() > 2 && groups.size() == 1) {
      return caption.then(Deed.of(first).byAll()).then(ties(lanes));
    }
    for (Map.Entry<Deed, List<String>> group : groups.entrySet()) {
      caption = caption.then(group.getKey().by(group.getValue()));
    }
    return caption.then(ties(lanes));
  }

  private static String ties(Lanes lanes) {
    List<String> tied =
        lanes.contest().lanes().stream()
            .filter(
                lane ->
                    lanes.latest(lane).orElseThrow().departures().stream()
                        .anyMatch(gone -> gone.reason().filter(Reason::tied).isPresent()))
            .map(Lane::title)
            .toList();
    return tied.isEmpty()
        ? ""
        : tr("In {0} it was a tie: the least recently used went.", listed(tied));
  }

  /** What a lane did with a request. Lanes that did the same share a sentence. */
  private record Deed(boolean hit, Optional<String> victim) {
    static Deed of(Turn turn) {
      return new Deed(
          turn.effect() == Turn.Effect.HIT,
          turn.departures().stream().findFirst().map(gone -> Phrases.key(gone.key())));
    }

    String by(List<String> titles) {
      boolean one = titles.size() == 1;
      String who = listed(titles);
      if (hit) {
        return one ? tr("{0} hits.", who) : tr("{0} hit.", who);
      }
      if (victim.isEmpty()) {
        return one
            ? tr("{0} misses, and has a free slot.", who)
            : tr("{0} miss, and have a free slot.", who);
      }
      return one
          ? tr("{0} misses, and evicts {1}.", who, victim.get())
          : tr("{0} miss, and evict {1}.", who, victim.get());
    }

    String byAll() {
      return hit
          ? tr("All lanes hit.")
          : victim
              .map(key -> tr("All lanes miss, and evict {0}.", key))
              .orElse(tr("All lanes miss, and have a free slot."));
    }
  }

  private static String totals(Lanes lanes) {
    String misses =
        EvictionPhrases.series(
            lanes.contest().lanes().stream()
                .map(lane -> lane.title() + " " + number(lanes.misses(lane)))
                .toList());
    return lanes.left() == 0
        ? tr("Misses in all: {0}.", misses)
        : tr("Misses so far: {0}.", misses);
  }
}
