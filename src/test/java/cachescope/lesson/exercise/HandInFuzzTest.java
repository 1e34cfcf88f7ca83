package cachescope.lesson.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import cachescope.lesson.LessonParser;
import cachescope.sim.replay.Progress;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is handed in gets one row of marks, in which no cell is a formula. */
@Timeout(value = 20, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HandInFuzzTest {
  private static final List<String> JUNK =
      List.of(
          "",
          " ",
          "\n",
          "\r",
          "\0",
          "\"",
          ",",
          ";",
          "=1+1",
          "@a",
          "-",
          "%",
          "*",
          "#",
          "```",
          "{0}",
          "99999999999999999999",
          "1e999999999",
          "٣",
          "😀",
          "\u2028",
          "\ufeff",
          "end\n",
          "student =1\n",
          "answer 1a ",
          "R W ".repeat(3000),
          "9".repeat(50_000));

  @Test
  void workWithSlipsInIt(@TempDir Path folder) throws IOException {
    Assignment assignment =
        Assignment.of(
            LessonParser.parse(
                "set.md", "Set", "```run\nexercise eviction\nexercise ring\nexercise races\n```"));
    Iterator<Part> parts =
        assignment.exercises("s1").stream().flatMap(it -> it.parts().stream()).iterator();
    String work = HandIn.of(assignment, "s1", name -> parts.next().solution()).text();
    Fuzz.run(
        60,
        random -> Fuzz.mutated(random, work, JUNK),
        text -> {
          Files.write(folder.resolve("work.txt"), text.getBytes(UTF_8));
          String csv =
              new Grader(Homework.of(assignment), Optional.empty(), Optional.empty())
                  .mark(folder, Grader.files(folder, List.of()), Progress.IGNORED)
                  .csv();
          List<CSVRecord> rows = CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords();

          assertThat(rows).hasSize(2);
          assertThat(rows.get(1).toList())
              .hasSize(rows.get(0).size())
              .noneMatch(cell -> cell.matches("(?s)\\s*[-+=@].*"));
        });
  }
}
