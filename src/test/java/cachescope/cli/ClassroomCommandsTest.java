package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.exercise.HandIn;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassroomCommandsTest {
  private static final String LESSON = "src/test/resources/classroom/homework.md";

  /** Right in every part. A change that breaks it has changed the exercises of work already set. */
  private static final Path SAMPLE = Path.of("src/test/resources/classroom/work-1.txt");

  @TempDir Path folder;
  private final Terminal terminal = new Terminal();

  private void handIn(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve("in"));
    Files.writeString(folder.resolve("in").resolve(name), text);
  }

  /** By file. */
  private Map<String, CSVRecord> grade() throws IOException {
    Path out = folder.resolve("marks.csv");
    assertThat(terminal.run("grade", LESSON, folder.resolve("in"), "--out", out, "--overwrite"))
        .isZero();
    String csv = Files.readString(out);
    assertThat(csv).startsWith("\uFEFFstudent,status,score,out_of,1a,1b,");
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(csv.substring(1)))
        .stream()
        .collect(Collectors.toMap(row -> row.get("file"), row -> row));
  }

  private List<String> column(String name) throws IOException {
    return new TreeMap<>(grade()).values().stream().map(row -> row.get(name)).toList();
  }

  @Test
  void theSampleOfTheFirstFormatGetsFullMarks() throws IOException {
    handIn("a.txt", Files.readString(SAMPLE));
    assertThat(column("score")).containsExactly("13");
    assertThat(terminal.err()).isEmpty();
  }

  @Test
  void workIsTheSameAsNotepadOrEmailLeavesIt() throws IOException {
    String work = Files.readString(SAMPLE);
    List<byte[]> forms =
        List.of(
            ("\uFEFF" + work.replace("\n", "\r\n")).getBytes(UTF_8),
            ("\uFEFF" + work).getBytes(UTF_16LE),
            work.toUpperCase(Locale.ROOT)
                .replace(" ", "\u00a0 ")
                .replace("\n", " \n\n")
                .getBytes(UTF_8),
            ("Dear Dr Lee,\n\n" + work.replaceAll("(?m)^", "> ") + "-- \nAda").getBytes(UTF_8));
    handIn("a.txt", "");
    for (byte[] form : forms) {
      Files.write(folder.resolve("in/a.txt"), form);
      assertThat(column("score")).containsExactly("13");
    }
    assertThat(terminal.err()).isEmpty();
  }

  @Test
  void aScoreOrACommandInAFileCountsForNothing() throws IOException {
    handIn(
        "a.txt",
        Files.readString(SAMPLE)
            .replaceAll("answer 1b .*", "answer 1b 99\nscore 13\ncache set user:1 x")
            .replaceAll("answer 4b .*", "answer 4b cache set user:1 x"));
    assertThat(column("score")).containsExactly("11");
    assertThat(terminal.err()).contains("a.txt:1: 2 lines are not answers");
  }

  @Test
  void anotherStudentsAnswersDoNotFit() throws IOException {
    handIn("a.txt", Files.readString(SAMPLE).replace("s1024", "s1025"));
    assertThat(Integer.parseInt(column("score").get(0))).isLessThan(7);
  }

  @Test
  void troubleIsReportedAndTheRestIsMarked() throws IOException {
    String work = Files.readString(SAMPLE);
    handIn("a.txt", work);
    handIn("b.txt", work);
    handIn("c.docx", "PK\0\3");
    handIn("d.txt", work.replaceAll("set .*", "set 00000000"));
    handIn("e.txt", work.replace("work 1", "work 2"));
    handIn("f.txt", work.replace("s1024", "s7").replace("end\n", "answer 1b 99\n"));
    handIn("g.txt", work.replace("s1024", "s8"));
    handIn("h.txt", work.replace("s1024", "s8").replaceAll("answer 1b .*", ""));
    handIn("i.txt", work.replace("s1024", "s9").substring(0, 100));

    assertThat(column("status"))
        .containsExactly(
            "marked",
            "duplicate",
            "damaged",
            "other-lesson",
            "damaged",
            "damaged",
            "duplicate",
            "duplicate",
            "marked");
    assertThat(terminal.err())
        .contains(
            "b.txt:1: A copy of a.txt.",
            "c.docx:1: this is not handed-in work",
            "e.txt:1: a later",
            "f.txt:18: \"1b\" is given twice",
            "may be cut short");
  }

  @Test
  void noCellIsAFormula() throws IOException {
    handIn("=1+1;=2+2.txt", "hello");
    handIn("@a.txt", Files.readString(SAMPLE).replace("s1024", "=1+1"));
    assertThat(grade().values().stream().flatMap(CSVRecord::stream))
        .contains("'@a.txt")
        .noneMatch(cell -> cell.matches("[=+@-].*") || cell.contains(";"));
  }

  @Test
  void neitherCommandReplacesAFileUnasked() throws IOException {
    handIn("a.txt", "");
    Path marks = Files.writeString(folder.resolve("marks.csv"), "mine");
    Path key = Files.writeString(folder.resolve("w-key.pdf"), "mine");
    assertThat(terminal.run("grade", LESSON, folder.resolve("in"), "--out", marks)).isEqualTo(2);
    assertThat(terminal.run("worksheet", LESSON, "--out", folder.resolve("w.pdf"))).isEqualTo(2);
    assertThat(marks).hasContent("mine");
    assertThat(key).hasContent("mine");
    assertThat(folder.resolve("w.pdf")).doesNotExist();
  }

  @Test
  void aLessonWithNoExercisesIsRefused() {
    assertThat(terminal.run("grade", "02", folder)).isEqualTo(2);
    assertThat(terminal.err()).contains("sets no exercises");
  }

  @Test
  void theKeyHasTheAnswersThatGradeWantsAndTheSheetDoesNot() throws IOException {
    Path roster = Files.writeString(folder.resolve("class.txt"), "\uFEFFS1024\r\n\r\ns1024\r\n");
    assertThat(
            terminal.run(
                "worksheet", LESSON, "--students", roster, "--out", folder.resolve("w.pdf")))
        .isZero();
    String misses = "requests miss\\?\\s+" + HandIn.read(SAMPLE, "sample").answers().get("1b");
    assertThat(text("w-key.pdf")).containsOnlyOnce("Student: s1024").containsPattern(misses);
    assertThat(text("w.pdf"))
        .contains("Student: s1024", "5. Races")
        .doesNotContain("Click")
        .doesNotContainPattern(misses);
  }

  private String text(String file) throws IOException {
    try (PDDocument document = Loader.loadPDF(folder.resolve(file).toFile())) {
      return new PDFTextStripper().getText(document);
    }
  }
}
