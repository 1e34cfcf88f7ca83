package cachescope.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.LessonFiles;
import cachescope.lesson.exercise.Feedback;
import cachescope.lesson.exercise.Gradebook;
import cachescope.lesson.exercise.ScoredRoster;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The files that marking gives, named after the CSV: beside marks.csv are marks-summary.md,
 * marks-roster.csv and the folder marks-feedback.
 */
public record MarkFiles(Path csv) {

  public Path roster() {
    return beside("-roster.csv");
  }

  public Path summary() {
    return beside("-summary.md");
  }

  public Path feedback() {
    return beside("-feedback");
  }

  /** Each file but the CSV itself, with what makes its text. */
  public Map<Path, Supplier<String>> extras(Gradebook marks, Optional<ScoredRoster> scored) {
    Map<Path, Supplier<String>> files = new LinkedHashMap<>();
    scored.ifPresent(it -> files.put(roster(), it::csv));
    files.put(summary(), marks::report);
    Feedback.of(marks).forEach(it -> files.put(feedback().resolve(it.name()), it.text()));
    return files;
  }

  /** Replaces any files of these names. */
  public void write(Gradebook marks, Map<Path, Supplier<String>> extras) {
    Output.write(csv, marks.csv().getBytes(UTF_8));
    extras.forEach((file, text) -> Output.write(file, text.get().getBytes(UTF_8)));
  }

  private Path beside(String ending) {
    return csv.resolveSibling(LessonFiles.stem(csv) + ending);
  }
}
