package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Shape;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import cachescope.ui.model.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a beginner meets on a small laptop. */
class SmallScreenWindowTest extends WindowTest {
  private static final String HERD =
      """
      # A herd

      ## Warm

      How many queries?

      ```run
      given user 1 Ada
      given user 2 Bob
      get-user 2
      ```

      ## Cold

      ```run
      crowd 3 R: get-user 1
      predict db-reads "How many?"
      step *
      step *
      finish *
      ```
      """;

  private static final String CODE =
      """
      # Code

      Before the code.

      ```python run
      def one():
          cache.set("a", 1)
      ```

      After the code, `inline`.

      | Key | Value |
      |---|---|
      | `a` | 1 |

      ```run
      one()
      ```

      ```python run
      def later():
          cache.delete("a")
      ```
      """;

  @TempDir Path folder;

  @Override
  protected Dimension2D size() {
    return new Dimension2D(1366, 768);
  }

  @Test
  void theLibraryLeadsWithTheFirstLessonAndThenWithTheOneLeftOpen() {
    Lesson first = Course.entries().get(0).read();
    assertThat(text("#nextTitle")).endsWith(first.title());
    assertThat(text("#nextQuestion")).isEqualTo(first.question());
    assertThat(List.of("#database", "#edit", "#export", "Marking")).noneMatch(this::sees);
    click("#carryOn");
    assertThat(window.getTitle()).startsWith(first.title());

    open("26");
    key(KeyCode.RIGHT);
    click("Lessons");
    assertThat(text("#nextTitle")).startsWith("26");
    assertThat(text("#shelfTitle")).isEqualTo("Scaling");
    assertThat(text("#carryOn")).isEqualTo("Continue →");
  }

  @Test
  void aTableDoesNotBreakAWord() {
    open("00");
    toEnd();
    key(KeyCode.LEFT, KeyCode.LEFT);

    assertThat(ask(() -> lookup("memcached").query().getLayoutBounds().getHeight()))
        .isEqualTo(ask(() -> lookup("Redis").query().getLayoutBounds().getHeight()));
  }

  @Test
  void aSessionsStoreAndAMissingCookieAreNamedInChinese() {
    speak(Lang.ZH);
    open("04");
    key(KeyCode.RIGHT, KeyCode.RIGHT);

    assertThat(drawn()).contains("只用数据库", "无").doesNotContain("none");
  }

  @Test
  void faultsAreNamedInChineseInSchedulesAndTheirBounds() throws IOException {
    speak(Lang.ZH);
    openLesson(
        "```run\ngiven user 1 Ada\nget-user 1\nstart W: set-user 1 name Bo\n"
            + "check ends-stale faults 1 crash\n```");
    toEnd();

    assertThat(drawn())
        .anyMatch(text -> text.contains("崩溃 W"))
        .anyMatch(text -> text.contains("（崩溃）"))
        .noneMatch(text -> text.contains("crash"));
  }

  @Test
  void aCardOpensFromTheKeyboard() {
    click("Scaling");
    interact(() -> lookup(".book").query().requestFocus());
    key(KeyCode.ENTER);
    assertThat(ask(() -> desk.workbench().place().orElseThrow().playback().lesson().file()))
        .startsWith("24-");
  }

  @ParameterizedTest
  @EnumSource(Lang.class)
  void noCardIsCutOff(Lang lang) {
    speak(lang);
    for (String part : Course.entries().stream().map(Course.Entry::part).distinct().toList()) {
      click(part);
      assertThat(text("#shelfTitle")).isEqualTo(part);
      assertThat(
              ask(
                  () ->
                      lookup(".book .text").queryAllAs(Text.class).stream()
                          .map(Text::getText)
                          .toList()))
          .containsAll(texts(".book .summary"))
          .containsAll(texts(".book .name"));
    }
  }

