package cachescope.export.web;

import cachescope.export.web.Scenes.Turn;
import cachescope.lesson.Prefix;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Standing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides where a lesson's challenges can be played: on the page that sets one, before the lesson
 * moves on, and at any later stop where the run stands just the same, such as a recap's.
 */
final class Challenges {
  private final Scenes scenes;
  private final Tour tour;
  private final PlayAhead limits;
  private final Map<List<String>, Turn> grown = new HashMap<>();
  private int played;

  Challenges(Scenes scenes, Tour tour, PlayAhead limits) {
    this.scenes = scenes;
    this.tour = tour;
    this.limits = limits;
  }

  /** For the stops in their order. */
  Optional<Turn> at(int index) {
    Stop stop = tour.stops().get(index);
    Optional<Standing> standing =
        RaceNotes.challenge(tour.playback(), stop)
            .filter(it -> it.status() == Standing.Status.OPEN);
    if (standing.isEmpty()) {
      return Optional.empty();
    }
    List<String> setup = Prefix.upTo(tour.playback(), stop);
    if (!grown.containsKey(setup) && setsOne(stop.page()) && isLastChance(index)) {
      ChallengeTree tree = new ChallengeTree(scenes, tour, stop, setup, standing.get());
      grown.put(setup, tree.grow(Math.min(limits.challengeMoves(), limits.lessonMoves() - played)));
      played += tree.size();
    }
    return Optional.ofNullable(grown.get(setup));
  }

  private boolean setsOne(int page) {
    return tour.playback().lesson().pages().get(page).statements().stream()
        .anyMatch(statement -> statement.spec().group() == Spec.Group.CHALLENGE);
  }

  /** Whether the lesson is about to turn the page, or to make moves of its own after a rest. */
  private boolean isLastChance(int index) {
    List<Stop> stops = tour.stops();
    if (index + 1 == stops.size() || stops.get(index + 1).page() != stops.get(index).page()) {
      return true;
    }
    boolean justSet =
        index == 0
            || !RaceNotes.challenge(tour.playback(), stops.get(index - 1))
                .equals(RaceNotes.challenge(tour.playback(), stops.get(index)));
    return stops.get(index + 1).isStep() && (justSet || stops.get(index).isRest());
  }
}
