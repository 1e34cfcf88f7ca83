package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MachinesPictureTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final String LONG = "\"O'Brien 张伟 " + "Wolfeschlegelsteinhausen ".repeat(5) + "\"";

  private static final String CROWD =
      """
      given users 60 following 1
      given user 1 LONG
      use shards 北京数据库一号机房甲 WWWWWWWWWWWWWWWWWWWW C D E F G H I J K L
      use caches 上海缓存节点 MMMMMMMMMMMMMMMMMMMM c3 c4 c5 c6 c7 c8 c9
      add replica r1 of C
      add replica r2 of C
      add replica r3 of C
      add replica r4 of C
      add replica 很长很长很长的副本名字 of WWWWWWWWWWWWWWWWWWWW
      use reads replicas
      register LONG pw
      login LONG pw
      set-user 1 city LONG
      set-user 3 name LONG
      get-user 1
      get-user 3
      followers 2
      add shard N
      move
      move
      move all
      kill C
      kill WWWWWWWWWWWWWWWWWWWW
      kill MMMMMMMMMMMMMMMMMMMM
      failover C
      revive WWWWWWWWWWWWWWWWWWWW
      use scheme modulo
      get-user 4
      use scheme ketama
      use friends wide-column
      befriend 1 2
      post 1 LONG
      post 1 LONG
      post 1 LONG
      post 1 LONG
      wide insert LONG 一,二,WWWWWWWWWWWWWWWWWWWWWWWWWWWW LONG
      feed 2
      use friends one-row
      post 1 LONG
      sql SELECT * FROM users a, users b, follows c WHERE a.id = b.id AND c.to_user_id = a.id AND a.name <> 'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW'
      """
          .replace("LONG", LONG);

  @ParameterizedTest
  @EnumSource(Engine.class)
  @Tag("long")
  void manyMachinesAndLongNamesAreSummarisedAtEverySize(Engine engine) {
    Playback playback = Played.script(CROWD, engine);
    Set<String> faults = new TreeSet<>();
    for (View view : engine == Engine.H2 ? List.of(View.values()) : List.of(View.QUERY)) {
      Storyboard board =
          Played.board(
              view == View.SIDE_BY_SIDE ? Runner.play(playback.lesson(), engine, true) : playback,
              view);
      for (int index = 0; index < board.tour().stops().size(); index++) {
        for (Drawing drawing :
            List.of(
                board.stage(index, 1240, 740, TYPEFACES),
                board.stage(index, 1900, 1000, TYPEFACES))) {
          Legibility.faults(drawing, TYPEFACES).forEach(fault -> faults.add(view + ": " + fault));
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void aClickKillsALiveMachineAndRevivesADeadOne() {
    assertThat(
            last("use shards A B\nkill A").hotspots().stream()
                .flatMap(spot -> spot.click().stream()))
        .contains("revive A", "kill B")
        .doesNotContain("kill A");
  }

  @Test
  void aCopiedRowTravelsFromItsOldShard() {
    Drawing drawing = last("given user 1 Ada\nuse scheme modulo\nadd shard B\nmove");
    List<Mark> rows =
        drawing.marks().stream()
            .filter(
                mark -> mark.shape() instanceof Shape.Label label && label.text().equals("1 Ada"))
            .toList();

    assertThat(rows).hasSize(2);
    assertThat(rows.get(0).entrance()).isEqualTo(Point.ZERO);
    assertThat(rows.get(1).entrance().x()).isNegative();
  }

  @Test
  void aWriteLostInAFailoverIsNamed() {
    Drawing drawing =
        last(
            "given user 1 Ada\nadd replica r of db\nset-user 1 name Augusta\nkill db\nfailover db");

    assertThat(drawing.labels())
        .extracting(Shape.Label::text)
        .contains("1 Augusta", "✗ lost", "1 Ada");
    assertThat(drawing.description()).contains("the acknowledged write to user 1 is lost");
  }

  @ParameterizedTest
  @EnumSource(names = {"MACHINES", "TABLES"})
  void aCountOfRowsIsWrittenAlikeInEachView(View view) {
    Storyboard board = Played.board(Played.script("given users 1000", Engine.H2), view);

    assertThat(board.slide(board.tour().stops().size() - 1, TYPEFACES).labels())
        .anyMatch(label -> label.whole().endsWith("1,000 rows"));
  }

  private static Drawing last(String script) {
    Storyboard board = Played.board(Played.script(script, Engine.H2), View.MACHINES);
    return board.stage(board.tour().stops().size() - 1, 1240, 740, TYPEFACES);
  }
}
