package cachescope.diagram.narration;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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
          .then(beside(lab, msg("With {0}, it goes to {1}."), it -> name(it.owner(located.key()))));
    }
    if (news instanceof News.Filled filled) {
      return Caption.plain(trn(filled.count(), "{0} key arrives.", "{0} keys arrive."))
          .then(balance(lab.main()))
          .then(
              beside(
                  lab,
                  msg("With {0}, the busiest holds {1}."),
                  it -> Figures.times(it.imbalance())))
          .then(RingWords.dispute(lab).orElse(""));
    }
    if (news instanceof News.Joined joined) {
      return moved(lab, joined.shards());
    }
    if (news instanceof News.Left left) {
      return moved(lab, left.shards());
    }
    if (news instanceof News.Chosen chosen) {
      Optional<Spread> right = lab.beside().filter(it -> chosen.beside());
      Spread spread = right.orElse(lab.main());
      return Caption.plain(
              tr(
                  right.isPresent() ? msg("On the right, {0}") : msg("Now {0}"),
                  rule(spread.scheme())))
          .then(RingWords.dispute(lab).orElseGet(() -> balance(spread)));
    }
    return Caption.plain(
        trn(lab.shards().size(), "{0} shard, and no keys.", "{0} shards, and no keys."));
  }

  private static String rule(Scheme scheme) {
    if (scheme instanceof HashedRing hashed) {
      return trn(
          hashed.pointsEach(),
          "each shard is hashed to {0} point on the ring.",
          "each shard is hashed to {0} points on the ring.");
    }
    if (scheme instanceof Modulo) {
      return tr("a key's shard is its id % n, the remainder by the number of shards.");
    }
    if (scheme instanceof SimpleRing) {
      return tr("a key sits at id % 360, and each shard owns one arc.");
    }
    return scheme instanceof Ketama
        ? tr("each shard has 160 points, as in a ketama client that gives it the same name.")
        : tr("jump hash computes a key's shard from the key and the number of shards.");
  }

  private static String located(Spread spread, Key key) {
    String text = name(key.text());
    String owner = name(spread.owner(key));
    String working = RingWords.working(spread.placement(), key);
    Scheme scheme = spread.scheme();
    if (scheme instanceof Jump) {
      return tr(
          "As shards join, {0} jumps through numbers {1}, and rests on {2}.", text, working, owner);
    }
    String sum = RingWords.isId(key) ? working : tr("{0} is hashed: {1}", text, working);
    if (scheme instanceof Modulo) {
      return tr("{0}, and the shard with that number is {1}.", sum, owner);
    }
    String place =
        scheme instanceof SimpleRing ? sum : tr("{0} is hashed, and lands at {1}", text, working);
    return tr("{0}. It walks clockwise to the first point, which belongs to {1}.", place, owner);
  }

  private static Caption moved(Lab lab, List<String> shards) {
    boolean joined = lab.news() instanceof News.Joined;
    Caption who =
        Caption.plain(
            shards.size() == 1
                ? tr(joined ? msg("{0} joins.") : msg("{0} leaves."), name(shards.get(0)))
                : tr(joined ? msg("{0} shards join.") : msg("{0} shards leave."), shards.size()));
    if (lab.keys().size() == 0) {
      return who.then(tr("There are no keys to move."));
    }
    Spread spread = lab.main();
    Handover move = spread.move().orElseThrow();
    int needed = shards.stream().mapToInt(joined ? spread::load : spread::loadBefore).sum();
    String count =
        trn(
            move.count(),
            "{0} of {1} moves ({2})",
            "{0} of {1} move ({2})",
            trn(spread.keys(), "{0} key", "{0} keys"),
            Figures.percent(spread.movedShare()));
    Caption caption;
    if (move.count() == 0) {
      caption = Caption.plain(tr("No key moves."));
    } else if (move.count() > needed) {
      String idle = Figures.whole(move.count() - needed);
      caption = Caption.warning(tr("{0}, {1} of them between shards that stay.", count, idle));
    } else {
      caption =
          Caption.good(
              tr(
                  "{0}, from {1} to {2}. The rest stay put.",
                  count, some(move.lost()), some(move.gained())));
    }
    return who.then(caption)
        .then(beside(lab, msg("With {0}, {1} move."), it -> Figures.percent(it.movedShare())));
  }

  private static String some(Map<String, Integer> shards) {
    return shards.size() > 2
        ? tr("{0} shards", shards.size())
        : shards.keySet().stream()
            .sorted()
            .map(RingStory::name)
            .reduce((left, right) -> tr("{0} and {1}", left, right))
            .orElse("");
  }

  private static String balance(Spread spread) {
    if (spread.keys() == 0 || spread.placement().nodes().size() == 1) {
      return "";
    }
    return spread.imbalance() == 1
        ? tr("Every shard holds {0}.", Figures.whole(spread.load(spread.busiest())))
        : tr(
            "The busiest shard, {0}, holds {1} the average.",
            name(spread.busiest()), Figures.times(spread.imbalance()));
  }

  private static String beside(Lab lab, String sentence, Function<Spread, String> figure) {
    return lab.beside()
        .map(it -> tr(sentence, shortTitle(it.scheme()), figure.apply(it)))
        .orElse("");
  }

  private static String shortTitle(Scheme scheme) {
    if (scheme instanceof HashedRing hashed) {
      return trn(hashed.pointsEach(), "{0} hashed point a shard", "{0} hashed points a shard");
    }
    if (scheme instanceof SimpleRing) {
      return tr("the ring of 360");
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