  @Test
  void theEngineTheCheckerAndOtherViewsWaitUntilAskedForAndThenStay() throws IOException {
    List<String> folded = List.of("#database", "#check", "#controls", "Ring");
    openLesson(HERD);
    key(KeyCode.END, KeyCode.LEFT);
    assertThat(folded).noneMatch(this::sees);

    click("#fold");
    assertThat(folded).allMatch(this::sees);
    openLesson(CODE);
    assertThat(List.of("#database", "#controls", "Ring")).allMatch(this::sees);
    assertThat(Preferences.read(dataFolder).commands()).isTrue();
  }

  @Test
  void aChallengeBringsTheChecker() throws IOException {
    openLesson(
        "```run\n"
            + "given user 1 Ada\n"
            + "start R: get-user 1\n"
            + "start W: set-user 1 name Bo\n"
            + "challenge ends-stale\n"
            + "```");
    toEnd();
    assertThat(List.of("#challenge", "#check")).allMatch(this::sees);
    assertThat(sees("#controls")).isFalse();
  }

  @Test
  void aLessonHasTabsOnlyForTheViewsThatItUses() throws IOException {
    openLesson("# Two\n```run\ncache get a\nshow slots\nsequence a b\nadvance 1\n```");
    assertThat(texts("#topics .toggle-button")).containsExactly("Path", "Eviction");
    click("Eviction");
    assertThat(ask(() -> desk.workbench().place().orElseThrow().view())).isEqualTo(View.SLOTS);
  }

  @Test
  void codeStandsWhereTheProseSpeaksOfIt() throws IOException {
    openLesson(CODE);
    assertThat(
            ask(
                () ->
                    lookup(".prose").queryParent().getChildrenUnmodifiable().stream()
                        .map(node -> node.getStyleClass().get(0))
                        .toList()))
        .containsExactly("paragraph", "listing", "paragraph", "prose-table");
    toEnd();
    assertThat(
            ask(() -> lookup(".listing").queryAll().stream().map(Node::getAccessibleText).toList()))
        .hasSize(2)
        .anyMatch(code -> code.startsWith("def later"));
  }

  @Test
  void theQueriesOfAHerdAreTheLargestText() throws IOException {
    openLesson(HERD);
    toEnd();
    assertThat(
            ask(stage()::drawing).labels().stream()
                .max(Comparator.comparing(it -> it.style().size())))
        .map(Shape.Label::text)
        .contains("3");
    assertThat(drawn()).anyMatch(text -> text.contains("4 queries"));
  }

  @Test
  void theChineseStageTranslatesItsOwnWordsAndNoData() throws IOException {
    speak(Lang.ZH);
    openLesson(
        """
        # Words
        ```run
        use strategy cache-through
        given user 1 denied
        get-user 1
        whoami nobody
        expect reply denied
        ```
        """);
    toEnd();
    assertThat(drawn())
        .contains("服务", "→ 被拒绝", "// 以下由缓存执行：")
        .noneMatch(text -> text.contains("App"));
    assertThat(caption()).contains("服务", "被拒绝");
    assertThat(ask(() -> desk.workbench().place().orElseThrow().playback().failures())).isEmpty();
    key(KeyCode.LEFT);
    assertThat(drawn()).contains("→ denied");
  }

  @ParameterizedTest
  @EnumSource(Lang.class)
  void noTextIsUnder13Pixels(Lang lang) throws IOException {
    speak(lang);
    assertThat(smallTexts()).isEmpty();
    openLesson(CODE);
    toEnd();
    assertThat(smallTexts()).isEmpty();
    openLesson(HERD);
    unfold();
    key(KeyCode.END, KeyCode.LEFT);
    click("#controls");
    assertThat(smallTexts()).isEmpty();
    for (Screen screen : List.of(Screen.PRACTICE, Screen.GLOSSARY, Screen.LIBRARY)) {
      interact(() -> desk.screen().set(screen));
      assertThat(smallTexts()).as("%s", screen).isEmpty();
    }
  }

