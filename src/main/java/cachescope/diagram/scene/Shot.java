package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Caption;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.sim.trace.Card;
import java.util.Optional;

/**
 * A stop of a tour, ready to be drawn.
 *
 * @param twin the same requests on the other shape of cache, where the view shows them
 * @param live whether the picture can be clicked, and so may offer that
 */
public record Shot(Tour tour, int index, Still main, Optional<Still> twin, boolean live) {
  public Stop stop() {
    return tour.stops().get(index);
  }

  /** What happened; or, at rest, how things stand and what comes next. */
  public Caption caption() {
    Optional<Caption> latest = main.caption();
    if (main.stepped()) {
      return latest.orElseThrow();
    }
    Optional<String> next =
        tour.stops().stream()
            .skip(index + 1L)
            .findFirst()
            .filter(Stop::isStep)
            .map(
                step -> tr("Next: {0}", tour.playback().statements().get(step.statement()).text()));
    boolean running = main.state().cards().stream().anyMatch(Card::running);
    return Caption.plain(
            next.or(() -> latest.map(Caption::text).filter(text -> !text.isEmpty()))
                .orElse(tr("Nothing has happened yet.")))
        .then(
            live && running && next.isEmpty()
                ? tr("Click a card, or press its number, to run its next operation.")
                : "");
  }
}
