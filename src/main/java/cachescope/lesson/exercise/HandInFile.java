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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Every block of work in one handed-in file. Whatever stands between them, such as a greeting, is
 * passed over.
 */
final class HandInFile {
  private static final int MOST_KILOBYTES = 256;

  /** What a mail program puts before a quoted line. */
  private static final Pattern QUOTING = Pattern.compile("^[>\\s]++");

  private static final String NAME = "([\\p{L}\\p{N}_-]{1,60}+)";
  private static final Pattern FIELD = Pattern.compile("(?i)(lesson|set|student)[:\\s]++(.*)");
  private static final Pattern ANSWER =
      Pattern.compile("(?i)(?:answer|moves)\\s++" + NAME + "(?:[:\\s]++(.*))?");
  private static final Pattern CODE =
      Pattern.compile("(?is)[>\\h]*+code\\h++" + NAME + "\\h*+\\|(.*)");

  /** Canvas and Moodle give what was pasted into a text box as a web page. */
  private static final Pattern WEB_PAGE = Pattern.compile("(?is).*\\.html?");

  private static final Pattern LINE_END =
      Pattern.compile("(?i)<(?:br|/p|/div|/?pre|/h[1-6]|/title)\\b[^<>]*+>");
  private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]*+>");

  /** A block, the number of its first line, and how many times a mail has quoted it. */
  private record Found(HandIn work, int line, long depth) {}

  private HandInFile() {}

  /**
   * For each student and set, the block that counts. Messages call the file {@code name}.
   *
   * @throws InputException if no block can be read
   */
  static List<HandIn> read(Path path, String name) {
    String text = TextFile.read(path, name, MOST_KILOBYTES);
    if (!WEB_PAGE.matcher(name).matches() || !LINE_END.matcher(text).find()) {
      return parse(name, text, List.of());
    }
    String lines = LINE_END.matcher(text).replaceAll("\n");
    return parse(
        name,
        StringEscapeUtils.unescapeHtml4(TAG.matcher(lines).replaceAll("")),
        List.of(tr("It was pasted into a text box. If its code fails, look at the indents.")));
  }

  private static List<HandIn> parse(String file, String text, List<String> remarks) {
    List<String> lines = text.lines().toList();
    int[] starts =
        IntStream.range(0, lines.size()).filter(i -> opens(file, i, lines.get(i))).toArray();
    if (starts.length == 0) {
      throw InputException.at(
          file,
          1,
          tr(
              "this is not handed-in work: no line says \"{0}\". Ask for the text file that Hand in"
                  + " saves.",
              HandIn.HEADER));
    }
    Map<List<String>, List<Found>> byOwner = new LinkedHashMap<>();
    List<InputException> faults = new ArrayList<>();
    for (int i = 0; i < starts.length; i++) {
      try {
        HandIn work =
            block(file, lines, starts[i], i + 1 < starts.length ? starts[i + 1] : lines.size());
        long depth = lines.get(starts[i]).chars().filter(c -> c == '>').count();
        byOwner
            .computeIfAbsent(List.of(work.student(), work.code()), owner -> new ArrayList<>())
            .add(new Found(work, starts[i] + 1, depth));
      } catch (InputException e) {
        faults.add(e);
      }
    }
    if (byOwner.isEmpty()) {
      throw faults.get(0);
    }
    List<String> notes = new ArrayList<>(remarks);
    faults.stream()
        .findFirst()
        .ifPresent(
            e ->
                notes.add(
                    tr(
                        "Another block in the file is damaged, at line {0}: {1}",
                        e.line(), e.reason())));
    return byOwner.values().stream().map(blocks -> latest(blocks, notes)).toList();
  }

  private static boolean opens(String file, int index, String line) {
    return Header.opens(file, index + 1, plain(line), HandIn.KIND, HandIn.VERSION);
  }

  /** The last, but that a reply quotes the older mail below the new. */
  private static HandIn latest(List<Found> blocks, List<String> aboutFile) {
    Found chosen =
        blocks.stream()
            .reduce((one, later) -> later.depth() <= one.depth() ? later : one)
            .orElseThrow();
    HandIn work = chosen.work();
    List<String> notes = new ArrayList<>(work.notes());
    notes.addAll(aboutFile);
    if (blocks.size() > 1) {
      notes.add(
          0,
          tr(
              "The file has this work {0} times. The last that was sent counts, from line {1}.",
              blocks.size(), chosen.line()));
    }
    return new HandIn(work.lesson(), work.code(), work.student(), work.answers(), notes);
  }

  private static HandIn block(String file, List<String> lines, int header, int limit) {
    Map<String, String> fields = new HashMap<>();
    Map<String, String> answers = new LinkedHashMap<>();
    Map<String, StringBuilder> code = new LinkedHashMap<>();
    List<Integer> strange = new ArrayList<>();
    int at = header + 1;
    for (; at < limit && !plain(lines.get(at)).equalsIgnoreCase("end"); at++) {
      Matcher source = CODE.matcher(lines.get(at));
      try {
        if (source.matches()) {
          code.computeIfAbsent(
                  source.group(1).toLowerCase(Locale.ROOT), name -> new StringBuilder())
              .append(source.group(2).replace('\u00a0', ' '))
              .append('\n');
        } else if (!take(plain(lines.get(at)), fields, answers)) {
          strange.add(at + 1);
        }
      } catch (InputException e) {
        throw e.placedAt(file, at + 1);
      }
    }
    code.forEach((name, text) -> answers.put(name, text.toString()));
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
    if (at == limit) {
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
