package cachescope.diagram.narration;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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
      return Caption.plain(tr("The estimate now leaves out the {0}.", given.title()));
    }
    String value = Figures.exact(estimate.given(given).orElseThrow());
    return switch (given) {
      case USERS -> Caption.plain(tr("Daily users: {0}.", value)).then(machines(estimate));
      case WRITES -> each(msg("Writes per user and day: {0}."), value, estimate, Traffic.WRITES);
      case READS -> each(msg("Reads per user and day: {0}."), value, estimate, Traffic.READS);
      case PEAK ->
          Caption.plain(tr("The peak is {0} times the average.", value)).then(machines(estimate));
      case HITS ->
          Caption.plain(tr("The cache answers {0}% of the reads.", value)).then(rest(estimate));
    };
  }

  private static Caption each(String sentence, String value, Estimate estimate, Traffic traffic) {
    return Caption.plain(tr(sentence, value))
        .then(
            estimate
                .average(traffic)
                .map(
                    load -> tr("Spread over the day, that is {0} a second.", Figures.rounded(load)))
                .orElse(""));
  }

  private static String machines(Estimate estimate) {
    Optional<BigDecimal> writes = estimate.peak(Traffic.WRITES);
    Optional<BigDecimal> reads = estimate.peak(Traffic.READS);
    return writes.isEmpty() || reads.isEmpty()
        ? ""
        : tr(
            "By rule of thumb, the writes need {0} and the reads need {1}.",
            sql(writes.get()), Figures.whole(Store.SQL.machines(reads.get())));
  }

  private static String rest(Estimate estimate) {
    return estimate
        .peak(Traffic.UNCACHED)
        .map(
            load ->
                tr(
                    "The misses and the writes make {0} a second at peak: {1}, by rule of thumb.",
                    Figures.rounded(load), sql(load)))
        .orElse("");
  }

  private static String sql(BigDecimal load) {
    return trn(Store.SQL.machines(load), "{0} SQL machine", "{0} SQL machines");
  }
}
