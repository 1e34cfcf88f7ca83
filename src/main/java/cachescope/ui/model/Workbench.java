package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.lesson.Block;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Race;
import cachescope.lesson.SandboxStorage;
import cachescope.lesson.Tries;
import cachescope.lesson.Verdict;
import cachescope.lesson.command.View;
import cachescope.live.Storage;
import cachescope.sim.search.Schedule;
import cachescope.system.store.Engine;
import cachescope.ui.keep.Drawer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The lesson or sandbox on the stage, and every action on it. Stepping only reads, so it answers at
 * once. Whatever runs commands does so on the worker, and on an error leaves all as it was.
 */
public final class Workbench {
  private final Worker worker;
  private final Consumer<Notice> notices;
  private final Runnable arrived;
  private final Turns turns;
  private Experiments experiments;
  private Optional<Verdict> check = Optional.empty();
  private Keepsakes keepsakes = new Keepsakes();

  private final ObjectProperty<Optional<Showing>> showing =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Backend> backend;

  /** The place in the open lesson from which the kept what-if took over. */
  private final ObjectProperty<Optional<Place>> whatIf =
      new SimpleObjectProperty<>(Optional.empty());

  /** {@code arrived} is called when something new has been put on the stage. */
  public Workbench(Backend backend, Worker worker, Consumer<Notice> notices, Runnable arrived) {
    this(backend, worker, notices, arrived, Optional.empty());
  }

  /** One that keeps its sandbox and its what-if in a drawer as they change. */
  public Workbench(
      Backend backend,
      Worker worker,
      Consumer<Notice> notices,
      Runnable arrived,
      Optional<Drawer<Trial>> drawer) {
    this.backend = new SimpleObjectProperty<>(backend);
    this.experiments = new Experiments(drawer);
    this.turns = new Turns(worker, showing::get, this.backend::get, () -> experiments.keep());
    this.worker = worker;
    this.notices = notices;
    this.arrived = arrived;
  }

  /** Empty until something has been opened. */
  public ReadOnlyObjectProperty<Optional<Showing>> showing() {
    return showing;
  }

  /** Calls back with what is shown now, and with each new thing shown. */
  public void watch(Consumer<Showing> watcher) {
    showing.addListener((property, old, now) -> now.ifPresent(watcher));
    showing.get().ifPresent(watcher);
  }

  public ReadOnlyObjectProperty<Backend> backend() {
    return backend;
  }

  public Optional<Place> place() {
    return showing.get().map(Showing::place);
  }

  public Keepsakes keepsakes() {
    return keepsakes;
  }

  public boolean hasWhatIf() {
    return whatIf.get().isPresent();
  }

  public void open(Supplier<Lesson> source) {
    openAt(() -> Optional.of(new Opening(source.get(), 0)));
  }

  /** {@code done} is called once it is on the stage. */
  public void open(Supplier<Lesson> source, Runnable done) {
    openAt(() -> Optional.of(new Opening(source.get(), 0)), done);
  }

  /** The source is asked on the worker. If it gives nothing, nothing changes. */
  public void openAt(Supplier<Optional<Opening>> source) {
    openAt(source, () -> {});
  }

  private void openAt(Supplier<Optional<Opening>> source, Runnable done) {
    turns.take(
        (now, on) -> source.get().map(it -> Showing.lesson(it.run(on), Optional.empty())),
        result -> {
          if (result.isPresent()) {
            whatIf.set(Optional.empty());
            arrive(result);
            done.run();
          }
        },
        this::refuse);
  }

  /** Reads the lesson's file again and, if it has changed, shows it at the same place. */
  public void reload() {
    turns.take(
        (now, on) -> now.flatMap(it -> Revision.of(it, on)),
        result ->
            result.ifPresent(
                revised -> {
                  showing.set(showing.get().map(now -> Revision.keepingPlace(now, revised)));
                  notices.accept(
                      Notice.news(tr("The lesson's file has changed, and was read again.")));
                }),
        this::refuse);
  }

  public void openSandbox() {
    turns.take((now, on) -> Optional.of(experiments.sandbox(on)), this::arrive, this::refuse);
  }

  /** Puts kept work on the stage. Any that it displaces goes on offer in its turn. */
  public void restore(Drawer.Piece<Trial> piece) {
    turns.take(
        (now, on) -> Optional.of(experiments.restore(piece, on)), this::arrive, this::refuse);
  }

  public void clearSandbox() {
    change((now, on) -> experiments.clearSandbox(on));
  }

  public void jump(int index) {
    showing.set(showing.get().map(now -> now.at(now.place().at(index), false)));
  }

  public void move(int stops) {
    place().ifPresent(now -> jump(now.index() + stops));
  }

  /** Moves on a stop, as playing does. */
  public void advance() {
    showing.set(
        showing
            .get()
            .map(now -> now.at(now.place().at(now.place().index() + 1), now.catchingUp())));
  }

  /**
   * Choosing the view that the lesson shows here lets the lesson choose again from now on. All
   * schedules are a look aside from one stop, after which the steps go on in their own view.
   */
  public void choose(View wanted) {
    showing.set(showing.get().map(now -> now.choosing(wanted, check)));
  }

  /** Tells of the check that goes with the race on the stage, for the view of all schedules. */
  public void hold(Optional<Verdict> latest) {
    check = latest;
  }

