package cachescope.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Point;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.HandIn;
import cachescope.lesson.exercise.ReadyHomework;
import cachescope.system.model.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassroomWindowTest extends WindowTest {
  private static final Path HOMEWORK = Path.of("src/test/resources/classroom/homework.md");

  @TempDir Path folder;

  private void openScript(String script) throws IOException {
    open(Files.writeString(folder.resolve("mine.md"), "# Mine\n```run\n" + script + "\n```"));
  }

  private void jump(int index) {
    interact(() -> desk.workbench().jump(index));
    settle();
  }

  private void clickOnStage(String text) {
    await(() -> !stage().isMoving());
    Point centre =
        ask(stage()::drawing).labels().stream()
            .filter(label -> label.text().matches("(1: )?" + text))
            .reduce((earlier, later) -> later)
            .orElseThrow()
            .area()
            .centre();
    clickOn(ask(() -> stage().toScreen(centre)));
    settle();
  }

  @Test
  void aWrongPredictionIsMarkedAndExplainedOnlyOnceTheRunShowsIt() throws IOException {
    openScript(
        """
        given user 1 Ada
        predict reply "Who?"
          option Ada
          option Grace because "Nobody renamed her."
          because "The row says so."
        get-user 1\
        """);
    click("Grace");
    assertThat(texts(".option")).containsExactly("Ada", "● Grace");
    assertThat(sees(".reasons")).isFalse();

    click("#toAnswer");
    assertThat(texts(".option")).containsExactly("✓ Ada", "✗ Grace");
    assertThat(text(".reasons")).isEqualTo("Nobody renamed her. The row says so.");
    assertThat(text(".told")).isEqualTo("Step 3: " + caption());

    jump(0);
    assertThat(texts(".option")).containsExactly("Ada", "Grace");
    enter("get-user 1");
    assertThat(sees("#asking")).isFalse();
  }

  @Test
  void nextDoesNotWaitForAnAnswer() throws IOException {
    openScript("predict hit Q\ncache get a");
    key(KeyCode.PAGE_DOWN);
    assertThat(text("#predictTitle")).isEqualTo("THE ANSWER");
    assertThat(texts(".option")).containsExactly("✓ A miss");
  }

  @Test
  void anAnswerCanBeTyped() throws IOException {
    openScript("predict db-reads Q\nget-user 1");
    fill(".question .text-field", "１");
    toEnd();
    assertThat(text("#predictTitle")).isEqualTo("YOU PREDICTED IT");
  }

  @Test
  void theVictimsAreClickedOnAStageThatDoesNotMarkThem() {
    open(19);
    jump(6);
    assertThat(drawn()).noneMatch(text -> text.contains("next out"));
    clickOnStage("c");
    assertThat(texts(".option")).containsExactly("a", "b", "● c", "a", "b", "c", "a", "b", "c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"modulo", "simple"})
  void aShardIsClickedOnTheStage(String scheme) throws IOException {
    openScript("show ring\nring scheme " + scheme + "\npredict shard 7 Q\nring key 7");
    clickOnStage("B");
    assertThat(texts(".option")).containsExactly("A", "● B", "C");
  }

  @Test
  void theLibraryShowsProgressAndLeadsBackToThePlace() {
    open(25);
    click("B");
    toEnd();
    open(10);
    jump(4);
    interact(() -> desk.workbench().openSandbox());
    click("Lessons");
    click("Scaling");
    assertThat(texts(".score")).containsExactly("1 of 4 right");
    assertThat(dataFolder.resolve("progress.txt")).content().contains("place 10-the-stale-set 3");

    click("#forget");
    assertThat(texts(".score")).isEmpty();
    click("#noticeOffer");
    click("#carryOn");
    assertThat(ask(() -> desk.workbench().place().orElseThrow().index())).isEqualTo(4);
    assertThat(window.getTitle()).startsWith("The stale set");
  }

  @Test
  void practiceChecksAnswersAndOpensAWorkedSolution() {
    Exercise exercise = Exercise.of(Topic.RACES, "practice", "", "0");
    interact(() -> desk.screen().set(Screen.PRACTICE));
    click("Races");
    fill("#answer-a", "99");
    Stream.of(exercise.parts().get(1).solution().split(" "))
        .forEach(
            move ->
                interact(
                    lookup(".move").lookup(move).match(Button.class::isInstance).queryButton()
                        ::fire));
    click("#answer-a");
    key(KeyCode.ENTER, KeyCode.ENTER);
    assertThat(texts(".verdict")).containsExactly("✗ Not yet. " + exercise.hint(0), "✓ Right.");
    fill("#answer-a", "98");
    click("#checkAnswers");
    assertThat(texts(".verdict"))
        .containsExactly("✗ The answer is " + exercise.parts().get(0).solution() + ".", "✓ Right.");

    click("#solution");
    assertThat(window.getTitle()).startsWith("Worked solution");
    click("#backToExercise");
    click("#nextExercise");
    assertThat(text("#exerciseNumber")).isEqualTo("EXERCISE 2");
  }

  @Test
  void anAnswerThatChangesWhileItIsCheckedGetsNoVerdict() {
    String right = Exercise.of(Topic.RACES, "practice", "", "0").parts().get(0).solution();
    interact(() -> desk.screen().set(Screen.PRACTICE));
    click("Races");
    fill("#answer-a", right);

    interact(
        () -> {
          lookup("#checkAnswers").queryButton().fire();
          lookup("#answer-a").queryTextInputControl().setText("99");
        });
    settle();

    assertThat(texts(".verdict")).containsExactly("✗ No answer yet.");
  }

  @Test
  void aCardsNumberMovesItInPractice() {
    interact(() -> desk.screen().set(Screen.PRACTICE));
    click("Races");
    key(KeyCode.DIGIT2);
    assertThat(ask(() -> lookup("#answer-b").queryTextInputControl().getText())).isEqualTo("W1");
  }

  @Test
  void markingFollowsItsLessonThroughAnEditAndAChangeOfLanguage() throws IOException {
    interact(() -> desk.screen().set(Screen.MARKING));
    answers.add(folder.resolve("week1"));
    click("#newLesson");
    assertThat(text("#setLesson")).contains("4 exercises");
    click("#editSet");
    assertThat(text("#fileName")).isEqualTo("week1.md");

    Files.writeString(folder.resolve("week1.md"), "# Week 1\n```run\nexercise ring 2\n```");
    interact(() -> desk.screen().set(Screen.MARKING));
    click("#trySet");
    assertThat(text("#exerciseNumber")).isEqualTo("EXERCISE 1 OF 2");

    interact(() -> desk.options().lang().set(Optional.of(Lang.ZH)));
    await(() -> Lang.current() == Lang.ZH);
    settle();
    assertThat(texts("#setTab")).containsExactly("Week 1");
    interact(() -> desk.screen().set(Screen.MARKING));
    settle();
    assertThat(text("#setLesson")).contains("Week 1");
  }

  @Test
  void workThatAStudentHandsInIsMarkedByTheInstructor() throws IOException {
    open(HOMEWORK);
    click("#startExercises");
    fill("#student", " S1024");
    interact(() -> lookup("#student").query().fireEvent(new ActionEvent()));
    settle();
    assertThat(sees("#solution") || sees("#checkAnswers")).isFalse();
    HandIn sample = HandIn.read(HOMEWORK.resolveSibling("work-1.txt"), "sample");
    fill("#answer-1b", sample.answers().getOrDefault("1b", ""));
    click("#nextExercise");
    fill("#answer-2a", sample.answers().getOrDefault("2a", ""));
    answers.add(folder.resolve("in/ada.txt"));
    click("#handIn");
    assertThat(notice()).contains("no answer to 1a, 1c, 2b");

    interact(() -> desk.screen().set(Screen.MARKING));
    answers.addAll(
        List.of(
            HOMEWORK, folder.resolve("in"), folder.resolve("marks.csv"), folder.resolve("w.pdf")));
    click("#chooseLesson");
    click("#markFolder");
    click("#saveMarks");
    assertThat(folder.resolve("marks.csv")).content(UTF_8).contains("s1024,marked,2,13,,1,,1,,");

    Path key = Files.writeString(folder.resolve("w-key.pdf"), "mine");
    click("#printSheets");
    assertThat(key).hasContent("mine");
    click("#noticeOffer");
    assertThat(Files.readAllBytes(key)).startsWith("%PDF".getBytes(UTF_8));
  }

  @Test
  void whatIsTypedAfterTheIdIsAnAnswer() {
    open(HOMEWORK);
    click("#startExercises");
    click("#student");
    key(KeyCode.S, KeyCode.DIGIT1, KeyCode.ENTER, KeyCode.C, KeyCode.ENTER);
    assertThat(ask(() -> lookup("#student").queryTextInputControl().getText())).isEqualTo("s1");
    assertThat(ask(() -> lookup("#answer-1a").queryTextInputControl().getText())).isEqualTo("c");
  }

  @Test
  void aReadyAssignmentIsCopiedDoneAndMarkedInTheWindow() throws IOException {
    Path roster = Files.writeString(folder.resolve("class.csv"), "ID,Username\n11,ada\n12,bob\n");
    Path lesson = Files.writeString(folder.resolve("races.md"), ReadyHomework.RACES.text());
    interact(() -> desk.screen().set(Screen.MARKING));
    answers.addAll(List.of(lesson, roster, folder.resolve("out")));
    click("#chooseLesson");
    click("#chooseRoster");
    assertThat(text("#rosterAccount")).contains("which column");
    interact(() -> lookup("#idColumn").queryComboBox().setValue("Username"));
    click("#withPages");
    click("#saveCopies");
    assertThat(notice()).startsWith("Saved 2 copies").doesNotContain("warning");
    assertThat(folder.resolve("out/ada.html")).content().contains("Student: ada");

    open(folder.resolve("out/ada.md"));
    toEnd();
    settle();
    // An earlier page's challenge has two requests, and the last exercise three of its own.
    String figure =
        StringUtils.substringAfterLast(Files.readString(folder.resolve("out/ada.md")), "figure ");
    assertThat(StringUtils.substringsBetween(figure, "start ", ":")).hasSize(3).isSubsetOf(drawn());
    assertThat(sees("#challenge")).isFalse();
    click("#startExercises");
    click("#nextExercise");
    fill("#answer-challenge-1", "W R R W R");
    click("#nextExercise");
    click("Store only if nobody has stored since the read");
    answers.add(folder.resolve("in/ada.txt"));
    click("#handIn");

    interact(() -> desk.screen().set(Screen.MARKING));
    answers.addAll(List.of(folder.resolve("in"), folder.resolve("marks.csv")));
    click("#markFolder");
    click("#saveMarks");
    assertThat(folder.resolve("marks-roster.csv"))
        .content(UTF_8)
        .contains("11,ada,4\r\n12,bob,\r\n");
    assertThat(folder.resolve("marks-feedback/ada.md")).exists();
  }

  @Test
  void aClickOnAMachinesRowAnswersAndKillsNothing() throws IOException {
    openScript(
        "given users 6\nuse shards A B C D\nshow machines\npredict shard 3 Where?\nget-user 3");
    clickOnStage("3 Grace");
    assertThat(texts(".option")).containsExactly("A", "B", "● C", "D");
    assertThat(drawn()).noneMatch(text -> text.contains("down"));
  }
}
