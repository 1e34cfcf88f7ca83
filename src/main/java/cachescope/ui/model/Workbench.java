package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.Backend;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Playback;
import cachescope.lesson.Race;
import cachescope.lesson.Sandbox;
import cachescope.lesson.SandboxStorage;
import cachescope.lesson.command.View;
import cachescope.live.Storage;
import cachescope.sim.search.Schedule;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The lesson or sandbox on the stage, and every action on it. Stepping only reads, so it answers at
 * once. Whatever runs commands does so on the worker, and on an error leaves all as it was.
 *
 * <p>Such actions are queued, and each starts from what the one before it left. So fast typing
 * cannot act on a picture that is out of date.
 */
public final class Workbench {
  private static final Pattern CONSOLE_PLACE = Pattern.compile("^" + Sandbox.FILE + ":(\\d+): ");

  private final Worker worker;
  private final Consumer<Notice> notices;
  private final Runnable arrived;
  private Experiments experiments = new Experiments();
  private final Deque<Runnable> queue = new ArrayDeque<>();
  private final ObjectProperty<Optional<Showing>> showing =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Backend> backend;

  /** The place in the open lesson from which the kept what-if took over. */
  private final ObjectProperty<Optional<Place>> whatIf =
      new SimpleObjectProperty<>(Optional.empty());

  /** {@code arrived} is called when something new has been put on the stage. */
  public Workbench(Backend backend, Worker worker, Consumer<Notice> notices, Runnable arrived) {
    this.backend = new SimpleObjectProperty<>(backend);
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

  public boolean hasWhatIf() {
    return whatIf.get().isPresent();
  }

  public void open(Supplier<Lesson> source) {
    enqueue(
        (now, on) ->
            Optional.of(
                Showing.lesson(
                    Place.start(on.play(source.get(), true), Optional.empty()), Optional.empty())),
        result -> {
          whatIf.set(Optional.empty());
          arrive(result);
        },
        this::refuse);
  }

  /** Reads the lesson's file again and, if it has changed, shows it at the same place. */
  public void reload() {
    enqueue(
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
    enqueue((now, on) -> Optional.of(experiments.sandbox(on)), this::arrive, this::refuse);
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

  /** Choosing the view that the lesson shows here lets the lesson choose again from now on. */
  public void choose(View wanted) {
    showing.set(
        showing
            .get()
            .map(now -> now.in(Optional.of(wanted).filter(it -> it != now.place().stop().view()))));
  }

  /** Runs what is on the stage again on another engine, and keeps the place. */
  public void use(Engine engine) {
    Backend wanted = new Backend(engine, backend.get().memcached());
    enqueue(
        (now, on) -> now.map(it -> again(it, wanted)),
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
   * sandbox it branches. A view that the user chose becomes a command too, so that it is saved.
   */
  public void run(String text, Runnable done, Consumer<String> refused) {
    enqueue(
        (now, on) ->
            now.map(
                it -> {
                  String show =
                      it.view()
                          .filter(view -> view != it.head().stop().view())
                          .map(view -> "show " + view.word())
                          .orElse("");
                  try {
                    return experiments.run(it, show + "\n" + text, on);
                  } catch (InputException e) {
                    throw new InputException(placedIn(text, e.getMessage()));
                  }
                }),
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
    List<String> moves = lines.subList(race.setup().size(), lines.size());
    enqueue(
        (now, on) ->
            Optional.of(
                experiments.play(
                    now.filter(it -> besideLesson).orElseGet(() -> experiments.sandbox(on)),
                    race.setup(),
                    moves,
                    on)),
        this::arrive,
        this::refuse);
  }

  public void undo() {
    change((now, on) -> now.canUndo() ? experiments.undo(now, on) : now);
  }

  public void returnToLesson() {
    change(
        (now, on) ->
            now.lesson()
                .map(place -> Showing.lesson(rerun(place, on, Optional.empty()), Optional.empty()))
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
    enqueue(
        (now, on) -> {
          now.ifPresent(
              it ->
                  Output.write(
                      file, experiments.get(it.mode()).sandbox().markdown().getBytes(UTF_8)));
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
    enqueue(
        (now, on) -> now,
        now -> {
          Handover held = new Handover(experiments, now, whatIf.get());
          experiments = new Experiments();
          heir.accept(held);
        },
        this::refuse);
  }

  /** Goes on where another left off, in the language that is now in force. */
  public void resume(Handover held, Runnable done) {
    experiments = held.experiments();
    whatIf.set(held.whatIf());
    enqueue(
        (now, on) -> held.translated(on),
        result -> {
          show(result);
          done.run();
        },
        this::refuse);
  }

  private void followClients() {
    enqueue(
        (now, on) ->
            now.filter(it -> it.mode() == Showing.Mode.SANDBOX)
                .map(it -> experiments.latest(it.mode(), it.lesson(), it.view(), on)),
        result ->
            result.ifPresent(
                grown ->
                    showing.set(
                        showing
                            .get()
                            .map(
                                now ->
                                    now.head().atEnd()
                                        ? grown
                                        : grown.at(grown.place().at(now.place().index()), false)))),
        this::refuse);
  }

  private Showing again(Showing now, Backend on) {
    if (now.mode() == Showing.Mode.LESSON) {
      return Showing.lesson(rerun(now.place(), on, now.view()), now.view());
    }
    Showing end = experiments.latest(now.mode(), now.lesson(), now.view(), on);
    return end.at(end.place().at(now.place().index()), false);
  }

  private static Place rerun(Place place, Backend on, Optional<View> view) {
    Playback old = place.playback();
    return place.in(old.trace().engine() == on.engine() ? old : on.play(old.lesson(), true), view);
  }

  /** A message about one line needs no place. The line before the text held the view. */
  private static String placedIn(String text, String message) {
    return CONSOLE_PLACE
        .matcher(message)
        .replaceFirst(
            place ->
                text.strip().contains("\n")
                    ? tr("Line {0}: ", Integer.parseInt(place.group(1)) - 1)
                    : "");
  }

  private void change(BiFunction<Showing, Backend, Showing> job) {
    enqueue((now, on) -> now.map(it -> job.apply(it, on)), this::show, this::refuse);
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

  private void enqueue(
      BiFunction<Optional<Showing>, Backend, Optional<Showing>> job,
      Consumer<Optional<Showing>> done,
      Consumer<String> refused) {
    queue.add(
        () -> {
          Optional<Showing> now = showing.get();
          Backend on = backend.get();
          worker.submit(
              () -> job.apply(now, on),
              result -> finish(() -> done.accept(result)),
              message -> finish(() -> refused.accept(message)));
        });
    if (queue.size() == 1) {
      queue.element().run();
    }
  }

  private void finish(Runnable report) {
    try {
      report.run();
    } finally {
      queue.remove();
      if (!queue.isEmpty()) {
        queue.element().run();
      }
    }
  }
}
