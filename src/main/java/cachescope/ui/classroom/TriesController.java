package cachescope.ui.classroom;

import cachescope.lesson.Backend;
import cachescope.lesson.Block;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Reading;
import cachescope.lesson.Tries;
import cachescope.lesson.exercise.Quiz;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Worker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The cards of the tries that the page has come to. Each lasts while its lesson is open. */
public final class TriesController {
  private final Desk desk;
  private final Worker worker;

  /** By the line of their try blocks. */
  private final Map<Integer, TryCard> cards = new HashMap<>();

  private @Nullable Lesson lesson;

  @FXML private VBox tries;

  public TriesController(Desk desk) {
    this.desk = desk;
    worker = desk.worker("tries");
  }

  @FXML
  private void initialize() {
    desk.workbench().watch(this::show);
  }

  private void show(Showing now) {
    List<TryCard> reached = now.lesson().map(this::reached).orElse(List.of());
    if (!reached.equals(tries.getChildren())) {
      tries.getChildren().setAll(reached);
      if (!reached.isEmpty() && now.lesson().filter(Place::isPastTopOfPage).isPresent()) {
        Controls.scrollTo(reached.get(0), reached.get(reached.size() - 1));
      }
    }
    Controls.present(tries, !reached.isEmpty());
    Optional<Place> staged = Optional.of(now.place()).filter(it -> now.mode() == Showing.Mode.TRY);
    cards.forEach(
        (line, card) ->
            card.follow(staged.filter(it -> it.playback().lesson().pages().get(0).line() == line)));
  }

  @SuppressWarnings("ReferenceEquality") // A lesson that is opened again asks afresh.
  private List<TryCard> reached(Place place) {
    if (lesson != place.playback().lesson()) {
      lesson = place.playback().lesson();
      cards.clear();
    }
    return Reading.at(place.tour(), place.index()).blocks().stream()
        .filter(Block.Try.class::isInstance)
        .map(Block.Try.class::cast)
        .map(it -> cards.computeIfAbsent(it.line(), line -> card(place.playback(), it)))
        .toList();
  }

  /** A question's options may come from the run, so the try is run once out of sight. */
  private TryCard card(Playback playback, Block.Try attempt) {
    TryCard card = new TryCard(desk, playback.lesson(), attempt);
    Backend backend = new Backend(playback.trace().engine(), Optional.empty());
    worker.submit(
        () -> new Quiz(backend.play(Tries.branch(playback, attempt), false)).predictions(),
        card::ask,
        card::refuse);
    return card;
  }
}
