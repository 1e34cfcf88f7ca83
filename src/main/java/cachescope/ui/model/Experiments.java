package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.Backend;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.Sandbox;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.View;
import cachescope.ui.keep.Drawer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The sandbox, and the what-if of the open lesson. Each outlives a visit to something else. Only
 * the worker's thread touches them.
 */
final class Experiments {
  private static final List<String> FIRST_LINES =
      List.of("use capacity 8", "given user 1 Ada", "given user 2 Linus");

  /** More new stops than this are not played one by one. */
  private static final int MOST_PLAYED = 24;

  private final Map<Showing.Mode, Experiment> kept = new EnumMap<>(Showing.Mode.class);

  private final Autosave autosave;

  Experiments(Optional<Drawer<Trial>> drawer) {
    autosave = new Autosave(drawer);
  }

  /** The sandbox as it was left. At first it has two users to try things on. */
  Showing sandbox(Backend backend) {
    if (!kept.containsKey(Showing.Mode.SANDBOX)) {
      hold(
          Showing.Mode.SANDBOX,
          new Experiment(tr("Sandbox"), FIRST_LINES, new BitSet(), "", backend));
      autosave.begin(Showing.Mode.SANDBOX, Optional.empty());
    }
    return latest(Showing.Mode.SANDBOX, Optional.empty(), Optional.empty(), backend);
  }

  /** Puts the sandbox back at its beginning, as a branch that undo can leave. */
  Showing clearSandbox(Backend backend) {
    get(Showing.Mode.SANDBOX).branch(FIRST_LINES, new BitSet(), "");
    return sandbox(backend);
  }

  /** Runs commands from where {@code now} stands. */
  Showing run(Showing now, String text, Backend backend) {
    Place from = now.head();
    if (!now.mode().isAuthors() && from.atEnd()) {
      get(now.mode()).sandbox().run(text);
    } else {
      branch(now, Prefix.upTo(from.playback(), from.stop()), text, backend);
    }
    return from(
        latest(now.experimentMode(), now.lesson(), Optional.empty(), backend), from.stepsMade());
  }

  /** Runs commands after {@code setup} alone, and shows them from the first. */
  Showing play(Showing now, List<String> setup, List<String> moves, Backend backend) {
    branch(now, setup, String.join("\n", moves), backend);
    Showing end = latest(now.experimentMode(), now.lesson(), Optional.empty(), backend);
    Place last = end.place();
    int page = last.stop().page();
    return end.at(
        last.at((int) last.tour().stops().stream().filter(stop -> stop.page() < page).count()),
        true);
  }

  /** Shows the run of a try from its first stop, beside the lesson that it is from. */
  static Showing tried(Playback run, Place lesson) {
    Place start = Place.start(run, Optional.empty());
    Showing end =
        new Showing(
            Showing.Mode.TRY, start.end(), Optional.of(lesson), Optional.empty(), false, false);
    return start.lastIndex() > MOST_PLAYED ? end : end.at(start, true);
  }

  Showing undo(Showing now, Backend backend) {
    get(now.mode()).undo();
    return latest(now.mode(), now.lesson(), now.view(), backend);
  }

  /** The end of an experiment. */
  Showing latest(Showing.Mode mode, Optional<Place> lesson, Optional<View> view, Backend backend) {
    Place end = Place.start(get(mode).playback(backend), view).end();
    return new Showing(mode, end, lesson, view, get(mode).canUndo(), false);
  }

  /** What is showing, on another backend and at the same place. */
  Showing again(Showing now, Backend on) {
    if (now.mode().isAuthors()) {
      return now.at(now.place().on(on, now.view()), false);
    }
    Showing end = latest(now.mode(), now.lesson(), now.view(), on);
    return end.at(end.place().at(now.place().index()), false);
  }

  /** A what-if whose lesson no longer opens comes back as the sandbox. */
  Showing restore(Drawer.Piece<Trial> piece, Backend backend) {
    Optional<Place> lesson = Autosave.origin(piece.work(), backend);
    Showing.Mode mode = lesson.isPresent() ? Showing.Mode.WHAT_IF : Showing.Mode.SANDBOX;
    Experiment restored = autosave.replay(piece, backend);
    keep();
    hold(mode, restored);
    autosave.adopt(mode, piece, restored);
    return latest(mode, lesson, Optional.empty(), backend);
  }

  /** A sandbox that has a title of its own, and not the {@code usual} one, keeps it. */
  void translateSandbox(String usual) {
    Optional.ofNullable(kept.get(Showing.Mode.SANDBOX))
        .ifPresent(
            it -> it.reword(it.title().equals(usual) ? tr("Sandbox") : it.title(), same -> same));
  }

  /** Gives the what-if the title and the challenges of its lesson's translation. */
  void translateWhatIf(Playback original, Playback translation) {
    List<Statement> before = challenges(original);
    List<Statement> after = challenges(translation);
    Map<String, Statement> wordings = new HashMap<>();
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      wordings.put(before.get(i).text(), after.get(i));
    }
    get(Showing.Mode.WHAT_IF)
        .reword(
            whatIfTitle(translation.lesson().title()),
            statement -> wordings.getOrDefault(statement.text(), statement));
  }

  /** Writes an experiment as a lesson file, after which it is no longer unsaved work. */
  void save(Showing.Mode mode, Path file) {
    Output.write(file, get(mode).sandbox().markdown().getBytes(UTF_8));
    keep();
    autosave.forget(mode);
  }

  /** Has whatever has changed saved in the background. */
  void keep() {
    kept.forEach((mode, it) -> autosave.follow(mode, it, () -> isBlank(it.sandbox())));
  }

  void close() {
    keep();
    kept.values().forEach(Experiment::close);
    kept.clear();
  }

  Experiment get(Showing.Mode mode) {
    return Objects.requireNonNull(kept.get(mode));
  }

  private void hold(Showing.Mode mode, Experiment experiment) {
    Optional.ofNullable(kept.put(mode, experiment)).ifPresent(Experiment::close);
  }

  private static String whatIfTitle(String lesson) {
    return tr("{0}: what if", lesson);
  }

  private static List<Statement> challenges(Playback playback) {
    return playback.statements().stream()
        .filter(statement -> statement.spec().group() == Spec.Group.CHALLENGE)
        .toList();
  }

  private static boolean isBlank(Sandbox sandbox) {
    return sandbox.size() == 0
        && sandbox.lesson().pages().get(0).statements().stream()
            .map(Statement::text)
            .toList()
            .equals(FIRST_LINES);
  }

  private static Showing from(Showing end, int stepsBefore) {
    Place first = end.place().after(stepsBefore);
    return first.lastIndex() - first.index() > MOST_PLAYED ? end : end.at(first, true);
  }

  private void branch(Showing now, List<String> start, String text, Backend backend) {
    BitSet silent = Prefix.silent(now.place().playback(), start);
    if (now.mode().isAuthors()) {
      Experiment fresh = new Experiment(whatIfTitle(now.title()), start, silent, text, backend);
      hold(Showing.Mode.WHAT_IF, fresh);
      autosave.begin(Showing.Mode.WHAT_IF, now.lesson());
    } else {
      get(now.mode()).branch(start, silent, text);
    }
  }
}
