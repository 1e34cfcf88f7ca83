package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import cachescope.Played;
import cachescope.lesson.command.Statement;
import cachescope.system.model.SqlTable;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LessonFilesTest {
  private static final String LESSON =
      """
      # Names

      ## One page

      Some *prose*
      on two lines.

      ```run
      given user 1 "Ada King"
      get-user 1  # a miss
      expect reply "Ada King"
      ```
      """;

  @TempDir Path folder;

  static Stream<Named<String>> asEditorsLeaveIt() {
    return Stream.of(
        named("plain", LESSON),
        named("Notepad", "\uFEFF" + LESSON.strip().replace("\n", "\r\n")),
        named("carriage returns", LESSON.replace("\n", "\r")),
        named("trailing spaces", LESSON.replace("\n", " \n")),
        named("curly quotes", LESSON.replace(" \"", " “").replace("\"", "”")),
        named("capitals", LESSON.replace("run", "Run").replace("\ng", "\nG").replace("\ne", "\nE")),
        named("tabs", LESSON.replace(" 1", "\t1")),
        named(
            "no-break spaces",
            LESSON
                .replace(" 1", "\u00a01")
                .replace("# ", "#\u00a0")
                .replace("```\n", "```\u00a0\n")),
        named("ideographic spaces", LESSON.replace(" 1", "\u30001").replace("# ", "#\u3000")),
        named("tildes", LESSON.replace("```", "~~~")));
  }

  @ParameterizedTest
  @MethodSource("asEditorsLeaveIt")
  void aLessonReadsTheSameHoweverItWasTypedAndSaved(String text) throws IOException {
    Lesson lesson = read(text);
    Playback playback = Runner.play(lesson, Engine.H2);

    assertThat(lesson.title()).isEqualTo("Names");
    assertThat(lesson.pages()).extracting(Lesson.Page::title).containsExactly("One page");
    assertThat(lesson.summary()).isEqualTo("Some prose on two lines.");
    assertThat(playback.statements()).extracting(Statement::line).containsExactly(9, 10, 11);
    assertThat(playback.failures()).isEmpty();
    assertThat(Played.end(playback).rows(SqlTable.USERS).values())
        .extracting(row -> row.cell(1))
        .containsExactly("Ada King");
  }

  @Test
  void aLessonWithoutHeadingsIsNamedAfterItsFile() throws IOException {
    Lesson lesson = read("```run\nget-user 1\n```");

    assertThat(lesson.title()).isEqualTo("mine");
    assertThat(lesson.pages()).extracting(Lesson.Page::title).containsExactly("mine");
  }

  @Test
  void otherBlocksAreShownAndNotRun() throws IOException {
    assertThat(read("# T\n\n```sql\nSELECT 1\n```\n\n<!-- a note -->\n").pages().get(0).blocks())
        .containsExactly(new Block.Code("SELECT 1"));
  }

  @Test
  void proseMayMentionARunBlock() throws IOException {
    assertThat(read("# T\n\nMark it\n`run`\nor ```run``` and\nrun").summary())
        .isEqualTo("Mark it run or run and run");
  }

  private Lesson read(String text) throws IOException {
    return LessonFiles.read(Files.writeString(folder.resolve("mine.md"), text));
  }

  @Test
  void theGuidesExampleIsAWorkingLesson() throws IOException {
    String guide = Files.readString(Path.of("docs", "lessons.md"));
    Playback playback = Runner.play(read(guide.split("````(markdown)?")[1]), Engine.H2);

    assertThat(playback.checks()).hasSize(4);
    assertThat(playback.lesson().tries()).hasSize(1);
    assertThat(Played.failuresOfTries(playback)).isEmpty();
    assertThat(playback.lesson().recap()).isPresent();
    assertThat(playback.failures()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "get\u2011user 1, U+2011 (NON-BREAKING HYPHEN)",
    "get-user\u200b 1, U+200B (ZERO WIDTH SPACE)",
    "\ufeffget-user 1, U+FEFF",
    "use strategy cache\u00ad-through, U+00AD (SOFT HYPHEN)",
    "cache set a 1 \u20131, U+2013 (EN DASH)"
  })
  void aCharacterThatLooksPlainIsNamed(String line, String character) {
    assertThatThrownBy(() -> Runner.play(read("```run\n" + line + "\n```"), Engine.H2))
        .hasMessageContainingAll("mine.md:2: ", character);
  }

  @Test
  void aDashThatIsNotTheFaultIsNotBlamed() {
    assertThatThrownBy(() -> read("```run\ngiven user one \"A \u2013 B\"\n```"))
        .hasMessageNotContaining("U+");
  }

  @Test
  void aWordIsTheSameHoweverItsAccentIsStoredAndKeepsItsFirstSpelling() throws IOException {
    Lesson lesson =
        read(
            "```run\n"
                + "given user 1 Jose\u0301\n"
                + "get-user 1\n"
                + "```\n"
                + "## Two\n"
                + "```run\n"
                + "expect reply José\n"
                + "```");
    Playback playback = Runner.play(lesson, Engine.H2);

    assertThat(playback.checks()).hasSize(1);
    assertThat(playback.failures()).isEmpty();
    assertThat(playback.statements().get(0).text()).isEqualTo("given user 1 Jose\u0301");
  }
}