  @Tag("long")
  @Test
  void noChinesePageEndsWithTextUnder13Pixels() {
    speak(Lang.ZH);
    for (Course.Entry entry : Course.entries()) {
      open(entry.name());
      Tour tour = ask(() -> desk.workbench().place().orElseThrow().tour());
      for (int page = 0; page < tour.playback().lesson().pages().size(); page++) {
        int own = page;
        interact(() -> desk.workbench().jump(tour.firstWhere(stop -> stop.page() > own) - 1));
        assertThat(smallTexts()).as("%s, page %d", entry.name(), page + 1).isEmpty();
      }
    }
  }

  @Test
  void longCodeFoldsToKeepAQuestionInViewAndOpensOnAClick() throws IOException {
    openLesson(
        "# Long\n## Short\n```run\ncache get a\n```\n## Long\n```python run\ndef many():\n"
            + "    cache.get(\"a\")\n".repeat(50)
            + "```\n```run\npredict hit \"Hit?\"\ncache get a\n```");
    toTopOfPage(1);
    assertThat(bottomOf("#predict")).isLessThanOrEqualTo(bottomOf("#sidebar"));
    assertThat(ask(() -> lookup("#sidebar").queryAs(ScrollPane.class).getVvalue())).isZero();

    click("Show all the code");
    assertThat(ask(() -> lookup("#prose .listing").queryParent().getChildrenUnmodifiable()))
        .hasSize(51);
  }

  @Tag("long")
  @ParameterizedTest
  @EnumSource(Lang.class)
  void everyPageKeepsItsTaskAboveTheFold(Lang lang) {
    speak(lang);
    List<String> hidden = new ArrayList<>();
    for (Course.Entry entry : Course.entries()) {
      open(entry.name());
      int pages =
          ask(() -> desk.workbench().place().orElseThrow().playback().lesson().pages().size());
      for (int page = 0; page < pages; page++) {
        toTopOfPage(page);
        for (String task : List.of("#questions", "#challenge", "#checkFix")) {
          if (sees(task) && bottomOf(task) > bottomOf("#sidebar")) {
            hidden.add(entry.number() + ", page " + (page + 1) + ": " + task);
          }
        }
        if (!sees("#checkFix")) {
          int own = page;
          Tour tour = ask(() -> desk.workbench().place().orElseThrow().tour());
          interact(() -> desk.workbench().jump(tour.firstWhere(stop -> stop.page() > own) - 1));
          settle();
          if (sees("#checkFix") && bottomOf("#checkFix") > bottomOf("#sidebar")) {
            hidden.add(entry.number() + ", end of page " + (page + 1));
          }
        }
      }
    }
    assertThat(hidden).isEmpty();
  }

  private void toTopOfPage(int page) {
    Tour tour = ask(() -> desk.workbench().place().orElseThrow().tour());
    interact(() -> desk.workbench().jump(tour.firstWhere(stop -> stop.page() >= page)));
    settle();
  }

  private double bottomOf(String query) {
    Node node = ask(() -> lookup(query).query());
    return ask(() -> node.localToScene(node.getLayoutBounds()).getMaxY());
  }

  private List<String> smallTexts() {
    settle();
    List<Text> all = ask(() -> textsUnder(window.getScene().getRoot()).toList());
    assertThat(all).hasSizeGreaterThan(10);
    return ask(
        () ->
            all.stream()
                .filter(text -> pixels(text) < 13)
                .map(text -> text.getText() + " at " + pixels(text))
                .toList());
  }

  private static double pixels(Text text) {
    return text.getFont().getSize() * text.getLocalToSceneTransform().getMyy();
  }

  private static Stream<Text> textsUnder(Node node) {
    if (node instanceof Parent parent && node.isVisible()) {
      return parent.getChildrenUnmodifiable().stream().flatMap(SmallScreenWindowTest::textsUnder);
    }
    return node instanceof Text text && node.isVisible() && !text.getText().isBlank()
        ? Stream.of(text)
        : Stream.empty();
  }

  private void speak(Lang lang) {
    interact(() -> desk.options().lang().set(Optional.of(lang)));
    await(() -> !window.getUserData().equals(desk));
    settle();
  }

  private void openLesson(String markdown) throws IOException {
    open(Files.writeString(folder.resolve("mine.md"), markdown));
  }
}
