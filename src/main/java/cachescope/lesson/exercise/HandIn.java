package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A student's answers, as a file that survives Notepad and e-mail: short lines between a header and
 * {@code end}. It holds no score and no command.
 *
 * @param lesson the start of the lesson's title, for people to read
 * @param code the assignment's
 * @param answers by the name of the part
 * @param notes what was odd about the file, but did not stop its being read
 */
public record HandIn(
    String lesson, String code, String student, Map<String, String> answers, List<String> notes) {
  private static final String KIND = "work";
  private static final int VERSION = 1;
  private static final int MOST_KILOBYTES = 256;
  private static final int LONGEST_TITLE = 30;

  /** What a mail program puts before a quoted line. */
  private static final Pattern QUOTING = Pattern.compile("^[>\\s]++");

  private static final Pattern FIELD = Pattern.compile("(?i)(lesson|set|student)[:\\s]++(.*)");
  private static final Pattern ANSWER =
      Pattern.compile("(?i)(?:answer|moves)\\s++([0-9]{1,2}[a-z])(?:[:\\s]++(.*))?");

  public static HandIn of(Assignment assignment, String student, UnaryOperator<String> answerTo) {
    Map<String, String> answers = new LinkedHashMap<>();
    assignment.parts().forEach(part -> answers.put(part, answerTo.apply(part).strip()));
    String title = assignment.title();
    int length = Math.min(LONGEST_TITLE, title.codePointCount(0, title.length()));
    return new HandIn(
        title.substring(0, title.offsetByCodePoints(0, length)),
        assignment.code(),
        student,
        answers,
        List.of());
  }

  public String text() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                Header.line(KIND, VERSION),
                "lesson " + lesson,
                "set " + code,
                "student " + student));
    answers.forEach((part, answer) -> lines.add(("answer " + part + " " + answer).strip()));
    lines.add("end\n");
    return String.join("\n", lines);
  }

  /** Messages call the file {@code name}. */
  public static HandIn read(Path path, String name) {
    return parse(name, TextFile.read(path, name, MOST_KILOBYTES));
  }

  /** Whatever stands before the header or after {@code end}, such as a greeting, is passed over. */
  static HandIn parse(String file, String text) {
    List<String> lines = text.lines().map(HandIn::plain).toList();
    int header =
        IntStream.range(0, lines.size())
            .filter(i -> Header.opens(file, i + 1, lines.get(i), KIND, VERSION))
            .findFirst()
            .orElseThrow(
                () ->
                    InputException.at(
                        file,
                        1,
                        tr(
                            "this is not handed-in work: no line says \"{0}\". Ask for the text"
                                + " file that Hand in saves.",
                            Header.line(KIND, VERSION))));
    Map<String, String> fields = new HashMap<>();
    Map<String, String> answers = new LinkedHashMap<>();
    List<Integer> strange = new ArrayList<>();
    int at = header + 1;
    for (; at < lines.size() && !lines.get(at).equalsIgnoreCase("end"); at++) {
      try {
        if (!take(lines.get(at), fields, answers)) {
          strange.add(at + 1);
        }
      } catch (InputException e) {
        throw e.placedAt(file, at + 1);
      }
    }
    for (String needed : List.of("set", "student")) {
      if (!fields.containsKey(needed)) {
        throw InputException.at(
            file, header + 1, tr("the line \"{0}\" is missing. Ask for the file again.", needed));
      }
    }
    List<String> notes = new ArrayList<>();
    if (!strange.isEmpty()) {
      notes.add(
          trn(
              strange.size(),
              "{0} line is not an answer and was passed over: line {1}.",
              "{0} lines are not answers and were passed over, from line {1} on.",
              strange.get(0)));
    }
    if (at == lines.size()) {
      notes.add(tr("The line \"end\" is missing, so the file may be cut short."));
    }
    return new HandIn(
        fields.getOrDefault("lesson", ""),
        fields.getOrDefault("set", "").toLowerCase(Locale.ROOT),
        fields.getOrDefault("student", ""),
        answers,
        notes);
  }

  private static boolean take(
      String line, Map<String, String> fields, Map<String, String> answers) {
    Matcher field = FIELD.matcher(line);
    Matcher answer = ANSWER.matcher(line);
    if (field.matches()) {
      String name = field.group(1).toLowerCase(Locale.ROOT);
      once(fields, name, name.equals("student") ? Students.id(field.group(2)) : field.group(2));
    } else if (answer.matches()) {
      String given = Objects.requireNonNullElse(answer.group(2), "");
      once(answers, answer.group(1).toLowerCase(Locale.ROOT), given);
    } else {
      return line.isEmpty();
    }
    return true;
  }

  private static void once(Map<String, String> known, String name, String value) {
    String earlier = known.put(name, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new InputException(
          tr("\"{0}\" is given twice, in two ways. Ask which is meant.", name));
    }
  }

  private static String plain(String line) {
    String folded = Normalizer.normalize(line, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", "");
    return QUOTING.matcher(folded.replaceAll("\\p{Cc}", " ")).replaceFirst("").strip();
  }
}
