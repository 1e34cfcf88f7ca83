package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Narrator;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.LessonScore;
import cachescope.lesson.exercise.Logbook;
import cachescope.lesson.exercise.Logbook.Answer;
import cachescope.lesson.exercise.Logbook.Bookmark;
import cachescope.lesson.exercise.Logbook.Result;
import cachescope.lesson.exercise.PagePlace;
import cachescope.lesson.exercise.Paper;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import cachescope.lesson.exercise.Tasks;
import cachescope.sim.trace.Trace;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Opening;
import cachescope.ui.model.Place;
import cachescope.ui.model.Shelf;
import cachescope.ui.model.Showing;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Follows the student through the open lesson: its questions, the answers, and the place. */
public final class Classroom {
  private final Desk desk;
  private final Notebook notebook;
  private final ObjectProperty<List<Card>> cards = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Tasks>> assignment =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Path>> marked =
      new SimpleObjectProperty<>(Optional.empty());
  private Optional<Sitting> sitting = Optional.empty();

  /**
   * A question as it stands at the stop that is showing.
   *
   * @param given the student's answer
   * @param caption the run's own words for the answer, once that is revealed
   */
  public record Card(
      Prediction question, Optional<String> given, boolean revealed, String caption) {}

  /** The open lesson. One that is in no file has no id, and its answers last while it is open. */
  private record Sitting(Quiz quiz, Optional<String> id, Logbook scratch) {}

  public Classroom(Desk desk) {
    this.desk = desk;
    notebook = desk.stores().notebook();
    desk.onClose(notebook::dropWatchers);
    desk.picker().set(this::pick);
    desk.workbench().watch(this::follow);
    notebook.watch(this::deal);
  }

  public Notebook notebook() {
    return notebook;
  }

  /** The questions to show now. */
  public ReadOnlyObjectProperty<List<Card>> cards() {
    return cards;
  }

  /** Opens the lesson that was open last, at its place. If there is none, nothing happens. */
  public void reopen() {
    notebook.whenReady(
        () -> {
          Logbook copy = new Logbook();
          copy.add(notebook.logbook());
          open(CompletableFuture.completedFuture(copy));
        });
  }

  /** The same at a launch, where the lesson runs without waiting for the window's thread. */
  public void reopenStored() {
    open(notebook.stored());
  }

  /** Forgets the answers, the finished lessons and the place, and offers to take that back. */
  public void forget() {
    Logbook before = new Logbook();
    before.add(notebook.logbook());
    notebook.write(page -> page.add(before.eraser()));
    desk.tell(
        Notice.news(tr("Your progress is cleared."))
            .offering(tr("Undo"), () -> notebook.write(page -> page.add(before))));
  }

  /** Goes on with the assignments that another had open. */
  public void succeed(Classroom old) {
    assignment.set(old.assignment.get());
    marked.set(old.marked.get());
  }

  /** The lesson that Marking has open. */
  ObjectProperty<Optional<Path>> marked() {
    return marked;
  }

  /** The assignment that Practice has open. */
  ReadOnlyObjectProperty<Optional<Tasks>> assignment() {
    return assignment;
  }

  /** Turns to the exercises that a lesson sets. */
  void work(Lesson lesson) {
    try {
      Tasks tasks = Paper.of(lesson).map(Tasks.class::cast).orElseGet(() -> Assignment.of(lesson));
      if (tasks.size() == 0) {
        throw new InputException(tr("This homework has nothing to hand in."));
      }
      work(tasks);
    } catch (InputException e) {
      desk.refuse(e.getMessage());
    }
  }

  void work(Tasks set) {
    // The same one again must open again.
    assignment.set(Optional.empty());
    assignment.set(Optional.of(set));
    desk.screen().set(Screen.PRACTICE);
  }

  /** Takes a prediction. It is marked when the run comes to its answer. */
  public void answer(Prediction question, String value) {
    keep(question, new Answer(Result.OPEN, value));
  }

  /** How the student stands with the open lesson. */
  Optional<LessonScore> score() {
    return sitting.map(
        it ->
            LessonScore.of(
                logbook(it),
                it.id().orElse(""),
                it.quiz().predictions().stream().map(Prediction::key).toList()));
  }

  /** The first question of the open lesson that has no right answer. */
  Optional<Prediction> firstMissed() {
    return sitting.stream()
        .flatMap(it -> it.quiz().predictions().stream())
        .filter(question -> kept(question).filter(it -> it.result() == Result.RIGHT).isEmpty())
        .findFirst();
  }

