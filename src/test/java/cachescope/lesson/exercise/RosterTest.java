package cachescope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.sim.replay.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
  private static Roster read(String text) {
    return Roster.parse("class.csv", text.replace('/', '\n').replace('~', '/'), Optional.empty());
  }

  /** A slash stands for a line's end, and a tilde for a slash. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          S1/ s2 //s1 | s1 s2
          ada/bob | ada bob
          学号\t姓名/2025001\t甲/2025~CS~002\t乙 | 2025001 2025/cs/002
          学号 姓名/2025001 甲/2025002 乙 | 2025001 2025002
          CS101, spring 2025//No.;Name;Student ID/1;Lovelace, Ada;00123/2;Bob;00124/Total;2; | 00123 00124
          Class of 2025/00123/00124 | 00123 00124
          Nom,Matricule/Ada,00123/Bob,00124 | 00123 00124
          1,Ada,a@x.example/2,Bob,b+c@x.example | a@x.example b+c@x.example
          First name,Last name,ID number,Email address/Ada,L,,a@x.example/Bob,M,,b@x.example | a@x.example b@x.example
          First name,Last name,ID number,Email address/Ada,L,7,a@x.example/Bob,M,8,b@x.example | 7 8
          id,name/="00123",Ada/'00124,Bob | 00123 00124
          Section,SIS User ID,Student/,,Points Possible/,7,Ada/A,8,Bob | 7 8
          CS 001/CS 002 | cs 001 cs 002
          """)
  void theIdsAreFound(String text, String ids) {
    assertThat(String.join(" ", read(text).ids())).isEqualTo(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ID,Username/11,ada/12,bob | class.csv:1: which column
          101,201,Ada/102,202,Bob | class.csv:1: which column
          name,id/Ada,1/Bob, | class.csv:3: this row has no id
          name,id/Ada,1/Bob,1 | class.csv:3: line 2 has the id
          name,id/Lovelace, Ada,1/Bob,2 | class.csv:2: this row has more cells
          id/2.02501E+11 | class.csv:2: a spreadsheet has made
          id/../x | class.csv:2: ".." is not a student id
          id,name | class.csv:1: the file lists no student
          """)
  void whatIsUnclearIsRefused(String text, String message) {
    assertThatThrownBy(() -> read(text)).hasMessageStartingWith(message);
  }

  @Test
  void theColumnCanBeNamed() {
    assertThat(Roster.parse("r", "ID,Username\n11,ada", Optional.of("username")).ids())
        .containsExactly("ada");
  }

  @Test
  void scoresGoIntoTheColumnThatMoodleHasForThem() {
    assertThat(
            scored(
                    "First name,ID number,Assignment: Practice (Real),Last downloaded from this"
                        + " course/Ada,7,-,1700/Bob,8,-,1700")
                .csv())
        .endsWith("course\r\nAda,7,1,1700\r\nBob,8,-,1700\r\n");
  }

  @Test
  void inANewColumnForMoodleADashIsNoGrade() {
    assertThat(
            scored("First name,ID number,Last downloaded from this course/Ada,7,1700/Bob,8,1700")
                .csv())
        .endsWith("Practice,Last downloaded from this course\r\nAda,7,1,1700\r\nBob,8,-,1700\r\n");
  }

  @Test
  void moodlesGradingWorksheetHasTheScoresUnderGradeAndItsMaximumIsChecked() {
    ScoredRoster copy =
        scored(
            "Identifier,Full name,ID number,Grade,Maximum Grade,Last modified (grade)"
                + "/Participant 31,Ada,7,,100.00,-/Participant 32,Bob,8,,100.00,-");
    assertThat(copy.csv())
        .endsWith(
            "(grade)\r\nParticipant 31,Ada,7,1,100.00,-\r\nParticipant 32,Bob,8,,100.00,-\r\n");
    assertThat(copy.account()).contains("its column \"Grade\"", "out of 100.00, but");
  }

  @Test
  void canvassExportWithSplitNamesAndAGradingPeriodImportsBack() {
    assertThat(
            scored(
                    "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Final Score (Fall)/   "
                        + " Points Possible,,,,,,(read"
                        + " only)/L,Ada,31,7,ada,A,/Student,Test,32,,9f,A,")
                .csv()
                .lines())
        .containsExactly(
            "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Practice,Final Score (Fall)",
            "\"    Points Possible\",,,,,,8,(read only)",
            "L,Ada,31,7,ada,A,1,",
            "Student,Test,32,,9f,A,,");
  }

  @ParameterizedTest
  @CsvSource({
    "lovelaceada_LATE_31_900_work.txt, LATE",
    "LATE_anon_x7Kp2_900_work.txt, LATE",
    "lovelaceada_31_900_TEMPLATE_work.txt, MARKED"
  })
  void canvasSaysInAFilesNameThatItIsLate(String name, Marked.Status status, @TempDir Path folder)
      throws IOException {
    Homework homework = Homework.of(Assignment.sampler());
    Files.writeString(
        folder.resolve(name),
        "cachescope work 1\nlesson Practice\nset " + homework.code() + "\nstudent 7\nend\n");
    Gradebook marks =
        new Grader(homework, Optional.empty(), Optional.empty())
            .mark(folder, Grader.files(folder, List.of()), Progress.IGNORED);
    assertThat(marks.rows()).extracting(Grade::status).containsExactly(status);
  }

  /** The student 7 has one mark. */
  private static ScoredRoster scored(String text) {
    Roster roster = read(text);
    Homework homework = Homework.of(Assignment.sampler());
    Assessment right = Assessment.of("x", Optional.empty());
    Grade ada =
        new Grade(
            "7",
            Marked.Status.MARKED,
            List.of(new Homework.Answered(homework.items().get(0), "", right)),
            "a",
            "");
    Gradebook marks = new Gradebook(homework, Optional.of(roster), List.of(ada));
    return new ScoredRoster(marks, roster, Optional.empty());
  }
}
