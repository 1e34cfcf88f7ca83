package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.OwnOutage;
import cachescope.diagram.narration.Phrases;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.RulingPanel;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Outage;
import cachescope.sim.search.Ruling;
import cachescope.sim.trace.State;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Optional;

/**
 * Every machine with what it really holds, the way of one request, and who suffers from a fault.
 */
public final class MachinesPicture implements Picture {
  private static final double GAP = 10;
  private static final double IMPACT = 30;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Fleet fleet = Fleet.of(shot.main());
    StatusLine.draw(shot.main(), area.takeTop(StatusLine.HEIGHT), sketch);
    Rect room = area.dropTop(StatusLine.HEIGHT + GAP).dropBottom(CaptionBar.HEIGHT + GAP);
    Rect left = room.takeLeft(Math.max(280, room.width() * 0.215));
    Rect right = room.from(left.right() + 30);
    Rect journey = column(fleet, shot, left, sketch);

    Floor floor = new Floor(fleet, right.dropBottom(IMPACT + GAP));
    MachineBox boxes = new MachineBox(fleet, floor);
    floor
        .boxes()
        .forEach(
            (machine, box) ->
                boxes.drawFrame(machine, box, sketch.part("machine " + machine.name())));
    floor.rosters().forEach(roster -> boxes.drawRoster(roster, sketch.part(roster.id())));
    new Wires(fleet, floor, journey).draw(sketch.part("wires"));
    floor
        .boxes()
        .forEach(
            (machine, box) ->
                boxes.drawContents(machine, box, sketch.part("contents " + machine.name())));
    new Post(fleet, floor).draw(sketch.part("post"));
    impact(fleet, shot.live(), right.takeBottom(IMPACT), sketch.part("impact"));
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
  }

  /**
   * Draws the left column, and returns the box that calls set out from. In a race, a dial that has
   * nothing to choose gives its room to the list of next steps. A ruling takes the room of both.
   */
  private static Rect column(Fleet fleet, Shot shot, Rect area, Sketch sketch) {
    Optional<Ruling> ruling = shot.ruling();
    Rect rest =
        ruling
            .map(it -> aboveRuling(it, area, sketch))
            .orElseGet(() -> aboveChoices(fleet, shot.live(), area, sketch));
    new Journey(fleet, ruling.isPresent()).draw(rest, sketch.part("journey"));
    return rest;
  }

  private static Rect aboveRuling(Ruling ruling, Rect area, Sketch sketch) {
    double height =
        Math.min(area.height() * 0.46, RulingPanel.height(ruling, area.width(), sketch.measure()));
    RulingPanel.draw(ruling, area.takeBottom(height), sketch);
    return area.dropBottom(height + GAP);
  }

  private static Rect aboveChoices(Fleet fleet, boolean live, Rect area, Sketch sketch) {
    Dial dial = new Dial(fleet);
    NextList next = new NextList(fleet.still(), live);
    Rect rest = area;
    if (dial.hasChoice() || (next.height() == 0 && !dial.isBypassed())) {
      double height =
          Math.min(area.width() * 0.95, area.height() * (next.height() == 0 ? 0.44 : 0.37));
      dial.draw(rest.takeBottom(height), sketch.part("dial"));
      rest = rest.dropBottom(height + GAP);
    }
    if (next.height() > 0) {
      double height = Math.min(next.height(), rest.height() * 0.46);
      next.draw(rest.takeBottom(height), sketch.part("next"));
      rest = rest.dropBottom(height + GAP);
    }
    return rest;
  }

  private static void impact(Fleet fleet, boolean live, Rect strip, Sketch sketch) {
    sketch.region(strip);
    State state = fleet.still().state();
    List<Outage> outages = Outage.all(state);
    Optional<String> own = OwnOutage.sentence(state);
    if (outages.isEmpty() && own.isPresent()) {
      sketch.text("own", "✗ " + own.get(), TextStyle.SMALL_BOLD, Ink.RED, strip, Align.LEFT);
      return;
    }
    if (outages.isEmpty()) {
      boolean whole = fleet.topology().machines().stream().allMatch(Machine::up);
      String words =
          whole
              ? tr("Every machine is up.")
              : state.rows(SqlTable.USERS).isEmpty()
                  ? tr("✓ No row is out of reach.")
                  : tr("✓ Every user's rows can still be read and written.");
      String hint = whole ? tr("Click one to kill it.") : tr("Click a dead machine to revive it.");
      sketch
          .part(words)
          .text(
              "calm",
              live ? Caption.plain(words).then(hint).text() : words,
              TextStyle.SMALL,
              whole ? Ink.MUTED : Ink.GREEN,
              strip,
              Align.LEFT);
      return;
    }
    String count =
        trn(
            state.rows(SqlTable.USERS).size(),
            "{1} of {0} user affected",
            "{1} of {0} users affected",
            outages.size());
    Rect rest =
        strip.from(
            sketch.text("count", count, TextStyle.SMALL_BOLD, Ink.RED, strip, Align.LEFT).right()
                + 12);
    for (int index = 0; index < outages.size(); index++) {
      Outage outage = outages.get(index);
      String words = loss("✗ " + outage.id() + " " + Phrases.brief(outage.name()), outage);
      if (sketch.pillWidth(words, TextStyle.SMALL)
          > rest.width() - (index == outages.size() - 1 ? 0 : 110)) {
        sketch.text(
            "more",
            tr("+ {0} more", outages.size() - index),
            TextStyle.SMALL,
            Ink.MUTED,
            rest,
            Align.LEFT);
        return;
      }
      Hue hue = outage.unreadableTables().isEmpty() ? Hue.AMBER : Hue.RED;
      rest =
          rest.from(
              sketch
                      .part("user " + outage.id())
                      .chip("chip", words, TextStyle.SMALL, hue, rest, Align.LEFT)
                      .right()
                  + 8);
    }
  }

  private static String loss(String user, Outage outage) {
    if (outage.unreadableTables().isEmpty()) {
      return tr("{0}: read-only", user);
    }
    return outage.unreadableTables().contains(SqlTable.USERS)
        ? user
        : tr(
            "{0}: no {1}",
            user, outage.unreadableTables().stream().map(SqlTable::sqlName).collect(joining(", ")));
  }
}
