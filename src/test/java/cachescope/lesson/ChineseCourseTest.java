package cachescope.lesson;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A Chinese lesson is the English one in other words. */
class ChineseCourseTest {
  private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}");

  /** The commands that hold text for the student. */
  private static final Set<String> SPEAKING =
      Set.of("predict", "option", "because", "challenge", "fix");

  /** A rule's docstring is text for the student too. */
  private static final Pattern DOCSTRING = Pattern.compile("\"{3}.*\"{3}");

  static List<String> names() {
    return namesIn("en");
  }

  @Test
  void bothLanguagesHaveTheSameLessons() {
    assertThat(namesIn("zh")).isNotEmpty().isEqualTo(names());
  }

  @ParameterizedTest
  @MethodSource("names")
  void eachPageHasTheCommandsOfTheEnglishOne(String name) {
    assertThat(commandsByPage(read("zh", name))).isEqualTo(commandsByPage(read("en", name)));
  }

  @ParameterizedTest
  @MethodSource("names")
  @Tag("long")
  void itProvesItsClaimsOnBothEnginesByTheStepsOfTheEnglishOne(String name) {
    List<String> english = Played.transcript(Runner.play(read("en", name), Engine.H2));

    for (Engine engine : Engine.values()) {
      Playback chinese = Runner.play(read("zh", name), engine);
      assertThat(chinese.checks()).isNotEmpty();
      assertThat(chinese.failures()).as("on %s", engine).isEmpty();
      assertThat(Played.failuresOfTries(chinese)).as("on %s", engine).isEmpty();
      assertThat(Played.transcript(chinese)).as("on %s", engine).isEqualTo(english);
    }
  }

  /** Markdown does not close emphasis between full-width punctuation and the next character. */
  @ParameterizedTest
  @MethodSource("names")
  void itsProseIsChineseWithNoMarkOfEmphasisLeftShowing(String name) {
    List<String> prose =
        read("zh", name).pages().stream()
            .flatMap(page -> page.blocks().stream())
            .flatMap(block -> block instanceof Block.Paragraph it ? Stream.of(it) : Stream.empty())
            .map(ChineseCourseTest::withoutCode)
            .toList();

    assertThat(prose).noneMatch(text -> text.contains("*"));
    assertThat(prose)
        .filteredOn(text -> text.chars().anyMatch(Character::isLetter))
        .isNotEmpty()
        .allMatch(CHINESE.asPredicate());
  }

  private static String withoutCode(Block.Paragraph paragraph) {
    return paragraph.spans().stream()
        .filter(span -> !span.code())
        .map(Block.Span::text)
        .collect(joining());
  }

  private static List<String> namesIn(String language) {
    return LessonFiles.under(Path.of("lessons", language)).stream().map(LessonFiles::stem).toList();
  }

  private static Lesson read(String language, String name) {
    return LessonFiles.read(Path.of("lessons", language, name + ".md"));
  }

  private static List<List<String>> commandsByPage(Lesson lesson) {
    return Stream.concat(
            lesson.pages().stream().map(Lesson.Page::statements),
            lesson.tries().stream().map(Block.Try::statements))
        .map(statements -> statements.stream().map(ChineseCourseTest::withoutHumanText).toList())
        .toList();
  }

  /** An option keeps its value, so that an answer is the same in both languages. */
  private static String withoutHumanText(Statement statement) {
    if (!SPEAKING.contains(statement.text().split("\\s", 2)[0])) {
      return DOCSTRING.matcher(statement.text()).replaceAll("docstring");
    }
    List<String> kept =
        new ArrayList<>(Words.split(statement.text().lines().findFirst().orElseThrow()));
    if (kept.get(0).equals("predict")) {
      kept.remove(kept.size() - 1);
    }
    for (String keyword : List.of("because", "goal")) {
      if (kept.contains(keyword)) {
        kept.remove(kept.indexOf(keyword) + 1);
      }
    }
    int label = kept.indexOf("as");
    if (label >= 0) {
      kept.subList(label, label + 2).clear();
    }
    return Words.join(kept);
  }
}
