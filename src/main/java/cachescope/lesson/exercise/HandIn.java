package cachescope.lesson.exercise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A student's answers, as a file that survives Notepad and e-mail: short lines between a header and
 * {@code end}. It holds no score and no command.
 *
 * @param lesson the start of the lesson's title, for people to read
 * @param code the assignment's
 * @param answers by the name of the part. Code, and only code, ends with a line feed
 * @param notes what was odd about the file, but did not stop its being read
 */
public record HandIn(
    String lesson, String code, String student, Map<String, String> answers, List<String> notes) {
  static final String KIND = "work";
  static final int VERSION = 1;
  static final String HEADER = Header.line(KIND, VERSION);
  private static final int LONGEST_TITLE = 30;

  public static HandIn of(Assignment assignment, String student, UnaryOperator<String> answerTo) {
    return of((Tasks) assignment, student, part -> answerTo.apply(part).strip());
  }

  /** {@code answerTo} gives what the student has for a part's name, or nothing. */
  public static HandIn of(Tasks tasks, String student, UnaryOperator<String> answerTo) {
    String title = tasks.title();
    Map<String, String> answers = new LinkedHashMap<>();
    tasks.parts().forEach(part -> answers.put(part, answerTo.apply(part)));
    int length = Math.min(LONGEST_TITLE, title.codePointCount(0, title.length()));
    return new HandIn(
        title.substring(0, title.offsetByCodePoints(0, length)),
        tasks.code(),
        student,
        answers,
        List.of());
  }

  public String text() {
    List<String> lines =
        new ArrayList<>(List.of(HEADER, "lesson " + lesson, "set " + code, "student " + student));
    answers.forEach(
        (part, answer) -> {
          if (answer.contains("\n")) {
            // The bar keeps a line's indentation from being taken for a mail's quoting.
            answer.lines().forEach(line -> lines.add("code " + part + " |" + line));
          } else {
            lines.add(("answer " + part + " " + answer.strip()).strip());
          }
        });
    lines.add("end\n");
    return String.join("\n", lines);
  }

  /**
   * The work in a file, or its first student's if it has several. Messages call it {@code name}.
   */
  public static HandIn read(Path path, String name) {
    return HandInFile.read(path, name).get(0);
  }
}
