package cachescope.export;

import static java.util.stream.Collectors.joining;

import cachescope.diagram.Storyboard;
import cachescope.lesson.Tour;
import cachescope.system.model.InputException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Writes steps of a tour into a folder, a file a step, with names that sort in their order. */
public final class SlideExport {
  private static final int LONGEST_STEM = 40;

  private final Storyboard storyboard;
  private final StepRange range;
  private final Path folder;

  public SlideExport(Storyboard storyboard, StepRange range, Path folder) {
    this.storyboard = storyboard;
    this.range = range;
    this.folder = folder;
  }

  /** Every step of a tour. */
  public static StepRange allSteps(Tour tour) {
    if (tour.steps() == 0) {
      throw InputException.at(
          tour.playback().lesson().file(),
          1,
          "there are no steps to export. Add a request, such as \"get-user 1\", in a block marked"
              + " run.");
    }
    return new StepRange(1, tour.steps());
  }

  /** The title's letters and digits, then the step's number: {@code the-stale-set-05.png}. */
  public static String fileName(Tour tour, int step) {
    int digits = Math.max(2, String.valueOf(tour.steps()).length());
    return stem(tour.playback().lesson().title())
        + String.format(Locale.ROOT, "-%0" + digits + "d.png", step);
  }

  /** A title as a file's name, with nothing in it that a file system would read as more. */
  public static String stem(String title) {
    CharsetEncoder names =
        Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")).newEncoder();
    String stem =
        title
            .toLowerCase(Locale.ROOT)
            .codePoints()
            .limit(LONGEST_STEM)
            .mapToObj(
                it ->
                    Character.isLetterOrDigit(it) && names.canEncode(Character.toString(it))
                        ? Character.toString(it)
                        : " ")
            .collect(joining())
            .strip()
            .replaceAll(" +", "-");
    return stem.isEmpty() ? "lesson" : stem;
  }

  /** The files that writing would replace. */
  public List<Path> clashes() {
    return IntStream.rangeClosed(range.first(), range.last())
        .mapToObj(this::file)
        .filter(Files::exists)
        .toList();
  }

  /** Tells {@code goOn} how many files are done after each, and stops if it answers false. */
  public void write(Png png, IntPredicate goOn) {
    List<Integer> indexes = storyboard.tour().stepIndexes();
    for (int step = range.first(); step <= range.last(); step++) {
      Output.write(
          file(step), png.encode(storyboard.slide(indexes.get(step - 1), png.typefaces())));
      if (!goOn.test(step - range.first() + 1)) {
        return;
      }
    }
  }

  private Path file(int step) {
    return folder.resolve(fileName(storyboard.tour(), step));
  }
}
