package cachescope.diagram.narration;

import cachescope.sim.ring.Handover;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.News;
import cachescope.sim.ring.Spread;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Jump;
import cachescope.system.cluster.Ketama;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Modulo;
import cachescope.system.cluster.Scheme;
import cachescope.system.cluster.SimpleRing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells what has just happened to the keys and shards of the ring view. */
final class RingStory {
  static final List<ExhibitStory<?>> STORIES =
      List.of(new ExhibitStory<>(Lab.class, RingStory::tell));

  private static final int LONGEST_NAME = 16;

  private RingStory() {}

  private static Caption tell(Lab lab) {
    News news = lab.news();
    if (news instanceof News.Located located) {
      return Caption.plain(located(lab.main(), located.key()))
          .then(beside(lab, it -> "it goes to " + name(it.owner(located.key()))));
    }
    if (news instanceof News.Filled filled) {
      return Caption.plain(
              Figures.count(filled.count(), "key")
                  + (filled.count() == 1 ? " arrives." : " arrive."))
          .then(balance(lab.main()))
          .then(beside(lab, it -> "the busiest holds " + Figures.times(it.imbalance())));
    }
    if (news instanceof News.Joined joined) {
      return moved(lab, joined.shards(), "join");
    }
    if (news instanceof News.Left left) {
      return moved(lab, left.shards(), "leave");
    }
    if (news instanceof News.Chosen chosen) {
      Optional<Spread> right = lab.beside().filter(it -> chosen.beside());
      Spread spread = right.orElse(lab.main());
      return Caption.plain((right.isPresent() ? "On the right, " : "Now ") + rule(spread.scheme()))
          .then(balance(spread));
    }
    return Caption.plain(Figures.count(lab.shards().size(), "shard") + ", and no keys.");
  }

  private static String rule(Scheme scheme) {
    if (scheme instanceof HashedRing hashed) {
      return "each shard is hashed to "
          + Figures.count(hashed.pointsEach(), "point")
          + " on the ring.";
    }
    if (scheme instanceof Modulo) {
      return "a key's shard is its id % n, the remainder by the number of shards.";
    }
    if (scheme instanceof SimpleRing) {
      return "a key sits at id % 360, and each shard owns one arc.";
    }
    return scheme instanceof Ketama
        ? "each shard has 160 points on the ring, as in memcached's ketama clients."
        : "jump hash computes a key's shard from the key and the number of shards.";
  }

  private static String located(Spread spread, Key key) {
    String text = name(key.text());
    String owner = name(spread.owner(key));
    String working = RingWords.working(spread.placement(), key);
    Scheme scheme = spread.scheme();
    if (scheme instanceof Jump) {
      return "As shards join, "
          + text
          + " jumps through numbers "
          + working
          + ", and rests on "
          + owner
          + ".";
    }
    String start = RingWords.isId(key) ? "" : text + " is hashed: ";
    if (scheme instanceof Modulo) {
      return start + working + ", and the shard with that number is " + owner + ".";
    }
    return (scheme instanceof SimpleRing
            ? start + working
            : text + " is hashed, and lands at " + working)
        + ". It walks clockwise to the first point, which belongs to "
        + owner
        + ".";
  }

  private static Caption moved(Lab lab, List<String> shards, String verb) {
    String who =
        shards.size() == 1
            ? name(shards.get(0)) + " " + verb + "s."
            : shards.size() + " shards " + verb + ".";
    if (lab.keys().size() == 0) {
      return Caption.plain(who + " There are no keys to move.");
    }
    Spread spread = lab.main();
    Handover move = spread.move().orElseThrow();
    boolean joined = lab.news() instanceof News.Joined;
    int needed = shards.stream().mapToInt(joined ? spread::load : spread::loadBefore).sum();
    String count =
        " %s of %s %s (%s)"
            .formatted(
                Figures.whole(move.count()),
                Figures.count(spread.keys(), "key"),
                move.count() == 1 ? "moves" : "move",
                Figures.percent(spread.movedShare()));
    Caption caption;
    if (move.count() == 0) {
      caption = Caption.plain(who + " No key moves.");
    } else if (move.count() > needed) {
      String idle = Figures.whole(move.count() - needed);
      caption = Caption.warning(who + count + ", " + idle + " of them between shards that stay.");
    } else {
      caption =
          Caption.good(
              who
                  + count
                  + ", from "
                  + some(move.lost())
                  + " to "
                  + some(move.gained())
                  + ". The rest stay put.");
    }
    return caption.then(beside(lab, it -> Figures.percent(it.movedShare()) + " move"));
  }

  private static String some(Map<String, Integer> shards) {
    return shards.size() > 2
        ? shards.size() + " shards"
        : shards.keySet().stream()
            .sorted()
            .map(RingStory::name)
            .collect(Collectors.joining(" and "));
  }

  private static String balance(Spread spread) {
    if (spread.keys() == 0 || spread.placement().nodes().size() == 1) {
      return "";
    }
    return spread.imbalance() == 1
        ? "Every shard holds " + Figures.whole(spread.load(spread.busiest())) + "."
        : "The busiest shard, %s, holds %s the average."
            .formatted(name(spread.busiest()), Figures.times(spread.imbalance()));
  }

  private static String beside(Lab lab, Function<Spread, String> clause) {
    return lab.beside()
        .map(it -> "With " + shortTitle(it.scheme()) + ", " + clause.apply(it) + ".")
        .orElse("");
  }

  private static String shortTitle(Scheme scheme) {
    if (scheme instanceof HashedRing hashed) {
      return Figures.count(hashed.pointsEach(), "hashed point") + " a shard";
    }
    if (scheme instanceof SimpleRing) {
      return "the ring of 360";
    }
    return scheme instanceof Modulo ? "id % n" : scheme.word();
  }

  /** Short enough that a caption with four names still fits its bar. */
  private static String name(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_NAME
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_NAME)) + "…";
  }
}
