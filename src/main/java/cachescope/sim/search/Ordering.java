package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Optional;

/** That a schedule has one move before another; or, with no earlier one, that it has a move. */
public record Ordering(Optional<Occurrence> earlier, Occurrence later) {
  public boolean holdsIn(List<Occurrence> schedule) {
    int at = schedule.indexOf(later);
    return at >= 0 && earlier.map(schedule.subList(0, at)::contains).orElse(true);
  }

  public boolean mentions(Occurrence move) {
    return later.equals(move) || earlier.equals(Optional.of(move));
  }

  String clause() {
    return earlier
        .map(it -> tr("“{0}” comes before “{1}”", it.label(), later.label()))
        .orElseGet(() -> tr("“{0}” happens", later.label()));
  }
}
