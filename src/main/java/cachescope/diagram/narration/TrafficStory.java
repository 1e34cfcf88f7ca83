package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.lesson.command.Durations;
import cachescope.sim.trace.Repeated;
import java.util.List;

/** Sums up a request that was repeated while the clock ran. */
final class TrafficStory {
  static final List<ExhibitStory<?>> STORIES =
      List.of(new ExhibitStory<>(Repeated.class, TrafficStory::tell));

  private TrafficStory() {}

  private static Caption tell(Repeated run) {
    return Caption.plain(
        tr(
            "{0} runs every {1} for {2} of simulated time: {3} and {4}.",
            Phrases.brief(run.title()),
            Durations.spoken(run.interval()),
            Durations.spoken(run.length()),
            trn(run.tally().hits(), "{0} hit", "{0} hits"),
            trn(run.tally().dbReads(), "{0} query", "{0} queries")));
  }
}
