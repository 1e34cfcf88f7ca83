package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Machines view of a lesson's own tables, requests and app servers. */
class OwnMachinesTest {
  private static final Typefaces TYPEFACES = new Typefaces();

  private static Playback play(String name) throws IOException {
    try (InputStream text = OwnMachinesTest.class.getResourceAsStream("/pictures/" + name)) {
      return Runner.play(
          LessonParser.parse(name, name, new String(text.readAllBytes(), StandardCharsets.UTF_8)),
          Engine.H2);
    }
  }

  /** The last picture of some lines, which follow the first page of the lesson on a fleet. */
  private static Drawing after(String lines) throws IOException {
    try (InputStream text = OwnMachinesTest.class.getResourceAsStream("/pictures/fleet.md")) {
      String lesson = new String(text.readAllBytes(), StandardCharsets.UTF_8);
      String own = lesson.substring(0, lesson.indexOf("## ")) + "```run\n" + lines + "\n```\n";
      Storyboard board =
          Played.board(
              Runner.play(LessonParser.parse("test.md", "test", own), Engine.H2), View.MACHINES);
      return board.stage(board.tour().stops().size() - 1, 1240, 740, TYPEFACES);
    }
  }

  /** All that stands in the box of a machine, which is the outline round its name. */
  private static List<String> in(String machine, Drawing drawing) {
    return drawing.marks().stream()
        .filter(mark -> mark.id().endsWith(":machine " + machine + "/frame"))
        .flatMap(mark -> drawing.textsIn(((Shape.Box) mark.shape()).area()).stream())
        .toList();
  }

  @AfterEach
  void speakEnglish() {
    Lang.use(Lang.EN);
  }

