package cachescope.export;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Tour;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Some steps of a tour in one format. It draws and writes one step at a time, and its files appear
 * all together or not at all.
 *
 * @param scale where 1 is 1920 by 1080; a PDF has no use for it
 */
public record SlideExport(
    Storyboard storyboard,
    Format format,
    StepRange range,
    double scale,
    Theme theme,
    Finish finish) {
  public SlideExport(
      Storyboard storyboard, Format format, StepRange range, double scale, Theme theme) {
    this(storyboard, format, range, scale, theme, Finish.USUAL);
  }

  private static final int LONGEST_STEM = 40;

  /** Windows reads these as devices, whatever ending they have. */
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

  /** Every step of a tour; or, in the view of all schedules, every check. */
  public static StepRange allSteps(Tour tour) {
    if (tour.isOfChecks() && tour.pictureIndexes().isEmpty()) {
      throw InputException.at(
          tour.playback().lesson().file(),
          1,
          tr(
              "there is no check to export. Add one, such as \"check ends-stale\", or choose"
                  + " another view."));
    }
    if (tour.pictureIndexes().isEmpty()) {
      throw InputException.at(
          tour.playback().lesson().file(),
          1,
          tr(
              "there are no steps to export. Add a request, such as \"get-user 1\", in a block"
                  + " marked run."));
    }
    return new StepRange(1, tour.pictureIndexes().size());
  }

  /** The title's letters and digits, then the step's number: {@code the-stale-set-05.png}. */
  public static String fileName(Tour tour, int step) {
    return fileName(tour, step, Format.PNG);
  }

  /** A title as a file's name, with nothing in it that a file system would read as more. */
  public static String stem(String title) {
    String stem =
        title
            .toLowerCase(Locale.ROOT)
            .codePoints()
            .limit(LONGEST_STEM)
            .mapToObj(
                it ->
                    Character.isLetterOrDigit(it) && canName(Character.toString(it))
                        ? Character.toString(it)
                        : " ")
            .collect(joining())
            .strip()
            .replaceAll(" +", "-");
    return stem.isEmpty() ? "lesson" : DEVICE.matcher(stem).matches() ? stem + "-lesson" : stem;
  }

  /** Windows takes any letter, whatever its language. Linux takes those that its locale has. */
  private static boolean canName(String letter) {
    try {
      return !Path.of(letter).toString().isEmpty();
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Those of these files that writing would replace. */
  public static List<Path> clashes(List<Path> files) {
    return files.stream().filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS)).toList();
  }

  /** What its files are called. The names sort in the order of the steps. */
  public List<String> names() {
    Tour tour = storyboard.tour();
    return format.filePerStep()
        ? IntStream.rangeClosed(range.first(), range.last())
            .mapToObj(step -> fileName(tour, step, format))
            .toList()
        : List.of(stem(tour.playback().lesson().title()) + format.ending());
  }

  public List<Path> filesIn(Path folder) {
    return names().stream().map(folder::resolve).toList();
  }

  /**
   * Writes a file for each of {@link #names}, and returns a warning if some character is in no
   * installed font.
   */
  public Optional<String> write(List<Path> files, boolean replace, Progress progress) {
    String lesson = storyboard.tour().playback().lesson().file();
    return Exhaustion.guard(() -> writeAll(files, replace, progress), e -> e.placedAt(lesson, 1));
  }

  private Optional<String> writeAll(List<Path> files, boolean replace, Progress progress) {
    Typefaces typefaces = new Typefaces();
    IntFunction<Batch.Content> contents = contents(typefaces, progress);
    try (Batch batch = new Batch()) {
      for (int i = 0; i < files.size(); i++) {
        progress.checkpoint((double) i / files.size());
        batch.add(files.get(i), contents.apply(i));
      }
      progress.checkpoint(1);
      batch.commit(replace);
    }
    return typefaces.warning();
  }

  /** Its first file, in memory. */
  byte[] first(Typefaces typefaces, Progress progress) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    contents(typefaces, progress).apply(0).writeTo(bytes);
    return bytes.toByteArray();
  }

  private IntFunction<Batch.Content> contents(Typefaces typefaces, Progress progress) {
    List<Integer> indexes =
        storyboard.tour().pictureIndexes().subList(range.first() - 1, range.last());
    IntFunction<Drawing> slides = file -> slide(indexes.get(file), typefaces);
    Png png = new Png(theme, scale, typefaces);
    Glyphs glyphs = new Glyphs(typefaces);
    return file ->
        switch (format) {
          case PNG -> out -> out.write(png.encode(slides.apply(file)));
          case SVG ->
              out ->
                  out.write(
                      Svg.encode(slides.apply(file), theme, scale, glyphs, finish.editableText()));
          case PDF -> out -> out.write(handout(typefaces, progress));
          case SLIDES ->
              out ->
                  out.write(
                      new Deck(storyboard, theme, typefaces).bytes(range, finish.bare(), progress));
          case GIF -> out -> animate(indexes, out, typefaces, progress);
        };
  }

  private Drawing slide(int index, Typefaces typefaces) {
    return finish.bare() ? storyboard.bare(index, typefaces) : storyboard.slide(index, typefaces);
  }

  private byte[] handout(Typefaces typefaces, Progress progress) {
    Pdf pdf = new Pdf(storyboard.tour().playback().lesson().title(), theme, typefaces);
    return new Handout(storyboard, range, pdf, progress).bytes();
  }

  /** A step outside the range is shown only where nothing would move without it. */
  private void animate(
      List<Integer> indexes, OutputStream out, Typefaces typefaces, Progress progress)
      throws IOException {
    Gif gif = new Gif(out, theme, scale, typefaces);
    int before = indexes.get(0) - 1;
    if (before >= 0
        && !storyboard.tour().isOfChecks()
        && (range.first() == 1 || range.size() == 1)) {
      gif.leadIn(slide(before, typefaces));
    }
    for (int i = 0; i < indexes.size(); i++) {
      double done = (double) i / indexes.size();
      gif.step(
          slide(indexes.get(i), typefaces),
          i == indexes.size() - 1,
          () -> progress.checkpoint(done));
    }
    gif.finish();
  }

  private static String fileName(Tour tour, int step, Format format) {
    int digits = Math.max(2, String.valueOf(tour.steps()).length());
    return stem(tour.playback().lesson().title())
        + (tour.isOfChecks() ? "-check" : "")
        + String.format(Locale.ROOT, "-%0" + digits + "d.", step)
        + format.word();
  }
}
