package cachescope.export.web;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Batch;
import cachescope.export.Inputs;
import cachescope.export.web.LessonPage.Link;
import cachescope.export.web.LessonPage.Links;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.Lang;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** One lesson as a web page, or many as a site. Its files appear all together or not at all. */
public final class WebExport {
  /** What {@code --format} calls it. */
  public static final String FORMAT = "html";

  private static final int MOST_THREADS = 4;

  private final List<Chapter> chapters;
  private final boolean indexed;
  private final PlayAhead limits;

  /**
   * How the lessons are run and shown.
   *
   * @param view one for every step, in place of the lessons' own
   * @param theme the one that pages open in. With none, they follow the device
   */
  public record Options(Backend backend, Optional<View> view, Optional<Theme> theme) {}

  private record Made(ByteBuffer page, Drawing cover, Playback playback) {}

  private WebExport(List<Chapter> chapters, boolean indexed, PlayAhead limits) {
    this.chapters = chapters;
    this.indexed = indexed;
    this.limits = limits;
  }

  /** In the language in force. */
  public static WebExport of(Lesson lesson) {
    return new WebExport(List.of(Chapter.alone(lesson)), false, PlayAhead.USUAL);
  }

  /** The lessons in and below a folder. */
  public static WebExport ofFolder(Path folder) {
    return new WebExport(Chapter.ofFolder(folder), true, PlayAhead.USUAL);
  }

  /** Every shipped lesson, in every language. */
  public static WebExport ofCourse() {
    return new WebExport(Chapter.ofCourse(), true, PlayAhead.USUAL);
  }

  /** A folder, a file, a shipped lesson's number, or "course" if nothing has that name. */
  public static WebExport named(Path path) {
    if (Files.isDirectory(path)) {
      return ofFolder(path);
    }
    return path.toString().equals("course") && Files.notExists(path)
        ? ofCourse()
        : of(Course.open(path));
  }

  WebExport within(PlayAhead other) {
    return new WebExport(chapters, indexed, other);
  }

  /** What its files are called. The index, if there is one, is last. */
  public List<String> names() {
    return Stream.concat(
            chapters.stream().map(Chapter::file), Stream.of(Chapter.INDEX).filter(it -> indexed))
        .toList();
  }

  public List<Path> filesIn(Path folder) {
    return names().stream().map(folder::resolve).toList();
  }

  /** The lessons' own files, and their pictures. */
  public Inputs inputs() {
    return new Inputs(chapters.stream().flatMap(it -> it.lesson().files().stream()).toList());
  }

  /**
   * Writes a file for each of {@link #names}, making several lessons at once.
   *
   * @param played is given the run of each lesson, in order and on the caller's thread
   */
  public void write(
      List<Path> files,
      boolean replace,
      Options options,
      Progress progress,
      Consumer<Playback> played) {
    ExecutorService workers =
        Executors.newFixedThreadPool(
            Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    try (Batch batch = new Batch()) {
      List<CompletableFuture<Made>> coming = new ArrayList<>();
      for (Chapter chapter : chapters) {
        coming.add(
            CompletableFuture.supplyAsync(
                () -> chapter.lang().speak(() -> make(chapter, options, progress, workers)),
                workers));
      }
      IndexPage index = new IndexPage();
      for (int i = 0; i < chapters.size(); i++) {
        progress.checkpoint((double) i / chapters.size());
        Made made = await(coming.remove(0));
        batch.add(files.get(i), out -> out.write(made.page().array()));
        index.add(chapters.get(i), made.cover());
        played.accept(made.playback());
      }
      if (indexed) {
        byte[] page = index.document(options.theme()).bytes(new WebFonts());
        batch.add(files.get(chapters.size()), out -> out.write(page));
      }
      progress.checkpoint(1);
      batch.commit(replace);
    } finally {
      workers.shutdown();
    }
  }

  /** An interrupt would damage a database, so a worker is asked to stop instead. */
  private Made make(Chapter chapter, Options options, Progress progress, ExecutorService workers) {
    Runnable stillWanted =
        () -> {
          if (progress.cancelled() || workers.isShutdown()) {
            throw new CancellationException();
          }
        };
    stillWanted.run();
    Lesson lesson = chapter.lesson();
    Playback playback =
        options.view().equals(Optional.of(View.SIDE_BY_SIDE))
            ? options.backend().play(lesson, true)
            : options.backend().play(lesson);
    return Exhaustion.guard(
        () -> {
          Tour tour = new Tour(playback, options.view());
          WebFonts fonts = new WebFonts();
          Document document =
              new LessonPage(tour, Scenes.STAGE, fonts, limits, stillWanted)
                  .document(chapter.id(), links(chapter), options.theme());
          return new Made(
              ByteBuffer.wrap(document.bytes(fonts)), IndexPage.cover(tour, fonts), playback);
        },
        e -> e.placedAt(lesson.file(), 1));
  }

  private Links links(Chapter chapter) {
    if (!indexed) {
      return Links.NONE;
    }
    Lang lang = chapter.lang();
    return new Links(
        Optional.of(Chapter.INDEX + "#" + lang.word()),
        chapters.stream()
            .dropWhile(other -> !other.file().equals(chapter.file()))
            .skip(1)
            .filter(other -> other.lang() == lang)
            .findFirst()
            .map(next -> new Link(next.file(), next.lesson().title())),
        chapters.stream()
            .filter(other -> other.id().equals(chapter.id()) && other.lang() != lang)
            .findFirst()
            .map(other -> new Link(other.file(), other.lang().title())));
  }

  private static Made await(CompletableFuture<Made> coming) {
    try {
      return coming.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause() == null ? e : e.getCause());
    }
  }
}
