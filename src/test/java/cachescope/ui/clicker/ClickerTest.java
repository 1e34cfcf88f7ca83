package cachescope.ui.clicker;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Lang;
import cachescope.ui.Chooser;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.WindowTest;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.LongStream;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Drives the whole window at random. {@code -Dclicker.seeds=20} runs more seeds, {@code
 * -Dclicker.first=7} starts from another, and {@code -Dclicker.visits=90} runs each for longer.
 *
 * <p>The usual run waits for each command, reduces motion and leaves out the heavy lessons, to be
 * quick and to go the same way each time. {@code -Dclicker.wild=true} does none of that. A seed
 * does not fix the timing of animations and background jobs, so a failure lists the moves that led
 * to it.
 */
@Tag("long")
class ClickerTest extends WindowTest {
  private static final boolean WILD = Boolean.getBoolean("clicker.wild");
  private static final int ROUND = 2 * Screen.values().length;
  private static final int VISITS = Math.max(ROUND, Integer.getInteger("clicker.visits", 0));
  private static final int MOVES_A_VISIT = 112;
  private static final int MOVES_A_FRAME = 10;
  private static final int MOVES_REPORTED = 12;
  private static final int PATIENCE_SECONDS = 300;

  @TempDir Path files;

  private final Random random = new Random(0);
  private final Logger workers = Logger.getLogger(Worker.class.getName());
  private final List<String> moves = new CopyOnWriteArrayList<>();
  private final Map<String, String> faults = new ConcurrentHashMap<>();
  private final Set<Screen> seen = EnumSet.noneOf(Screen.class);
  private Optional<Props> props = Optional.empty();

  static LongStream seeds() {
    long first = Long.getLong("clicker.first", 1);
    return LongStream.range(first, first + Long.getLong("clicker.seeds", 1));
  }

  @Override
  protected Chooser chooser() {
    try {
      props = Optional.of(new Props(random, files, WILD));
      return props.orElseThrow();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingThatAUserDoesIsAFault(long seed) {
    Clicker clicker = new Clicker(random, props.orElseThrow());
    Random visits = new Random(seed);
    interact(() -> desk.options().reducedMotion().set(!WILD));
    Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, e) -> fault(e));
    workers.setFilter(
        record -> {
          fault(record.getThrown());
          return false;
        });
    try {
      for (int visit = 0; visit < VISITS; visit++) {
        int number = visit;
        // A visit that goes another way does not lead the later ones astray.
        random.setSeed(visits.nextLong());
        play(1, () -> arrival(number));
        play(MOVES_A_VISIT, () -> clicker.next(window.getScene()));
        play(1, () -> new Clicker.Move("paint", this::paint));
      }
      play(1, () -> new Clicker.Move("leave", this::leave));
    } finally {
      workers.setFilter(null);
      Thread.setDefaultUncaughtExceptionHandler(before);
    }
    assertThat(faults.values()).as("faults with seed %d", seed).isEmpty();
    assertThat(seen).containsExactlyInAnyOrder(Screen.values());
  }

  /** Every other visit is to the next screen in turn, and the rest are to lessons. */
  private Clicker.Move arrival(int visit) {
    Props given = props.orElseThrow();
    Screen screen = Screen.values()[visit % ROUND / 2];
    if (visit % 2 == 0) {
      Path lesson = visit > 0 && random.nextInt(6) == 0 ? given.file() : given.lesson();
      return new Clicker.Move("open " + lesson, () -> desk.open(List.of(lesson)));
    } else if (screen == Screen.WORKSPACE) {
      return new Clicker.Move("open the sandbox", desk.workbench()::openSandbox);
    } else if (screen == Screen.LIBRARY) {
      Lang other = Lang.current() == Lang.EN ? Lang.ZH : Lang.EN;
      return new Clicker.Move(
          "go to the library, and speak " + other,
          () -> {
            desk.screen().set(screen);
            desk.options().lang().set(Optional.of(other));
          });
    }
    return new Clicker.Move("go to " + screen, () -> desk.screen().set(screen));
  }

  private void play(int count, Supplier<Clicker.Move> choice) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Platform.runLater(() -> frame(count, choice, done));
    try {
      done.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException | ExecutionException | TimeoutException e) {
      throw new AssertionError("the window stopped answering" + lastMoves(), e);
    }
  }

  /** Makes a few of the moves that are left, and then lets the window do its own work. */
  private void frame(int count, Supplier<Clicker.Move> choice, CompletableFuture<Boolean> done) {
    int left = count;
    while (left > 0 && count - left < MOVES_A_FRAME && (!isBusy() || isHurried(left))) {
      make(choice);
      left--;
    }
    int rest = left;
    if (rest == 0 && !isBusy()) {
      done.complete(true);
    } else {
      CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS, Platform::runLater)
          .execute(() -> frame(rest, choice, done));
    }
  }

  private static boolean isHurried(int move) {
    return WILD && move % 4 == 0;
  }

  private boolean isBusy() {
    desk = (Desk) window.getUserData();
    return desk.pendingCommands().get() > 0;
  }

  private void make(Supplier<Clicker.Move> choice) {
    Parent root = window.getScene().getRoot();
    try {
      seen.add(desk.screen().get());
      root.layout();
      Clicker.Move move = choice.get();
      moves.add(desk.screen().get() + ": " + move.name());
      move.action().run();
    } catch (RuntimeException e) {
      fault(e);
    }
    // Painting every frame in software would take most of the time.
    root.setOpacity(WILD ? 1 : 0);
  }

  private void paint() {
    window.getScene().getRoot().setOpacity(1);
    window.getScene().snapshot(null);
  }

  private void leave() {
    List.copyOf(Window.getWindows()).stream()
        .filter(PopupWindow.class::isInstance)
        .forEach(Window::hide);
    desk.exports().job().cancel();
    desk.screen().set(Screen.LIBRARY);
  }

  private void fault(Throwable e) {
    List<String> trace = ExceptionUtils.getRootCauseStackTraceList(e);
    List<String> own = trace.stream().filter(line -> line.contains("cachescope")).limit(8).toList();
    faults.putIfAbsent(
        e.getClass() + own.stream().findFirst().orElse(""),
        String.join("\n", trace.subList(0, Math.min(8, trace.size())))
            + "\n...\n"
            + String.join("\n", own)
            + lastMoves());
  }

  private String lastMoves() {
    List<String> all = new ArrayList<>(moves);
    return "\nafter\n  "
        + String.join("\n  ", all.subList(Math.max(0, all.size() - MOVES_REPORTED), all.size()))
        + "\n";
  }
}
