package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.scene.CaptionBar;
import cachescope.export.Output;
import cachescope.export.Pdf;
import cachescope.lesson.Block;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Tour;
import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Part;
import cachescope.sim.replay.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * An assignment on paper: a sheet for each student, and in a file of its own, so that it is not
 * handed out by mistake, the answer key.
 *
 * @param warning names any characters that no font could draw
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only written.
public record Worksheet(byte[] sheets, byte[] key, Optional<String> warning) {
  private static final String BLANK = "_".repeat(14);

  /**
   * With no students, there is one set for everyone.
   *
   * @throws CancellationException once {@code progress} says that it is cancelled
   */
  public static Worksheet of(Assignment assignment, List<String> students, Progress progress) {
    Pdf sheets = new Pdf(assignment.title(), Theme.LIGHT);
    String keyTitle = tr("{0}: answer key", assignment.title());
    Pdf key = new Pdf(keyTitle, Theme.LIGHT).title(keyTitle);
    List<String> ids = students.isEmpty() ? List.of("") : students;
    for (int done = 0; done < ids.size(); done++) {
      if (progress.cancelled()) {
        throw new CancellationException();
      }
      String id = ids.get(done);
      String who = id.isEmpty() ? tr("Name: {0}", BLANK + BLANK) : tr("Student: {0}", id);
      sheets.pageBreak().title(assignment.title()).paragraph(who);
      key.heading(id.isEmpty() ? tr("Answers") : who);
      List<Exercise> exercises = assignment.exercises(id);
      boolean roomLeft = false;
      for (int index = 0; index < exercises.size(); index++) {
        // No exercise is split, and two on eviction fit a page.
        boolean small = exercises.get(index).topic() == ExerciseSet.Topic.EVICTION;
        if (index > 0 && !(small && roomLeft)) {
          sheets.pageBreak().paragraph(who);
        }
        roomLeft = small && !roomLeft;
        set(exercises.get(index), index, sheets);
        solve(exercises.get(index), index, key);
      }
      progress.advanced((done + 1.0) / ids.size());
    }
    return new Worksheet(sheets.bytes(), key.bytes(), sheets.typefaces().warning());
  }

  /** Where the key goes: beside the sheets, as NAME-key.pdf. */
  public static Path keyBeside(Path sheets) {
    return sheets.resolveSibling(LessonFiles.stem(sheets) + "-key.pdf");
  }

  /** Replaces any files of these names. */
  public void write(Path file) {
    Output.write(file, sheets);
    Output.write(keyBeside(file), key);
  }

  private static void set(Exercise exercise, int index, Pdf pdf) {
    pdf.heading((index + 1) + ". " + exercise.topic().title());
    for (Block block : exercise.statement()) {
      if (block instanceof Block.Paragraph paragraph) {
        pdf.paragraph(paragraph);
      } else if (block instanceof Block.Code code
          && exercise.topic() != ExerciseSet.Topic.EVICTION) {
        // The table to fill in has the sequence as its heading.
        pdf.code(code.text());
      }
    }
    for (int part = 0; part < exercise.parts().size(); part++) {
      Part it = exercise.parts().get(part);
      String room = it instanceof Part.Moves ? BLANK + BLANK : BLANK;
      pdf.paragraph(item(Assignment.name(index, part), it.prompt() + "  " + room, ""));
    }
    pdf.space(2).picture(picture(exercise, pdf.typefaces()));
  }

  /** Without its caption, which speaks of a screen. */
  private static Drawing picture(Exercise exercise, TextMeasure measure) {
    double height = exercise.topic() == ExerciseSet.Topic.EVICTION ? 420 : Storyboard.LEAST_HEIGHT;
    Drawing whole =
        new Storyboard(new Tour(exercise.solution(), Optional.empty()))
            .stage(exercise.scene(), Storyboard.LEAST_WIDTH, height, measure);
    List<Mark> marks = whole.marks().stream().filter(it -> !it.id().contains("caption")).toList();
    return new Drawing(whole.width(), height - CaptionBar.HEIGHT, marks, List.of(), "");
  }

  private static void solve(Exercise exercise, int index, Pdf pdf) {
    for (int part = 0; part < exercise.parts().size(); part++) {
      Part it = exercise.parts().get(part);
      String answer = it instanceof Part.Moves ? tr("Any of these:") : it.solution();
      pdf.paragraph(item(Assignment.name(index, part), it.prompt() + "  ", answer));
      if (it instanceof Part.Moves moves) {
        pdf.code(String.join("\n", moves.solutions()));
      }
    }
  }

  private static Block.Paragraph item(String name, String text, String bold) {
    return new Block.Paragraph(
        List.of(
            new Block.Span(text, false, false, false), new Block.Span(bold, true, false, false)),
        1,
        name);
  }
}