  @ParameterizedTest
  @CsvSource({"fleet.md, EN", "fleet.md, ZH", "machines.md, EN", "operations.md, EN"})
  @Tag("long")
  void everyFrameCanBeRead(String name, Lang lang) throws IOException {
    Lang.use(lang);
    Storyboard board = Played.board(play(name), View.MACHINES);
    Map<String, Integer> faults = new TreeMap<>();
    for (int index = 0; index < board.tour().stops().size(); index++) {
      for (Drawing drawing :
          List.of(board.stage(index, 1240, 740, TYPEFACES), board.slide(index, TYPEFACES))) {
        for (String fault : Legibility.faults(drawing, TYPEFACES)) {
          faults.putIfAbsent(fault, index);
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void aStaleCopyIsMarkedInItsServerUntilTheMessageInFlightArrives() throws IOException {
    String sent =
        "use servers s1 s2\non s1: near(1)\non s2: reprice(1, 9, [\"s1\"])\non s2: near(1)";
    Drawing waiting = after(sent);
    assertThat(in("s1", waiting)).contains("price:1 5", "! stale");
    assertThat(in("s2", waiting)).contains("price:1 9").doesNotContain("! stale");
    assertThat(waiting.labels()).extracting(Shape.Label::text).contains("App.1 forget(1)");
    assertThat(Legibility.faults(waiting, TYPEFACES)).isEmpty();

    Drawing arrived = after(sent + "\nstep App.1");
    assertThat(in("s1", arrived)).contains("deleted").doesNotContain("! stale");
    assertThat(arrived.labels()).extracting(Shape.Label::text).doesNotContain("App.1 forget(1)");
  }

  @Test
  void aHotKeyShowsInItsNodesShareOfAllKindsOfOperation() throws IOException {
    Drawing drawing = after("use caches c1 c2\nevery 1s for 3s: hammer(\"c1\")\nhammer(\"c2\")");
    assertThat(in("c1", drawing)).contains("9 of 12 operations · 75%");
    assertThat(in("c2", drawing)).contains("3 of 12 operations · 25%").doesNotContain("unused");
    assertThat(drawing.labels()).filteredOn(label -> label.text().startsWith("! hot")).hasSize(1);
  }

  @Test
  void anUncommittedRowStandsBesideTheCommittedOneOnItsShard() throws IOException {
    Drawing drawing =
        after("use scheme modulo\nuse shards A B\nstart T: raise_price(1)\nrun T until db.commit");
    assertThat(in("B", drawing))
        .containsSubsequence("prices 1, 5, NULL", "prices 1, 6, NULL")
        .contains("uncommitted");
    assertThat(in("A", drawing)).contains("prices 2, 7, tea").doesNotContain("uncommitted");
  }

  @Test
  void aReplicasWaitingWriteIsNumberedAfterTheRequests() throws IOException {
    Drawing drawing =
        after(
            "add replica copy of db\n"
                + "start R: lagging(1)\n"
                + "start W: raise_price(1)\n"
                + "finish W\n"
                + "step R");
    assertThat(drawing.commandOf("1")).contains("step R");
    assertThat(drawing.commandOf("3")).contains("deliver copy");
    assertThat(in("copy", drawing)).contains("prices 1, 5, NULL", "! old");
    assertThat(drawing.description()).contains("A newer write is still waiting in its log.");
  }

  @Test
  void aRequestStaysInViewAboveItsRulingWhenTheLogArrives() {
    Drawing drawing =
        last(
            """
            ```python run
            def edit():
                db.execute("UPDATE users SET name = 'Bo' WHERE id = 1")
                return db.on("copy").one("SELECT name FROM users WHERE id = 1")

            def sees():
                return replies["U"] == "Bo"
            ```
            ```run
            given user 1 Ada
            add replica copy of db
            start U: edit()
            finish U
            deliver all
            expect broken sees()
            ```
            """,
            View.MACHINES);
    assertThat(texts(drawing)).contains("edit()", "→ Ada", "! Rule broken");
    assertThat(Legibility.faults(drawing, TYPEFACES)).isEmpty();
  }

  @Test
  void theRulingOnARaceThatEndedSilentlyIsNotDrawnBesideTheNext() {
    String ended =
        """
        ```python run
        def put(n):
            cache.set("n", n)

        def holds(n):
            return cache.get("n") == n
        ```
        ```run
        start A: put(1)
        check holds(1)
        ```
        ## Next
        ```run silent
        finish A
        ```
        """;
    assertThat(texts(last(ended, View.MACHINES))).contains("✓ Rule kept");
    assertThat(texts(last(ended + "```run\nstart B: put(2)\n```\n", View.MACHINES)))
        .doesNotContain("✓ Rule kept");
  }

  @Test
  void theCacheRingIsDrawnOnlyIfSomeCallGoesByIt() throws IOException {
    String named = "use caches c1 c2\nhammer(\"c1\")";
    assertThat(texts(after(named))).doesNotContain("Cache ring", "Where tables live");
    assertThat(texts(after(named + "\nfar(1)"))).contains("Cache ring");
  }

  @Test
  void aTableHasNoHomeBeforeItIsMade() {
    Storyboard board =
        board(
            """
            ```run
            given user 1 Ada
            get-user 1
            ```
            ```sql run
            CREATE TABLE later (id INT PRIMARY KEY);
            INSERT INTO later VALUES (1)
            ```
            ```run
            get-user 2
            ```
            """,
            View.MACHINES);
    assertThat(texts(board.stage(1, 1240, 740, TYPEFACES)))
        .contains("Where tables live")
        .doesNotContain("later");
    assertThat(texts(board.stage(board.tour().stops().size() - 1, 1240, 740, TYPEFACES)))
        .contains("later");
  }

  @Test
  void thePathHasItsCacheBesideAReplicaBeforeAnyRequestHasMoved() {
    String scene = "given user 1 Ada\nadd replica copy of db";
    for (String lines : List.of(scene, scene + "\nstart R: get-user 1")) {
      assertThat(texts(last("```run\n" + lines + "\n```\n", View.PATH)))
          .contains("cache node · 0 entries", "copy");
    }
  }

  @Test
  void theDatabasesLoadIsCountedAfreshWhenAReplicaJoins() throws IOException {
    Drawing drawing = after("raise_price(1)\nadd replica copy of db\nlagging(1)");
    assertThat(in("copy", drawing)).contains("1 of 1 operation · 100%");
  }

  @Test
  void whatHasRunIsListedWithItsServer() throws IOException {
    assertThat(texts(after("use servers s1 s2\non s1: near(1)\non s2: near(1)\nkill db")))
        .containsSubsequence("s1: near(1)", "s2: near(1)");
  }

  private static Storyboard board(String lesson, View view) {
    return Played.board(
        Runner.play(LessonParser.parse("test.md", "test", lesson), Engine.H2), view);
  }

  private static Drawing last(String lesson, View view) {
    Storyboard board = board(lesson, view);
    return board.stage(board.tour().stops().size() - 1, 1240, 740, TYPEFACES);
  }

  private static List<String> texts(Drawing drawing) {
    return drawing.labels().stream().map(Shape.Label::text).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kill db                                                         | 3 rows of prices are out of reach.
          add replica copy of db;kill db                                  | 3 rows of prices cannot be written.
          add replica copy of db;kill copy;lagging(1)                     | tries to read the database, but copy is down
          start T: raise_price(1);run T until db.commit;kill db;step T    | T tries to commit, but db is down
          start T: raise_price(1);step T;step T;kill db;revive db;step T  | transaction was lost when db went down
          use caches c1 c2;hammer("c1");kill c1                           | A call that names it finds nothing
          """)
  void aFaultIsToldAsOwnCodeMeetsIt(String lines, String caption) throws IOException {
    assertThat(after(lines.replace(';', '\n')).description()).contains(caption);
  }
}
