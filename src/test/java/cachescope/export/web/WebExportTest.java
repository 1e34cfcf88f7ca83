package cachescope.export.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cachescope.Played;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextStyle;
import cachescope.export.Typefaces;
import cachescope.export.web.Scenes.Choice;
import cachescope.export.web.Scenes.Turn;
import cachescope.lesson.Course;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Standing;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What needs no browser. */
class WebExportTest {
  private static final String LESSON = "# One\n\nSome prose.\n\n```run\nget-user 1\n```\n";

  @TempDir Path folder;

  /** How each way to play the script's challenge ends. */
  private static List<Standing.Status> endings(String script) {
    Tour tour = new Tour(Played.script(script, Engine.H2), Optional.empty());
    Scenes scenes = new Scenes(Scenes.STAGE, new WebFonts(), PlayAhead.USUAL, () -> {});
    Turn first = new Challenges(scenes, tour, PlayAhead.USUAL).at(tour.stops().size() - 1).get();
    List<Standing.Status> endings = new ArrayList<>();
    follow(first, scenes, endings);
    return endings;
  }

  private static void follow(Turn turn, Scenes scenes, List<Standing.Status> endings) {
    if (turn.choices().isEmpty()) {
      endings.add(turn.status());
    }
    for (Choice choice : turn.choices()) {
      int last = choice.scenes().get(choice.scenes().size() - 1);
      follow(scenes.all().get(last).turn().orElseThrow(), scenes, endings);
    }
  }

  @ParameterizedTest
  @CsvSource({"delete-then-write, 6", "write-then-delete, 1", "write-then-delete-lease, 0"})
  void aChallengeHasTheTenSchedulesOfAReaderAndAWriter(String strategy, int stale) {
    List<Standing.Status> endings =
        endings(
            "use strategy "
                + strategy
                + "\ngiven user 1 Ada\nstart R: get-user 1\nstart W: set-user 1 name Grace\n"
                + "challenge ends-stale");
    assertThat(endings).hasSize(10).doesNotContain(Standing.Status.OPEN);
    assertThat(Collections.frequency(endings, Standing.Status.MET)).isEqualTo(stale);
  }

  @Test
  void aChallengeOffersItsFaultsAndNoMore() {
    // No fault; a timeout of the write, which is then never deleted; a timeout of the delete.
    assertThat(
            endings(
                "given user 1 Ada\nget-user 1\nstart W: set-user 1 name Grace\n"
                    + "challenge ends-stale faults 1 timeout"))
        .containsExactly(Standing.Status.MISSED, Standing.Status.MISSED, Standing.Status.MET);
  }

  @Test
  void aDeadlockIsReachedBySteppingEachRequestIntoItsWait() {
    assertThat(
            endings(
                """
                given user 1 Ada
                given user 2 Linus
                use friends two-rows
                use transactions steps
                start A: befriend 1 2
                start L: befriend 2 1
                challenge deadlock
                """))
        .containsOnly(Standing.Status.MET, Standing.Status.MISSED);
  }

  @Test
  void aPageReadsWithNoScriptAndIsTheSameEachTime() throws IOException {
    Path page = Pages.of(LESSON, folder.resolve("a"));
    assertThat(page).content().contains("<h1>One</h1>", "<p>Some prose.</p>");
    assertThat(page).hasSameBinaryContentAs(Pages.of(LESSON, folder.resolve("b")));
  }

  @Test
  void everyLessonOfAFolderHasANameOfItsOwnAndNoneIsTheIndex() throws IOException {
    for (String file : List.of("a b.md", "a-b.md", "a/b.md", "index.md", "zh/a b.md")) {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.writeString(folder.resolve(file), LESSON);
    }
    assertThat(WebExport.ofFolder(folder).names())
        .containsExactlyInAnyOrder(
            "a-b.html", "a-b-2.html", "a-b-3.html", "index-2.html", "zh-a-b.html", "index.html");
  }

  @Test
  void theCourseIsInBothLanguagesWhileTheAppKeepsItsOwn() {
    List<Chapter> chapters = Chapter.ofCourse();
    assertThat(chapters).hasSize(2 * Course.entries().size());
    assertThat(chapters.get(chapters.size() - 1).lesson().title()).containsPattern("\\p{IsHan}");
    assertThat(Lang.current()).isEqualTo(Lang.EN);
  }

  @Test
  void aFaultyLessonOrACancelLeavesNothingBehind() throws IOException {
    Files.writeString(folder.resolve("a.md"), LESSON);
    Files.writeString(folder.resolve("b.md"), "```run\nstep R\n```\n");
    WebExport export = WebExport.ofFolder(folder);
    Path out = folder.resolve("out");
    assertThatThrownBy(() -> Pages.write(export, out))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("b.md:2: no request is named");
    Progress cancelled =
        new Progress() {
          @Override
          public void advanced(double fraction) {}

          @Override
          public boolean cancelled() {
            return true;
          }
        };
    assertThatThrownBy(
            () -> export.write(export.filesIn(out), false, Pages.PLAIN, cancelled, run -> {}))
        .isInstanceOf(CancellationException.class);
    assertThat(out).doesNotExist();
  }

  @Test
  void aLessonWithTooManyStepsIsRefused() {
    String lesson = "```run\n" + "cache get a\n".repeat(LessonPage.MOST_STOPS) + "```\n";
    assertThatThrownBy(() -> Pages.of(lesson, folder)).hasMessageContaining("at most 5000 steps");
  }

  @ParameterizedTest
  @EnumSource(Face.class)
  void aSubsetIsASmallFontWithTheWidthsOfTheWhole(Face face)
      throws IOException, FontFormatException {
    String text = "AVATAR → é fi";
    byte[] file = new WebFonts().subset(face, text + "缓");
    Font font = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(file)).deriveFont(20f);
    assertThat(file.length).isLessThan(40_000);
    assertThat(font.canDisplayUpTo(text + "ü")).isEqualTo(text.length());
    assertThat(font.getStringBounds(text, new FontRenderContext(null, true, true)).getWidth())
        .isCloseTo(new Typefaces().width(text, new TextStyle(face, 20)), within(0.1));
  }

  @Test
  void everyModuleOfThePlayerIsInThePageAndEveryTextIsTranslated() throws IOException {
    Pattern call = Pattern.compile("\\btr\\(\\s*\"([^\"]*)\"");
    Set<String> texts = new HashSet<>();
    List<String> modules = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/web"))) {
      for (Path file : files.filter(it -> it.toString().endsWith(".js")).toList()) {
        modules.add(file.getFileName().toString().replace(".js", ""));
        call.matcher(Files.readString(file)).results().forEach(it -> texts.add(it.group(1)));
      }
    }
    assertThat(Document.MODULES).containsExactlyInAnyOrderElementsOf(modules);
    assertThat(PlayerTexts.ALL).containsExactlyInAnyOrderElementsOf(texts);
  }
}
