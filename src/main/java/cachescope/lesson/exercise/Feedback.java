package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Attempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a student is told of their work, as a lesson. Code that fails is played on the schedule that
 * breaks it. A lesson has one system, so any further such code gets a lesson of its own.
 *
 * @param name that of its file
 */
public record Feedback(String name, Supplier<String> text) {

  /** The texts are made one at a time, when they are asked for. */
  public static List<Feedback> of(Gradebook marks) {
    List<Feedback> all = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Grade row : marks.rows()) {
      if (row.hasScore() || row.status() == Marked.Status.MISSING) {
        int number = seen.merge(row.student(), 1, Integer::sum);
        String stem = Students.fileStem(marks.idOf(row)) + (number == 1 ? "" : " (" + number + ")");
        all.add(new Feedback(stem + ".md", () -> whole(marks, row, stem)));
        for (Homework.Answered part : playable(row).skip(1).toList()) {
          all.add(new Feedback(fileOf(stem, part), () -> play(part, opening(marks)).text()));
        }
      }
    }
    return all;
  }

  private static Stream<Homework.Answered> playable(Grade row) {
    return row.answers().stream().filter(it -> it.mark().replay().isPresent());
  }

  private static String fileOf(String stem, Homework.Answered part) {
    return stem + " (" + Students.fileStem(part.item().name()) + ").md";
  }

  private static Markdown opening(Gradebook marks) {
    return new Markdown().title(tr("Feedback: {0}", marks.homework().title()));
  }

  private static String whole(Gradebook marks, Grade row, String stem) {
    Markdown text = opening(marks).page(tr("Your marks")).say(tr("Student: {0}", marks.idOf(row)));
    if (!row.hasScore()) {
      return text.say(
              tr("No work of yours could be marked. If you handed some in, tell your instructor."))
          .text();
    }
    text.say(
        tr(
            "You have {0} of {1} marks, for the file {2}.",
            row.score(), marks.homework().outOf(), row.file()));
    for (Homework.Answered part : row.answers()) {
      Assessment mark = part.mark();
      String verdict =
          switch (mark.result()) {
            case RIGHT -> "✓ " + tr("Right.");
            case BLANK -> "– " + tr("You left it blank.") + " " + mark.why();
            case WRONG ->
                "✗ "
                    + (part.item().code() ? "" : tr("You answered “{0}”.", mark.given()) + " ")
                    + mark.why();
          };
      text.raw(
          Markdown.codeSpan(part.item().name())
              + " **"
              + part.score()
              + "/"
              + part.item().marks()
              + "** "
              + Markdown.escape(part.prompt()));
      text.raw("> " + Markdown.escape(verdict.strip()));
    }
    playable(row)
        .skip(1)
        .forEach(
            part ->
                text.say(
                    tr(
                        "Open {0} to play what goes wrong in {1}.",
                        fileOf(stem, part), part.item().name())));
    playable(row).findFirst().ifPresent(part -> play(part, text));
    return text.text();
  }

  private static Markdown play(Homework.Answered part, Markdown text) {
    Attempt.Replay replay = part.mark().replay().orElseThrow();
    text.page(tr("Setting the scene for {0}", part.item().name()));
    text.say(tr("This is the lesson's code, and then yours."));
    replay.setup().forEach(line -> text.command("run silent", line));
    text.page(tr("What goes wrong")).say(part.mark().why());
    replay.moves().forEach(line -> text.command("run", line));
    return text;
  }
}
