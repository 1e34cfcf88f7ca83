package cachescope.diagram.storage;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.diagram.scene.Tag;
import cachescope.sim.trace.Queried;
import cachescope.sim.trace.State;
import cachescope.system.model.SqlTable;
import cachescope.system.store.Engine;
import cachescope.system.store.QueryPlan;
import cachescope.system.store.SqlConsole;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The SQL console's latest query, its answer, and its plan with and without indexes. */
public final class QueryPicture implements Picture {
  private static final double GAP = 14;
  private static final double LINE = 22;
  private static final int MOST_ACCESSES = 2;
  private static final double NARROWEST_COLUMN = 84;
  private static final String EXAMPLE = "sql SELECT * FROM users WHERE id = 1";

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    Optional<SqlConsole.Answer> latest = still.state().exhibit(Queried.class).map(Queried::answer);
    String detail = latest.map(it -> source(it, still.trace().engine())).orElse(tr("read-only"));
    Rect line =
        Panel.frame(tr("SQL console"), detail, room.takeTop(100), sketch.part("query")).inset(6, 0);
    sketch.paragraph(
        "text",
        latest
            .map(SqlConsole.Answer::query)
            .orElse(
                shot.invitesCommand()
                    ? tr("No query yet. Try: {0}", example(still.state()))
                    : tr("No query yet.")),
        TextStyle.CODE,
        latest.isPresent() ? Ink.TEXT : Ink.MUTED,
        line,
        Align.LEFT);
    Rect below = room.dropTop(100 + GAP);
    if (latest.isEmpty()) {
      schema(still.state(), below, sketch.part("schema"));
      return;
    }
    SqlConsole.Answer answer = latest.get();
    Rect left = below.takeLeft(below.width() * (answer.columns().size() > 2 ? 0.46 : 0.3));
    Rect right = below.from(left.right() + GAP);
    rows(answer, left, sketch.part("answer"));
    long most =
        Math.max(1, Math.max(answer.plan().scanned().orElse(0), answer.bare().scanned().orElse(0)));
    plan(tr("With the indexes"), answer.plan(), most, right.row(0, 2, GAP), sketch.part("indexed"));
    plan(tr("Without any index"), answer.bare(), most, right.row(1, 2, GAP), sketch.part("bare"));
  }

  private static String source(SqlConsole.Answer answer, Engine chosen) {
    return tr(
        "read-only · {0} · on a copy of the rows as they were when it ran",
        answer.rowsBy() == chosen
            ? chosen.title()
            : tr("answer by {0}, plans by {1}", answer.rowsBy().title(), chosen.title()));
  }

  /** A lesson that has tables of its own shows only those of the user system that have rows. */
  private static List<SqlTable> tables(State state) {
    List<SqlTable> all = state.catalogue().ownFirst();
    return all.get(0).isBuiltIn()
        ? all
        : all.stream().filter(it -> !it.isBuiltIn() || !state.rows(it).isEmpty()).toList();
  }

  private static String example(State state) {
    SqlTable first = tables(state).get(0);
    return first.isBuiltIn() ? EXAMPLE : everything(first);
  }

  private static String everything(SqlTable table) {
    return "sql SELECT * FROM " + table.sqlName();
  }

  private static void schema(State state, Rect area, Sketch sketch) {
    Rect room = Panel.frame(tr("Tables"), tr("click one to see its rows"), area, sketch);
    double names =
        Math.min(
            room.width() * 0.35,
            tables(state).stream()
                .mapToDouble(table -> sketch.measure().width(table.sqlName(), TextStyle.CODE))
                .reduce(170, Math::max));
    for (Panel.Slot<SqlTable> slot : Panel.place(tables(state), table -> 0, room, sketch)) {
      SqlTable table = slot.item();
      Sketch own = sketch.part(table.sqlName());
      Rect inside =
          Tag.quiet(trn(state.rows(table).size(), "{0} row", "{0} rows"), Hue.GREY)
              .draw(slot.area(), own);
      own.text(
          "name", table.sqlName(), TextStyle.CODE, Ink.TEXT, inside.takeLeft(names), Align.LEFT);
      own.text(
          "columns",
          String.join(", ", table.columns()),
          TextStyle.CODE,
          Ink.MUTED,
          inside.dropLeft(names + 16),
          Align.LEFT);
      sketch.hotspot(Hotspot.click(slot.area(), everything(table), List.of()));
    }
  }

  private static void rows(SqlConsole.Answer answer, Rect area, Sketch sketch) {
    int shown =
        Math.min(answer.columns().size(), (int) ((area.width() - 36) / (NARROWEST_COLUMN + GAP)));
    String detail =
        (answer.more()
                ? tr("the first {0} rows", answer.rows().size())
                : trn(answer.rows().size(), "{0} row", "{0} rows"))
            + (shown < answer.columns().size()
                ? " · " + tr("{0} of {1} columns", shown, answer.columns().size())
                : "");
    Rect room = Panel.frame(tr("Answer"), detail, area, sketch);
    Rect names = room.takeTop(20).inset(12, 0).moved(0, -2);
    for (int column = 0; column < shown; column++) {
      sketch.text(
          "name" + column,
          answer.columns().get(column),
          TextStyle.SMALL,
          Ink.MUTED,
          names.column(column, shown, GAP),
          Align.LEFT);
    }
    Rect body = room.dropTop(TableRows.COLUMN_NAMES);
    if (answer.rows().isEmpty()) {
      Panel.empty(tr("no rows"), body, sketch);
    }
    for (Panel.Slot<Integer> slot :
        Panel.place(
            IntStream.range(0, answer.rows().size()).boxed().toList(), index -> 0, body, sketch)) {
      Sketch own = sketch.part("row" + slot.item());
      Rect inside = Tag.NONE.draw(slot.area(), own);
      for (int column = 0; column < shown; column++) {
        own.text(
            "cell" + column,
            answer.rows().get(slot.item()).cell(column),
            TextStyle.CODE,
            Ink.TEXT,
            inside.column(column, shown, GAP),
            Align.LEFT);
      }
    }
  }

  private static void plan(String title, QueryPlan plan, long most, Rect area, Sketch sketch) {
    List<QueryPlan.Access> accesses = plan.accesses();
    Rect room =
        Panel.frame(
                title,
                accesses.size() > MOST_ACCESSES
                    ? tr("{0} of {1} tables", MOST_ACCESSES, accesses.size())
                    : "",
                area,
                sketch)
            .inset(6, 0);
    for (int index = 0; index < Math.min(MOST_ACCESSES, accesses.size()); index++) {
      QueryPlan.Access access = accesses.get(index);
      String words =
          access
              .index()
              .map(
                  it ->
                      switch (it) {
                        case QueryPlan.PRIMARY_KEY ->
                            tr("✓ searches {0} by its primary key", access.table());
                        case QueryPlan.UNIQUE_INDEX ->
                            tr("✓ searches {0} by its unique index", access.table());
                        default -> tr("✓ searches {0} by the index {1}", access.table(), it);
                      })
              .orElse(tr("! reads all of {0}", access.table()));
      sketch.pill(
          "access" + index,
          words,
          TextStyle.SMALL_BOLD,
          access.index().isPresent() ? Hue.GREEN : Hue.RED,
          room.takeTop(28),
          Align.LEFT);
      room = room.dropTop(34);
    }
    if (plan.scanned().isPresent()) {
      long scanned = plan.scanned().getAsLong();
      Rect strip = room.takeTop(28);
      Rect track = strip.dropRight(220).inset(0, 3);
      sketch.box("track", track, Ink.PANEL);
      sketch.box(
          "bar",
          track.takeLeft(Math.max(4, track.width() * scanned / most)),
          plan.scans() ? Ink.RED : Ink.GREEN);
      sketch.text(
          "scanned",
          tr("scan count {0}", String.format(Locale.ROOT, "%,d", scanned)),
          TextStyle.HEADING,
          Ink.TEXT,
          strip.takeRight(210),
          Align.RIGHT);
      room = room.dropTop(36);
    }
    List<String> lines = plan.outline();
    int fitting = (int) (room.height() / LINE);
    for (int index = 0; index < Math.min(fitting, lines.size()); index++) {
      String text =
          index == fitting - 1
              ? String.join(" ", lines.subList(index, lines.size()))
              : lines.get(index);
      sketch.text(
          "line" + index,
          new Excerpt(text, plan.text()),
          TextStyle.SMALL_CODE,
          Ink.MUTED,
          room.takeTop(LINE).moved(0, index * LINE),
          Align.LEFT);
    }
  }
}
