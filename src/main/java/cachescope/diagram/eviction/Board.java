package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.Stop;
import cachescope.sim.lanes.CacheHistory;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.LaneState;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Turn;
import cachescope.sim.replay.Contender;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.State;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * What the lanes, inside and slots views show at a stop: the lanes of a sequence, or with none the
 * user system's own cache.
 *
 * @param requests all of them, served or not
 * @param news whether the latest of those served is still the subject of the picture
 * @param own the state whose cache this is, if it is the user system's
 * @param mostEntries the most that the user system's cache ever holds
 */
record Board(
    String source,
    List<Turn> requests,
    int served,
    boolean news,
    List<LaneState> lanes,
    List<Contender> policies,
    Optional<State> own,
    int mostEntries) {
  static final double GAP = 10;

  /** Draws the caption, and has the view fill the rest unless there is nothing to follow. */
  static void draw(Shot shot, Rect area, Sketch sketch, BiConsumer<Board, Rect> view) {
    CaptionBar.draw(caption(shot), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    Board board = of(shot.main());
    String offer = "sequence a a b c b a d b";
    if (board.requests.isEmpty()) {
      Invitation.draw(tr("Nothing in this run uses the cache yet."), offer, shot, room, sketch);
    } else if (board.own.flatMap(state -> state.settings().memcached()).isPresent()) {
      Invitation.draw(
          tr("A real memcached does not tell what it will evict."), offer, shot, room, sketch);
    } else {
      view.accept(board, VariantsLine.draw(board.policies, room, sketch));
    }
  }

  /** The turn that a lane has just had. */
  Optional<Turn> latest(LaneState lane) {
    return news ? Optional.of(lane.turns().get(served - 1)) : Optional.empty();
  }

  /** The width of the longest of the keys, as far as a glance at the sequence tells. */
  double keyWidth(TextStyle style, TextMeasure measure) {
    return IntStream.iterate(0, i -> i < requests.size(), i -> i + 1 + requests.size() / 200)
        .mapToObj(i -> Phrases.key(requests.get(i).key()))
        .distinct()
        .mapToDouble(key -> measure.width(key, style))
        .max()
        .orElse(0);
  }

  boolean inTwoColumns() {
    return lanes.size() > 4;
  }

  /** One of the lanes' places: one above another, or in two columns if they are many. */
  Rect place(int index, Rect room) {
    int rows = inTwoColumns() ? (lanes.size() + 1) / 2 : lanes.size();
    return room.row(index % rows, rows, GAP).column(index / rows, inTwoColumns() ? 2 : 1, GAP);
  }

  /** Draws a lane's box, name, verdict and totals, and returns the room inside. */
  Rect frame(LaneState lane, String subtitle, Rect area, Sketch sketch) {
    sketch.box("frame", area, Ink.PAPER, Pen.BORDER);
    Rect header = area.takeTop(area.height() < 160 ? 36 : 44).inset(16, 0);
    Rect totals =
        sketch.text(
            "totals", Wording.totals(lane), TextStyle.SMALL, Ink.MUTED, header, Align.RIGHT);
    Rect rest = header.upTo(totals.x() - 12);
    Rect title = sketch.text("title", lane.title(), TextStyle.HEADING, Ink.TEXT, rest, Align.LEFT);
    rest = rest.from(title.right() + 12);
    Optional<Tag> verdict = latest(lane).flatMap(turn -> Wording.verdict(turn.effect()));
    if (verdict.isPresent()) {
      String word = verdict.get().word();
      sketch
          .part(word)
          .pill(
              "verdict",
              word,
              TextStyle.SMALL_BOLD,
              verdict.get().hue(),
              rest.inset(0, (rest.height() - 26) / 2),
              Align.LEFT);
    }
    rest = rest.dropLeft(sketch.pillWidth(tr("replaced"), TextStyle.SMALL_BOLD) + 12);
    if (sketch.measure().width(subtitle, TextStyle.SMALL) <= rest.width()) {
      sketch.text("subtitle", subtitle, TextStyle.SMALL, Ink.MUTED, rest, Align.LEFT);
    }
    return area.dropTop(header.height()).dropBottom(6).inset(16, 0);
  }

  private static Board of(Still still) {
    Lanes lanes = Lanes.of(still.state());
    if (lanes.hasSequence()) {
      Contest contest = lanes.contest();
      return new Board(
          contest.sequence().source(),
          contest.turns(contest.lanes().get(0)),
          lanes.served(),
          lanes.served() > 0,
          contest.lanes().stream().map(lane -> contest.state(lane, lanes.served())).toList(),
          contest.lanes().stream().<Contender>map(Lane::policy).toList(),
          Optional.empty(),
          0);
    }
    CacheHistory history = new CacheHistory(still.trace());
    LaneState cache = history.at(still.position(), still.state());
    return new Board(
        tr("the user system's cache"),
        history.turns(),
        cache.turns().size(),
        history.isNews(still.position()),
        List.of(cache),
        List.of(new Contender.Online(still.state().cache().policy())),
        Optional.of(still.state()),
        still.trace().extent().entries());
  }

  /** At rest in a sequence, the next request says more than the command that will serve it. */
  private static Caption caption(Shot shot) {
    Lanes lanes = Lanes.of(shot.main().state());
    List<Stop> stops = shot.tour().stops();
    if (shot.stop().isStep() || lanes.left() == 0 || shot.index() + 1 == stops.size()) {
      return shot.caption();
    }
    Stop.Mark next = stops.get(shot.index() + 1).main();
    if (next.stepped()
        && shot.main().trace().moments().get(next.position() - 1).event()
            instanceof Event.Exhibited event
        && event.exhibit() instanceof Lanes after
        && after.stride() > 0) {
      if (after.stride() > 1) {
        return Caption.plain(
            tr(
                "Next: requests {0} to {1}, in one step.",
                EvictionPhrases.number(after.served() - after.stride() + 1),
                EvictionPhrases.number(after.served())));
      }
      String key = after.contest().sequence().keys().get(after.served() - 1);
      return Caption.plain(
          tr(
              "Next: request {0} is for {1}.",
              EvictionPhrases.number(after.served()), Phrases.key(key)));
    }
    return shot.caption();
  }
}
