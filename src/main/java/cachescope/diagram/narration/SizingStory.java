package cachescope.diagram.narration;

import cachescope.sim.sizing.Estimate;
import cachescope.sim.sizing.Figures;
import cachescope.sim.sizing.Given;
import cachescope.sim.sizing.Store;
import cachescope.sim.sizing.Traffic;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Tells what follows from the figure that an estimate has just been given. */
final class SizingStory {
  static final List<ExhibitStory<?>> STORIES =
      List.of(new ExhibitStory<>(Estimate.class, SizingStory::tell));

  private SizingStory() {}

  private static Caption tell(Estimate estimate) {
    Given given = estimate.latest().orElseThrow();
    if (estimate.given(given).isEmpty()) {
      return Caption.plain("The estimate now leaves out the " + given.title() + ".");
    }
    String value = Figures.exact(estimate.given(given).orElseThrow());
    return switch (given) {
      case USERS -> Caption.plain("Daily users: " + value + ".").then(machines(estimate));
      case WRITES -> each("Writes", value, estimate, Traffic.WRITES);
      case READS -> each("Reads", value, estimate, Traffic.READS);
      case PEAK ->
          Caption.plain("The peak is " + value + " times the average.").then(machines(estimate));
      case HITS ->
          Caption.plain("The cache answers " + value + "% of the reads.").then(rest(estimate));
    };
  }

  private static Caption each(String title, String value, Estimate estimate, Traffic traffic) {
    return Caption.plain(title + " per user and day: " + value + ".")
        .then(
            estimate
                .average(traffic)
                .map(load -> "Spread over the day, that is " + Figures.rounded(load) + " a second.")
                .orElse(""));
  }

  private static String machines(Estimate estimate) {
    Optional<BigDecimal> writes = estimate.peak(Traffic.WRITES);
    Optional<BigDecimal> reads = estimate.peak(Traffic.READS);
    return writes.isEmpty() || reads.isEmpty()
        ? ""
        : "By rule of thumb, the writes need %s and the reads need %s."
            .formatted(sql(writes.get()), Figures.whole(Store.SQL.machines(reads.get())));
  }

  private static String rest(Estimate estimate) {
    return estimate
        .peak(Traffic.UNCACHED)
        .map(
            load ->
                "The misses and the writes make %s a second at peak: %s, by rule of thumb."
                    .formatted(Figures.rounded(load), sql(load)))
        .orElse("");
  }

  private static String sql(BigDecimal load) {
    return Figures.count(Store.SQL.machines(load), "SQL machine");
  }
}
