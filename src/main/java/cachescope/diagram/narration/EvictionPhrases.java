package cachescope.diagram.narration;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.Score;
import cachescope.sim.sizing.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The figures of the eviction views, in words. */
public final class EvictionPhrases {
  private EvictionPhrases() {}

  /** With its thousands apart. */
  public static String number(long number) {
    return Figures.whole(number);
  }

  public static String percent(Score score) {
    return Figures.percent(score.missRatio());
  }

  /** It leaves out Caffeine's figures, so that a lesson reads the same every time. */
  public static Caption curves(Curves curves) {
    List<Score> steady = curves.scores().stream().filter(it -> !it.contender().varies()).toList();
    Caption opening =
        Caption.plain(
            tr(
                "Each policy starts empty and serves {0}.",
                trn(curves.requests(), "{0} request", "{0} requests")));
    int capacity = curves.capacities().get((curves.capacities().size() - 1) / 2);
    List<Score> there =
        steady.stream()
            .filter(score -> score.capacity() == capacity)
            .sorted(Comparator.comparingInt(Score::misses).reversed())
            .distinct()
            .toList();
    return opening
        .then(there.isEmpty() ? "" : ranking(capacity, there))
        .then(
            anomaly(curves)
                .orElse(
                    curves.contenders().contains(new Contender.Optimal())
                        ? tr("OPT knows the future, so nothing misses less.")
                        : ""));
  }

  /** Which form of each rule runs, where books differ. Policies of one form share a sentence. */
  public static List<String> variants(List<Contender> policies) {
    Map<String, List<String>> titles = new LinkedHashMap<>();
    for (Contender policy : new LinkedHashSet<>(policies)) {
      policy
          .variant()
          .ifPresent(
              form -> titles.computeIfAbsent(form, it -> new ArrayList<>()).add(policy.title()));
    }
    return titles.entrySet().stream()
        .map(form -> tr("In {0}, {1}.", listed(form.getValue()), form.getKey()))
        .toList();
  }

  /** The first place where a curve goes up. */
  private static Optional<String> anomaly(Curves curves) {
    List<Integer> sizes = curves.capacities();
    for (Contender contender : curves.contenders()) {
      for (int i = 1; i < sizes.size() && !contender.varies(); i++) {
        Optional<Score> smaller = curves.score(contender, sizes.get(i - 1));
        Optional<Score> larger = curves.score(contender, sizes.get(i));
        if (smaller.isPresent()
            && larger.isPresent()
            && larger.get().misses() > smaller.get().misses()) {
          return Optional.of(
              tr(
                  "{0} misses more with {1} slots than with {2}.",
                  contender.title(), number(sizes.get(i)), number(sizes.get(i - 1))));
        }
      }
    }
    return Optional.empty();
  }

  static String listed(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : tr("{0} and {1}", series(items.subList(0, last)), items.get(last));
  }

  /** "a, b, c", with the language's own comma for lists. */
  static String series(List<String> items) {
    return items.stream().reduce((left, right) -> tr("{0}, {1}", left, right)).orElse("");
  }

  /** The worst of the scores, which come worst first, and the two best. */
  private static String ranking(int capacity, List<Score> scores) {
    List<String> values = new ArrayList<>(List.of(trn(capacity, "{0} slot", "{0} slots")));
    for (int i = 0; i < scores.size(); i++) {
      if (i == 0 || i >= scores.size() - 2) {
        values.add(scores.get(i).contender().title());
        values.add(percent(scores.get(i)));
      }
    }
    return tr(
        switch (scores.size()) {
          case 1 -> msg("With {0}, {1} misses {2}.");
          case 2 -> msg("With {0}, {1} misses {2} and {3} {4}.");
          default -> msg("With {0}, {1} misses {2}, {3} {4} and {5} {6}.");
        },
        values.toArray());
  }
}