  private void open(CompletableFuture<Logbook> stored) {
    desk.workbench()
        .openAt(
            () -> stored.join().bookmark().flatMap(it -> read(it, PagePlace.of(stored.join()))));
  }

  private Optional<Opening> read(Bookmark bookmark, Optional<PagePlace> page) {
    try {
      return Optional.of(
          new Opening(Course.open(Path.of(bookmark.lesson())), bookmark.stop(), page));
    } catch (InputException | InvalidPathException e) {
      desk.window()
          .execute(
              () -> {
                notebook.write(Logbook::dropBookmark);
                desk.refuse(
                    tr("The lesson that you had open cannot be opened. {0}", e.getMessage()));
              });
      return Optional.empty();
    }
  }

  @SuppressWarnings("ReferenceEquality") // Equal runs are slow to tell, and are different sittings.
  private void follow(Showing now) {
    if (now.mode() != Showing.Mode.LESSON) {
      deal();
      return;
    }
    Place place = now.place();
    Playback playback = place.playback();
    if (sitting.filter(it -> it.quiz().playback() == playback).isEmpty()) {
      sitting =
          Optional.of(
              new Sitting(new Quiz(playback), Shelf.idOf(playback.lesson()), new Logbook()));
    }
    for (Prediction question : sitting.orElseThrow().quiz().predictions()) {
      kept(question)
          .filter(it -> it.result() == Result.OPEN && place.stop().ordinal() >= question.revealed())
          .map(
              it ->
                  new Answer(
                      question.isRight(it.value()) ? Result.RIGHT : Result.WRONG, it.value()))
          .ifPresent(marked -> keep(question, marked));
    }
    sitting
        .flatMap(Sitting::id)
        .ifPresent(
            id ->
                notebook.write(
                    page -> {
                      page.mark(
                          new Bookmark(id, place.stop().bookmark()),
                          PagePlace.at(place.tour(), place.index()));
                      if (place.atEnd()) {
                        page.finish(id);
                      }
                    }));
    if (place.atEnd()) {
      sitting.orElseThrow().scratch().finish("");
    }
    deal();
  }

  private Optional<Answer> kept(Prediction question) {
    return sitting.flatMap(it -> logbook(it).answer(it.id().orElse(""), question.key()));
  }

  private Logbook logbook(Sitting open) {
    return open.id().isPresent() ? notebook.logbook() : open.scratch();
  }

  private void keep(Prediction question, Answer answer) {
    Sitting open = sitting.orElseThrow();
    open.id()
        .ifPresentOrElse(
            id -> notebook.write(page -> page.answer(id, question.key(), answer)),
            () -> open.scratch().answer("", question.key(), answer));
    deal();
  }

  private void deal() {
    List<Card> now =
        desk.workbench().showing().get().filter(it -> it.mode() == Showing.Mode.LESSON).stream()
            .map(Showing::place)
            .flatMap(
                place ->
                    sitting.stream()
                        .flatMap(it -> it.quiz().at(place.stop()).stream())
                        .map(question -> card(question, place)))
            .toList();
    if (!now.equals(cards.get())) {
      cards.set(now);
    }
  }

  /** An answer that has been marked would give an open question away, so it is asked afresh. */
  private Card card(Prediction question, Place place) {
    boolean revealed = place.stop().ordinal() >= question.revealed();
    return new Card(
        question,
        kept(question).filter(it -> revealed || it.result() == Result.OPEN).map(Answer::value),
        revealed,
        revealed ? caption(question, place) : "");
  }

  static String caption(Prediction question, Place place) {
    if (!question.evidence().isEmpty() || question.telling().isEmpty()) {
      return question.evidence();
    }
    int position = question.telling().getAsInt();
    Trace trace = place.playback().trace();
    return tr(
        "Step {0}: {1}",
        place.tour().numberAt(position),
        Narrator.caption(trace, position, trace.stateAt(position)).text());
  }

  /** A click on the stage answers the first question that waits for one, or else the last. */
  private boolean pick(List<String> texts) {
    List<Card> fitting =
        cards.get().stream()
            .filter(card -> !card.revealed() && card.question().pickedBy(texts).isPresent())
            .toList();
    if (fitting.isEmpty()) {
      return false;
    }
    Prediction question =
        fitting.stream()
            .filter(card -> card.given().isEmpty())
            .findFirst()
            .orElse(fitting.get(fitting.size() - 1))
            .question();
    answer(question, question.pickedBy(texts).orElseThrow().value());
    return true;
  }
}