  /** Runs what is on the stage again on another engine, and keeps the place. */
  public void use(Engine engine) {
    Backend wanted = new Backend(engine, backend.get().memcached());
    turns.take(
        (now, on) -> now.map(it -> experiments.again(it, wanted)),
        result -> {
          backend.set(wanted);
          showing.set(result);
        },
        this::refuse);
  }

  /** Runs commands, and shows any refusal as a notice. */
  public void run(String text) {
    run(text, () -> {}, this::refuse);
  }

  /**
   * Runs commands from the stop that is showing. In a lesson this takes over, and earlier in a
   * sandbox it branches.
   */
  public void run(String text, Runnable done, Consumer<String> refused) {
    turns.take(
        (now, on) -> now.map(it -> Typed.run(text, it, experiments, on)),
        result -> {
          show(result);
          done.run();
        },
        refused);
  }

  /**
   * Plays a schedule of a race: as a what-if beside a lesson, or else as a branch of the sandbox.
   */
  public void play(Race race, Schedule schedule, boolean besideLesson) {
    List<String> lines = race.lines(schedule);
    play(race.setup(), lines.subList(race.setup().size(), lines.size()), besideLesson);
  }

  /** Plays a schedule of a check of the race on the stage, and shows what its rule says of it. */
  public void play(Verdict of, Schedule schedule) {
    play(of.race().setup(), of.moves(schedule), true);
  }

  /** The same for any commands, which run after {@code setup} alone. */
  public void play(List<String> setup, List<String> moves, boolean besideLesson) {
    turns.take(
        (now, on) ->
            Optional.of(
                experiments.play(
                    now.filter(it -> besideLesson).orElseGet(() -> experiments.sandbox(on)),
                    setup,
                    moves,
                    on)),
        this::arrive,
        this::refuse);
  }

  /** Plays a try block of the open lesson. The lesson keeps its place, and any what-if stays. */
  public void tryOut(Block.Try attempt) {
    change(
        (now, on) ->
            now.lesson()
                .filter(place -> place.playback().lesson().tries().contains(attempt))
                .map(
                    place ->
                        Experiments.tried(
                            on.play(Tries.branch(place.playback(), attempt), true), place))
                .orElse(now));
  }

  public void undo() {
    change((now, on) -> now.canUndo() ? experiments.undo(now, on) : now);
  }

  public void returnToLesson() {
    change(
        (now, on) ->
            now.lesson()
                .map(place -> Showing.lesson(place.on(on, Optional.empty()), Optional.empty()))
                .orElse(now));
  }

  public void resumeWhatIf() {
    Optional<Place> from = whatIf.get();
    change(
        (now, on) ->
            from.isEmpty()
                ? now
                : experiments.latest(Showing.Mode.WHAT_IF, from, Optional.empty(), on));
  }

  /** Writes the what-if or the sandbox as a lesson file. */
  public void save(Path file) {
    turns.take(
        (now, on) -> {
          now.ifPresent(it -> experiments.save(it.mode(), file));
          return now;
        },
        result ->
            notices.accept(
                Notice.news(tr("Saved {0}.", file))
                    .offering(tr("Open it"), () -> open(() -> LessonFiles.read(file)))),
        this::refuse);
  }

  /** The sandbox's cache, for a memcached server. The sandbox must have been opened. */
  public Storage storage() {
    return new SandboxStorage(
        () -> experiments.get(Showing.Mode.SANDBOX).sandbox(),
        worker.background(),
        () -> worker.window().execute(this::followClients));
  }

  /** Frees the experiments, which on real memcached removes their keys. It waits only briefly. */
  public void close() {
    CompletableFuture.runAsync(experiments::close, worker.background())
        .completeOnTimeout(null, 2, TimeUnit.SECONDS)
        .join();
  }

  /**
   * Gives up all that it holds, once what is queued has run, for another workbench to go on with.
   */
  public void leave(Consumer<Handover> heir) {
    turns.take(
        (now, on) -> now,
        now -> {
          Handover held = new Handover(experiments, now, whatIf.get(), keepsakes);
          experiments = new Experiments(Optional.empty());
          heir.accept(held);
        },
        this::refuse);
  }

  /** Goes on where another left off, in the language that is now in force. */
  public void resume(Handover held, Runnable done) {
    experiments = held.experiments();
    keepsakes = held.keepsakes();
    whatIf.set(held.whatIf());
    AtomicReference<Optional<Place>> origin = new AtomicReference<>(held.whatIf());
    turns.take(
        (now, on) -> {
          Handover translated = held.translated(on);
          origin.set(translated.whatIf());
          return translated.showing();
        },
        result -> {
          whatIf.set(origin.get());
          show(result);
          done.run();
        },
        this::refuse);
  }

  private void followClients() {
    turns.take(
        (now, on) ->
            now.filter(it -> it.mode() == Showing.Mode.SANDBOX)
                .map(it -> experiments.latest(it.mode(), it.lesson(), it.view(), on)),
        result ->
            result.ifPresent(grown -> showing.set(showing.get().map(now -> now.grownTo(grown)))),
        this::refuse);
  }

  private void change(BiFunction<Showing, Backend, Showing> job) {
    turns.take((now, on) -> now.map(it -> job.apply(it, on)), this::show, this::refuse);
  }

  private void show(Optional<Showing> result) {
    result.filter(it -> it.mode() == Showing.Mode.WHAT_IF).ifPresent(it -> whatIf.set(it.lesson()));
    showing.set(result);
  }

  private void arrive(Optional<Showing> result) {
    show(result);
    arrived.run();
  }

  private void refuse(String message) {
    notices.accept(Notice.error(message));
  }
}
