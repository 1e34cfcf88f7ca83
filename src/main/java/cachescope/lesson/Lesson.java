package cachescope.lesson;

import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.WorkLine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A parsed lesson.
 *
 * @param file its name in messages
 * @param source the file that it was read from, if any
 */
public record Lesson(String file, String title, List<Page> pages, Optional<Source> source) {
  private static final Pattern RECAP = Pattern.compile("(?i)(?:recap|小结)(?:[:：].*)?");

  private static final Pattern TO_A_QUESTION = Pattern.compile("[^?？]*[?？]");
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!:] )|(?<=[。！：])");
  private static final int LONGEST_QUESTION = 120;

  public Lesson(String file, String title, List<Page> pages) {
    this(file, title, pages, Optional.empty());
  }

  /** A file, and the text that it held. */
  public record Source(Path path, String text) {
    /** Whether it is one of the app's own lessons, in any language. */
    public boolean shipped() {
      return path.startsWith(Course.folder());
    }
  }

  /**
   * A heading, and the prose and commands under it.
   *
   * @param line where it starts in the file
   */
  public record Page(String title, List<Block> blocks, int line) {
    public Page(String title, List<Block> blocks) {
      this(title, blocks, 1);
    }

    public boolean setsExercises() {
      return statements().stream()
          .map(Statement::command)
          .anyMatch(
              it ->
                  it instanceof ExerciseSet
                      || it instanceof WorkLine.Blank
                      || it instanceof WorkLine.Owner);
    }

    /** In a student's copy: what draws this page's exercise, apart from the lesson's run. */
    public Optional<WorkLine.Figure> figure() {
      return statements().stream()
          .map(Statement::command)
          .filter(WorkLine.Figure.class::isInstance)
          .map(WorkLine.Figure.class::cast)
          .findFirst();
    }

    public List<Statement> statements() {
      return blocks.stream()
          .flatMap(
              block ->
                  block instanceof Block.Commands commands
                      ? commands.statements().stream()
                      : Stream.empty())
          .toList();
    }
  }

  /** Its last page, if that is headed as a recap. */
  public Optional<Page> recap() {
    return pages.stream()
        .reduce((earlier, later) -> later)
        .filter(page -> RECAP.matcher(page.title()).matches());
  }

  /** Its try blocks, in order. */
  public List<Block.Try> tries() {
    return pages.stream()
        .flatMap(page -> page.blocks().stream())
        .flatMap(block -> block instanceof Block.Try it ? Stream.of(it) : Stream.empty())
        .toList();
  }

  /** Its own file, and those of its pictures. */
  public List<Path> files() {
    Stream<Path> pictures =
        pages.stream()
            .flatMap(page -> page.blocks().stream())
            .flatMap(
                block ->
                    block instanceof Block.Try it ? it.explanation().stream() : Stream.of(block))
            .flatMap(
                block -> block instanceof Block.Picture it ? it.file().stream() : Stream.empty());
    return Stream.concat(source.map(Source::path).stream(), pictures).toList();
  }

  /**
   * What it answers: its first paragraph as far as a question mark, without the first sentences if
   * that is long. Where it asks nothing, its first page's heading or else its first sentence.
   */
  public String question() {
    Matcher asked = TO_A_QUESTION.matcher(summary());
    if (!asked.lookingAt()) {
      return pages.stream()
          .limit(1)
          .map(Page::title)
          .filter(heading -> !heading.isBlank() && !heading.equals(title))
          .findFirst()
          .orElseGet(() -> SENTENCE_END.split(summary(), 2)[0].strip());
    }
    String question = "";
    String[] sentences = SENTENCE_END.split(asked.group(), -1);
    for (int i = sentences.length - 1; i >= 0; i--) {
      if (!question.isEmpty() && width(sentences[i] + question) > LONGEST_QUESTION) {
        break;
      }
      question = sentences[i] + question;
    }
    return question;
  }

  /** A Chinese character is as wide as two letters. */
  private static long width(String text) {
    return text.length() + text.codePoints().filter(Character::isIdeographic).count();
  }

  /** The text of the first paragraph. */
  public String summary() {
    return pages.stream()
        .flatMap(page -> page.blocks().stream())
        .flatMap(
            block ->
                block instanceof Block.Paragraph paragraph
                    ? Stream.of(paragraph.text())
                    : Stream.empty())
        .findFirst()
        .orElse("");
  }
}
