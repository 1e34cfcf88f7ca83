package cachescope.lesson.exercise;

import cachescope.lesson.Course;
import cachescope.lesson.command.Words;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a student has done, as facts that each have a name and a value. A file has one a line, so
 * two copies of the app can merge theirs, and a damaged line costs only itself.
 */
public final class Logbook {
  private static final String KIND = "progress";
  private static final int VERSION = 2;
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

  /** How many words name a fact of each kind, and how many give its value. */
  private static final Map<String, List<Integer>> SHAPES =
      Map.of(
          "place", List.of(1, 2),
          "page", List.of(1, 3),
          "student", List.of(1, 1),
          "finished", List.of(2, 1),
          "answer", List.of(3, 2),
          "work", List.of(4, 1));

  /** An empty value says that the fact has been forgotten. */
  private final Map<List<String>, List<String>> facts = new LinkedHashMap<>();

  /** How a prediction stands. */
  public enum Result implements Named {
    OPEN,
    RIGHT,
    WRONG
  }

  /** The latest answer to a question. */
  public record Answer(Result result, String value) {}

  /** A lesson, and the ordinal of a stop in it. */
  public record Bookmark(String lesson, int stop) {}

  /**
   * Takes in what a file says, and returns the number of the first line that made no sense.
   *
   * @throws InputException if a later release wrote it
   */
  public OptionalInt read(String file, String text) {
    List<String> lines = text.lines().toList();
    OptionalInt damaged = lines.isEmpty() ? OptionalInt.of(1) : OptionalInt.empty();
    for (int i = 0; i < lines.size(); i++) {
      boolean sound =
          i == 0 ? Header.opens(file, 1, lines.get(0), KIND, VERSION) : readFact(lines.get(i));
      if (!sound && damaged.isEmpty()) {
        damaged = OptionalInt.of(i + 1);
      }
    }
    return damaged;
  }

  public String text() {
    StringBuilder text = new StringBuilder(Header.line(KIND, VERSION)).append('\n');
    facts.forEach(
        (name, value) -> {
          if (!value.isEmpty()) {
            text.append(Words.join(name)).append(' ').append(Words.join(value)).append('\n');
          }
        });
    return text.toString();
  }

  /** The other's facts replace these. */
  public void add(Logbook newer) {
    facts.putAll(newer.facts);
  }

  /** Whether it has more than a place. */
  public boolean holdsWork() {
    return facts.keySet().stream().anyMatch(name -> !Set.of("place", "page").contains(name.get(0)));
  }

  public boolean isBlank() {
    return facts.isEmpty();
  }

  /** The changes that forget the place, the answers and the finished lessons. Set work stays. */
  public Logbook eraser() {
    Logbook eraser = new Logbook();
    facts.keySet().stream()
        .filter(name -> Set.of("place", "page", "finished", "answer").contains(name.get(0)))
        .forEach(name -> eraser.facts.put(name, List.of()));
    return eraser;
  }

  public Optional<Bookmark> bookmark() {
    return get("place").map(it -> new Bookmark(it.get(0), Integer.parseInt(it.get(1))));
  }

  public void mark(Bookmark bookmark) {
    put(List.of("place"), bookmark.lesson(), String.valueOf(bookmark.stop()));
    put(List.of("page"));
  }

  public void mark(Bookmark bookmark, PagePlace place) {
    mark(bookmark);
    put(
        List.of("page"),
        String.valueOf(place.page()),
        String.valueOf(place.offset()),
        place.atEnd() ? "end" : "more");
  }

  /** The bookmark's page, if one was stored with it. */
  Optional<PagePlace> page() {
    return get("page")
        .map(
            it ->
                new PagePlace(
                    Integer.parseInt(it.get(0)),
                    Integer.parseInt(it.get(1)),
                    it.get(2).equals("end")));
  }

  public void dropBookmark() {
    put(List.of("place"));
    put(List.of("page"));
  }

  /** Whether the student has been to its end. A tick takes more: see {@link LessonScore}. */
  public boolean isFinished(String lesson) {
    return get("finished", lesson).isPresent();
  }

  /** The lessons that can have a score: those with an answer, and those seen to the end. */
  public Set<String> studied() {
    return facts.entrySet().stream()
        .filter(fact -> !fact.getValue().isEmpty())
        .map(Map.Entry::getKey)
        .filter(name -> Set.of("finished", "answer").contains(name.get(0)))
        .map(name -> name.get(1))
        .collect(Collectors.toSet());
  }

  public void finish(String lesson) {
    put(List.of("finished", lesson), "yes");
  }

  public Optional<Answer> answer(String lesson, int question) {
    return answer(lesson, String.valueOf(question));
  }

  /** {@code key} is a {@link Prediction#key}. */
  public Optional<Answer> answer(String lesson, String key) {
    return get("answer", lesson, key)
        .map(it -> new Answer(Choices.pick("result", it.get(0), Result.values()), it.get(1)));
  }

  public void answer(String lesson, int question, Answer answer) {
    answer(lesson, String.valueOf(question), answer);
  }

  public void answer(String lesson, String key, Answer answer) {
    put(List.of("answer", lesson, key), answer.result().word(), answer.value());
  }

  public String student() {
    return get("student").map(it -> it.get(0)).orElse("");
  }

  public void student(String id) {
    put(List.of("student"), id);
  }

  /** A student's answer to one part of an assignment, or nothing. */
  public String work(String assignment, String student, String part) {
    return get("work", assignment, student, part).map(it -> it.get(0)).orElse("");
  }

  public void work(String assignment, String student, String part, String answer) {
    put(List.of("work", assignment, student, part), answer);
  }

  private Optional<List<String>> get(String... name) {
    return Optional.ofNullable(facts.get(List.of(name))).filter(value -> !value.isEmpty());
  }

  private void put(List<String> name, String... value) {
    facts.put(printable(name), printable(List.of(value)));
  }

  private static List<String> printable(List<String> words) {
    return words.stream().map(word -> word.replaceAll("\\p{Cc}", " ")).toList();
  }

  private boolean readFact(String line) {
    List<String> words;
    try {
      words = Words.split(line);
    } catch (InputException e) {
      return false;
    }
    if (words.isEmpty()) {
      return true;
    }
    List<Integer> shape = SHAPES.get(words.get(0));
    if (shape == null
        || words.size() != shape.get(0) + shape.get(1)
        || (words.get(0).equals("place") && !NUMBER.matcher(words.get(2)).matches())
        || (words.get(0).equals("page")
            && !words.subList(1, 3).stream().allMatch(NUMBER.asMatchPredicate()))
        || (words.get(0).equals("answer")
            && !Choices.words(Result.values()).contains(words.get(3)))) {
      return false;
    }
    facts.put(
        List.copyOf(words.subList(0, shape.get(0))),
        List.copyOf(words.subList(shape.get(0), words.size())));
    return true;
  }

  /**
   * The lesson for a student to turn to, unless that is the one in which they stopped: the first
   * after it that they have not been through, going round to the start.
   */
  public Optional<Course.Entry> upNext() {
    Optional<String> last = bookmark().map(Logbook.Bookmark::lesson);
    if (last.isPresent() && PagePlace.of(this).filter(PagePlace::atEnd).isEmpty()) {
      return Optional.empty();
    }
    return Stream.concat(
            Course.entries().stream().dropWhile(entry -> !last.equals(Optional.of(entry.name()))),
            Course.entries().stream())
        .filter(entry -> !isFinished(entry.name()))
        .findFirst();
  }
}
