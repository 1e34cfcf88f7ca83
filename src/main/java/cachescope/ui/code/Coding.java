package cachescope.ui.code;

import cachescope.lesson.Attempt;
import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Sandbox;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Statement;
import cachescope.system.python.Program;
import cachescope.ui.Desk;
import cachescope.ui.model.Job;
import cachescope.ui.model.Place;
import cachescope.ui.model.Shelf;
import cachescope.ui.model.Showing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The code that a student can edit at the place on the stage, their version of it, and what that
 * came to. It is apart from the run, so stepping and undo leave it as it is.
 */
public final class Coding {
  /** What can be laid over the stage. */
  enum Sheet {
    NONE,
    FIX,
    SCRATCH
  }

  private record Read(Playback playback, Fixes fixes, String lesson) {}

  private final Desk desk;
  private final CodeStore store;
  private final Job job;
  private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.NONE);
  private final ObjectProperty<Optional<FixTask>> task =
      new SimpleObjectProperty<>(Optional.empty());

  /** Empty until the task's file has been read. */
  private final ObjectProperty<Optional<KeptCode>> work =
      new SimpleObjectProperty<>(Optional.empty());

  private final ObjectProperty<Optional<Attempt>> attempt =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<CodeBlock>> offered =
      new SimpleObjectProperty<>(Optional.empty());

  /** The latest runs: a what-if and its lesson. */
  private final Deque<Read> reads = new ArrayDeque<>();

  /** The student's code in the schedule that was last played. */
  private Optional<String> played = Optional.empty();

  private Optional<Showing> shown = Optional.empty();

  /** With {@code before}, it goes on with what another desk had kept. */
  public Coding(Desk desk, Optional<Coding> before) {
    this.desk = desk;
    store = before.map(it -> it.store).orElseGet(() -> new CodeStore(desk.stores().data()));
    job = new Job(desk.worker("fixes"));
    desk.onClose(job::cancel);
    desk.workbench().watch(this::follow);
  }

  /** The defs that a command typed at this place can call. */
  public Program program(Place place) {
    return read(place).fixes().programs().at(place.stop());
  }

  /** Calls back with the student's code for a fix that a lesson sets, or with nothing. */
  public void kept(Lesson lesson, String fixKey, Consumer<String> done) {
    store.get(
        FixTask.nameOfSet(idOf(lesson), fixKey),
        kept -> done.accept(kept.map(KeptCode::code).orElse("")));
  }

  /** Opens the sheet in which new code is written, and adds this to it. */
  public void write(Optional<CodeBlock> start) {
    sheet.set(Sheet.SCRATCH);
    offered.set(start);
    offered.set(Optional.empty());
  }

  ReadOnlyObjectProperty<Optional<CodeBlock>> offered() {
    return offered;
  }

  ObjectProperty<Sheet> sheet() {
    return sheet;
  }

  ReadOnlyObjectProperty<Optional<FixTask>> task() {
    return task;
  }

  ReadOnlyObjectProperty<Optional<KeptCode>> work() {
    return work;
  }

  ReadOnlyObjectProperty<Optional<Attempt>> attempt() {
    return attempt;
  }

  CodeStore store() {
    return store;
  }

  Job job() {
    return job;
  }

  /** Calls back now, and when the task, the code or its verdict changes. */
  void watch(Runnable watcher) {
    Stream.of(task, work, attempt)
        .forEach(it -> it.addListener((property, old, now) -> watcher.run()));
    watcher.run();
  }

  boolean hasReached(KeptCode.Status status) {
    return work.get().filter(it -> it.status().compareTo(status) >= 0).isPresent();
  }

  void type(String code) {
    work.get().filter(it -> !it.code().equals(code)).ifPresent(it -> keep(it.with(code)));
  }

  void check() {
    if (task.get().isEmpty() || work.get().isEmpty()) {
      return;
    }
    Fix fix = task.get().get().fix();
    String code = work.get().get().code();
    attempt.set(Optional.empty());
    job.start(progress -> fix.attempt(code, progress), result -> judged(fix, result), desk::refuse);
  }

  void play(Attempt of, Attempt.Replay replay) {
    played = Optional.of(new CodeBlock(CodeBlock.Language.PYTHON, of.code()).text());
    sheet.set(Sheet.NONE);
    desk.workbench().play(replay.setup(), replay.moves(), true);
  }

  private void judged(Fix fix, Attempt result) {
    attempt.set(Optional.of(result));
    if (result.refusal().isEmpty() && !result.code().strip().equals(fix.starter().strip())) {
      KeptCode.Status status = result.passed() ? KeptCode.Status.SOLVED : KeptCode.Status.TRIED;
      work.get().ifPresent(it -> keep(it.reaching(status)));
    }
  }

  private void keep(KeptCode kept) {
    task.get().ifPresent(it -> store.put(it.name(), kept));
    work.set(Optional.of(kept));
  }

  private void follow(Showing now) {
    boolean replaying = task.get().isPresent() && isReplay(now);
    shown = Optional.of(now);
    if (replaying) {
      return;
    }
    Optional<FixTask> inLesson = now.lesson().flatMap(place -> taskAt(place, place));
    Optional<FixTask> next =
        inLesson
            .filter(FixTask::isSet)
            .or(() -> taskAt(now.place(), now.lesson().orElse(now.place())))
            .or(() -> inLesson);
    if (!next.equals(task.get())) {
      sheet.set(sheet.get() == Sheet.FIX ? Sheet.NONE : sheet.get());
      job.cancel();
      work.set(Optional.empty());
      attempt.set(Optional.empty());
      task.set(next);
      next.ifPresent(this::load);
    }
  }

  /** A schedule that is played with the student's code is no new race to fix. */
  private boolean isReplay(Showing now) {
    return now.mode() != Showing.Mode.LESSON
        && shown.filter(old -> old.title().equals(now.title())).isPresent()
        && played.isPresent()
        && now.place().playback().statements().stream()
            .map(Statement::text)
            .filter(text -> CodeBlock.of(text).isPresent())
            .reduce((earlier, later) -> later)
            .equals(played);
  }

  /** A fix that is set starts from what the student made of the same code in an earlier race. */
  private void load(FixTask wanted) {
    store.get(
        wanted.name(),
        own ->
            store.get(
                wanted.nameInRaces(),
                earlier -> {
                  String code = earlier.map(KeptCode::code).orElseGet(wanted.fix()::starter);
                  if (task.get().equals(Optional.of(wanted)) && work.get().isEmpty()) {
                    work.set(own.or(() -> Optional.of(new KeptCode(KeptCode.Status.EDITED, code))));
                  }
                }));
  }

  private Optional<FixTask> taskAt(Place place, Place lesson) {
    Read origin = read(lesson);
    return read(place)
        .fixes()
        .at(place.stop())
        .map(fix -> new FixTask(origin.lesson(), fix, origin.fixes().isHomework()));
  }

  @SuppressWarnings("ReferenceEquality") // Equal runs are slow to tell.
  private Read read(Place place) {
    Playback playback = place.playback();
    Read read =
        reads.stream()
            .filter(it -> it.playback() == playback)
            .findFirst()
            .orElseGet(() -> new Read(playback, new Fixes(playback), idOf(playback.lesson())));
    reads.removeIf(it -> it == read);
    reads.addFirst(read);
    if (reads.size() > 2) {
      reads.removeLast();
    }
    return read;
  }

  private static String idOf(Lesson lesson) {
    return lesson.file().equals(Sandbox.FILE)
        ? Sandbox.FILE
        : Shelf.idOf(lesson).orElse(lesson.file());
  }
}
