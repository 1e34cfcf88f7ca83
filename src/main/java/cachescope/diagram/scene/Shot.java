package cachescope.diagram.scene;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.CheckStory;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.search.Ruling;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.system.strategy.Strategy;
import java.util.List;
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

  /** Whether the user is to give the next command, so that an empty panel may suggest one. */
  public boolean invitesCommand() {
    return live && index + 1 == tour.stops().size();
  }

  /** What a rule has said of the race that has just ended. */
  public Optional<Ruling> ruling() {
    return RaceNotes.ruling(tour.playback(), stop());
  }

  /** What happened; or, at rest, how things stand and what comes next. */
  public Caption caption() {
    if (tour.viewAt(stop()) == View.SCHEDULES) {
      return tour.checkAt(stop())
          .map(it -> CheckStory.caption(it.outcome()))
          .orElseGet(() -> Caption.plain(tr("No race has been checked here.")));
    }
    if (main.stepped()) {
      Caption step = main.caption().orElseThrow();
      return ruling().map(step::judged).orElse(step);
    }
    Optional<Caption> twins = twin.filter(Still::stepped).flatMap(Still::caption);
    if (twins.isPresent()) {
      return twins.get();
    }
    if (main.superseded().isPresent()
        && !main.trace()
            .moments()
            .get(main.position() - 1)
            .changes(Change.Reconfigured.class)
            .isEmpty()) {
      return tooLate(main.superseded().get());
    }
    boolean last = index + 1 == tour.stops().size();
    Optional<String> forecast =
        Optional.of(index + 1)
            .filter(next -> !last)
            .map(tour.stops()::get)
            .filter(next -> !next.isRest())
            .flatMap(
                next -> Forecast.of(tour.playback().statements().get(next.statement()).text()));
    if (forecast.isPresent()) {
      return Caption.plain(forecast.get());
    }
    boolean running =
        main.state().cards().stream().anyMatch(Card::running)
            || (tour.viewAt(stop()) == View.PATH
                && main.state()
                    .cluster()
                    .map(ClusterState::directory)
                    .filter(it -> !it.behind().isEmpty() || it.canMove())
                    .isPresent());
    Caption standing = Caption.plain(ready().or(() -> opening(last)).orElseGet(this::latest));
    if (!live || !running) {
      return standing;
    }
    return standing.then(
        last
            ? tr("Click a card, or press its number, to run its next operation.")
            : tr("Press → to go on, or a card's number to take over."));
  }

  /** The race that goes on says nothing of a strategy that was chosen after it began. */
  private Caption tooLate(Strategy kept) {
    String next = main.state().settings().strategy().name();
    Caption caption =
        new Caption(
            tr("The running requests keep {0}. Only new ones use {1}.", kept.name(), next),
            Caption.Tone.WARNING);
    return live
        ? caption.then(
            tr(
                "To replay this race with it, click “new requests” above, or type “{0}”.",
                Words.line("compare", "strategy", next)))
        : caption;
  }

  /** Of the rows that a lesson is given to start with, the last is no news. */
  private Optional<String> opening(boolean last) {
    if (last || index > 0 || !showsRequests() || !main.state().cards().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        live
            ? tr("No request has run yet. Press Next or → to begin.")
            : tr("No request has run yet."));
  }

  /** A step that is told again must not seem to happen again. */
  private String latest() {
    String text = main.caption().map(Caption::text).orElse("");
    if (text.isEmpty()) {
      return tr("Nothing has happened yet.");
    }
    boolean step = main.trace().moments().get(main.position() - 1).event().isStep();
    if (step && tour.numberAt(main.position()) == 0) {
      return tr("The scene is set.");
    }
    return showsRequests() && step
        ? tr("Step {0} was the latest: {1}", tour.numberAt(main.position()), text)
        : text;
  }

  private boolean showsRequests() {
    return List.of(View.PATH, View.SIDE_BY_SIDE, View.TABLES).contains(tour.viewAt(stop()));
  }

  /** Of several requests at the starting line, the last to start is no news. */
  private Optional<String> ready() {
    List<Card> cards = main.state().cards();
    boolean fresh =
        cards.size() > 1
            && cards.stream()
                .allMatch(
                    card -> card.running() && !main.cast().hasAsked(card.actor(), main.position()));
    return fresh
        ? Optional.of(tr("{0} requests are ready to run.", cards.size()))
        : Optional.empty();
  }
}
