package cachescope.diagram.narration;

import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The figures of the eviction views, in words. */
public final class EvictionPhrases {
  private EvictionPhrases() {}

  /** With its thousands apart. */
  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String count(long count, String one, String many) {
    return number(count) + " " + (count == 1 ? one : many);
  }

  public static String percent(Score score) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * score.missRatio());
  }

  /** It leaves out Caffeine's figures, so that a lesson reads the same every time. */
  public static Caption curves(Curves curves) {
    List<Score> steady = curves.scores().stream().filter(it -> !it.contender().varies()).toList();
    Caption opening =
        Caption.plain(
            "Each policy starts empty and serves "
                + count(curves.requests(), "request", "requests")
                + ".");
    int capacity = curves.capacities().get((curves.capacities().size() - 1) / 2);
    List<Score> there =
        steady.stream()
            .filter(score -> score.capacity() == capacity)
            .sorted(Comparator.comparingInt(Score::misses).reversed())
            .distinct()
            .toList();
    List<String> figures = new ArrayList<>();
    for (int i = 0; i < there.size(); i++) {
      if (i == 0 || i >= there.size() - 2) {
        Score score = there.get(i);
        figures.add(score.contender().title() + (i == 0 ? " misses " : " ") + percent(score));
      }
    }
    return opening
        .then(
            figures.isEmpty()
                ? ""
                : "With " + count(capacity, "slot", "slots") + ", " + listed(figures) + ".")
        .then(
            curves.contenders().contains(new Contender.Optimal())
                ? "OPT knows the future, so nothing misses less."
                : "");
  }

  static String listed(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
