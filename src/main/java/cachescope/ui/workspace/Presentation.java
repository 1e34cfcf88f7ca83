package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Slide;
import cachescope.diagram.talk.Beat;
import cachescope.diagram.talk.Staging;
import cachescope.diagram.talk.Talk;
import cachescope.lesson.Lesson;
import cachescope.lesson.Tour;
import cachescope.lesson.exercise.Prediction;
import cachescope.ui.Desk;
import cachescope.ui.classroom.Classroom;
import cachescope.ui.keep.RunningOrder;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import cachescope.ui.stage.Fonts;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;

/**
 * The place in a {@link Talk}, and the way on from it: through the beats of a stop, into a try and
 * back, and from the end of one lesson to the next.
 */
final class Presentation {
  /** What the ribbon of a what-if takes of the heading's line. */
  private static final String ROOM_FOR_RIBBON = " ".repeat(56);

  /** Why the workbench is about to show something else. */
  private enum Errand {
    NONE,
    BACK,
    INTO_TRY,
    PAST_TRY,
    NEXT_LESSON
  }

  /** A beat of a stop. It outlasts a change of view, and a visit to a try or a what-if. */
  private record Position(Lesson lesson, int ordinal, int beat) {
    @SuppressWarnings("ReferenceEquality") // A lesson that is opened again starts afresh.
    boolean isAt(Place place) {
      return lesson == place.playback().lesson() && ordinal == place.stop().ordinal();
    }
  }

  private final Desk desk;
  private final Workbench workbench;
  private final RunningOrder order;
  private final IntConsumer go;
  private final Runnable redraw;
  private final Map<Showing.Mode, Position> positions = new EnumMap<>(Showing.Mode.class);
  private final Map<Prediction, String> tryVotes = new HashMap<>();
  private Optional<Talk> talk = Optional.empty();
  private List<Beat> beats = List.of();
  private int beat;
  private boolean wordless;
  private Errand errand = Errand.NONE;
  private boolean leaving;

  /** {@code go} moves to a stop by its index, and {@code redraw} shows another beat of this one. */
  Presentation(Desk desk, IntConsumer go, Runnable redraw) {
    this.desk = desk;
    this.workbench = desk.workbench();
    this.go = go;
    this.redraw = redraw;
    order = desk.runningOrder();
    desk.pendingCommands().addListener((property, old, now) -> leaving &= now.intValue() > 0);
  }

  /** Takes up what the workbench shows. It is {@code wordless} while the page is beside it. */
  void follow(Showing now, boolean wordless) {
    Place place = now.place();
    this.wordless = wordless;
    if (talk.filter(it -> it.board() == place.board()).isEmpty()) {
      talk = Optional.of(new Talk(place.board(), Fonts::width));
    }
    beats = beatsAt(now, place.index());
    Errand arrived = errand;
    errand = Errand.NONE;
    int first = beats.get(0).kind() == Beat.Kind.TITLE && arrived != Errand.NEXT_LESSON ? 1 : 0;
    select(
        arrived == Errand.BACK
            ? beats.size() - 1
            : Optional.ofNullable(positions.get(now.mode()))
                .filter(it -> it.isAt(place) && arrived != Errand.NEXT_LESSON)
                .map(it -> Math.min(it.beat(), beats.size() - 1))
                .orElse(first));
    if (arrived == Errand.INTO_TRY && now.mode() == Showing.Mode.TRY) {
      // A try would play by itself, and a room needs time to vote.
      Platform.runLater(() -> go.accept(0));
    } else if (arrived == Errand.PAST_TRY && beat().attempt().isPresent()) {
      Platform.runLater(this::onward);
    }
  }

  Beat beat() {
    return beats.get(beat);
  }

  /** Draws the beats of what is showing. */
  Staging staging() {
    Showing now = now();
    Tour tour = now.place().tour();
    return new Staging(
        now.place().board(),
        index ->
            switch (now.mode()) {
              case LESSON, SANDBOX -> Staging.headingOf(tour, index);
              case TRY -> Staging.headingOfTry(tour);
              case WHAT_IF -> {
                Place from = now.lesson().orElse(now.place());
                Slide own = Staging.headingOf(from.tour(), from.index());
                yield new Slide(own.title(), own.subtitle(), ROOM_FOR_RIBBON);
              }
            },
        true,
        this::voteOn);
  }

  /** What → will show, unless that is in another run. */
  Optional<Beat> upcoming() {
    Place place = now().place();
    if (beat().attempt().isPresent()) {
      return Optional.empty();
    }
    return beat + 1 < beats.size()
        ? Optional.of(beats.get(beat + 1))
        : place.atEnd() ? Optional.empty() : Optional.of(beatsAt(now(), place.index() + 1).get(0));
  }

  /** What → will do when nothing is {@link #upcoming}. */
  String wayOn() {
    if (beat().attempt().isPresent()) {
      return tr("→ runs this try, and ↓ passes over it.");
    }
    return switch (now().mode()) {
      case TRY -> tr("→ goes on with the lesson.");
      case LESSON ->
          nextLesson()
              .map(id -> tr("→ opens the next lesson: {0}", RunningOrder.title(id)))
              .orElse(tr("That was the last lesson."));
      case WHAT_IF, SANDBOX -> tr("This is the latest step.");
    };
  }

  List<Prediction> openQuestions() {
    return talk.orElseThrow().openAt(now().place().index());
  }

  void vote(Staging.Choice choice) {
    if (now().mode() == Showing.Mode.LESSON) {
      desk.classroom().answer(choice.question(), choice.value());
    } else {
      tryVotes.put(choice.question(), choice.value());
      redraw.run();
    }
  }

  void step(int by) {
    if (by < 0) {
      back();
    } else if (beat().attempt().isPresent()) {
      tryVotes.clear();
      leave(Errand.INTO_TRY, () -> workbench.tryOut(beat().attempt().orElseThrow()));
    } else {
      onward();
    }
  }

  /** Goes on from a try that is announced or under way. */
  void passOverTry() {
    if (now().mode() == Showing.Mode.TRY) {
      leave(Errand.PAST_TRY, workbench::returnToLesson);
    } else if (beat().attempt().isPresent()) {
      onward();
    }
  }

  private void onward() {
    Showing now = now();
    if (beat + 1 < beats.size()) {
      select(beat + 1);
      redraw.run();
    } else if (!now.place().atEnd()) {
      go.accept(now.place().index() + 1);
    } else if (now.mode() == Showing.Mode.TRY) {
      passOverTry();
    } else if (now.mode() == Showing.Mode.LESSON) {
      nextLesson()
          .ifPresentOrElse(
              id -> leave(Errand.NEXT_LESSON, () -> workbench.open(() -> RunningOrder.open(id))),
              () -> desk.tell(Notice.news(tr("That was the last lesson."))));
    }
  }

  private void back() {
    Showing now = now();
    if (beat > 0) {
      select(beat - 1);
      redraw.run();
    } else if (now.place().index() > 0) {
      errand = Errand.BACK;
      go.accept(now.place().index() - 1);
    } else if (now.mode() == Showing.Mode.TRY) {
      leave(Errand.NONE, workbench::returnToLesson);
    }
  }

  /** A second press, while the worker is on its way, must not send it again. */
  private void leave(Errand why, Runnable action) {
    if (!leaving) {
      leaving = true;
      errand = why;
      action.run();
    }
  }

  private void select(int index) {
    beat = index;
    Place place = now().place();
    if (!wordless) {
      positions.put(
          now().mode(), new Position(place.playback().lesson(), place.stop().ordinal(), index));
    }
  }

  private List<Beat> beatsAt(Showing now, int index) {
    if (wordless) {
      return List.of(Beat.scene(index));
    }
    Talk script = talk.orElseThrow();
    if (!now.mode().isAuthors()) {
      return List.of(script.unscripted(index));
    }
    return index == 0 && now.mode() == Showing.Mode.LESSON
        ? Stream.concat(Stream.of(Talk.title()), script.at(0).stream()).toList()
        : script.at(index);
  }

  private Optional<String> voteOn(Prediction question) {
    return desk.classroom().cards().get().stream()
        .filter(card -> card.question().equals(question))
        .findFirst()
        .flatMap(Classroom.Card::given)
        .or(() -> Optional.ofNullable(tryVotes.get(question)));
  }

  private Optional<String> nextLesson() {
    return order.after(now().place().playback().lesson(), desk.ownShelf().get());
  }

  private Showing now() {
    return workbench.showing().get().orElseThrow();
  }
}
